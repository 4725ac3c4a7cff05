"""The workshop's calls. The page picks each handle, and `end` lets a referee go."""

from __future__ import annotations

import re
from typing import TypedDict

from pygames.core.errors import GameError, RecordError
from pygames.core.game import Game
from pygames.core.link import link_start
from pygames.core.reading import Upload, text_of
from pygames.core.setup import Value
from pygames.loading import load
from pygames.search.job import Job
from pygames.session import handles
from pygames.session.session import Reply
from pygames.starting import new_game
from pygames.workshop import bot_file
from pygames.workshop.bot_file import Bot, FoundBots
from pygames.workshop.protocol import Attempt
from pygames.workshop.questions import BotFault, Fault, answer_of, play_answer, question
from pygames.workshop.referee import BuiltIn, Referee, Turn
from pygames.workshop.replay import ReplaySession

__all__ = [
    "answer",
    "ask",
    "begin",
    "end",
    "fault_of",
    "link",
    "move_of",
    "read_bots",
    "read_file",
    "read_link",
    "read_links",
    "replay",
    "think",
]

_referees: dict[int, Referee] = {}


class Begun(TypedDict):
    record: str
    turn: Turn


def begin(
    handle: int,
    game: str,
    names: list[str],
    built_in: list[BuiltIn | None],
    options: dict[str, Value],
    seed: int | None = None,
) -> Begun:
    referee = _referees[handle] = Referee(
        new_game(game, list(map(bot_file.bot_name, names)), seed=seed, **options), built_in
    )
    return {"record": referee.game.record(), "turn": referee.turn()}


def answer(handle: int, attempt: Attempt) -> Turn:
    return _referee(handle).answer(attempt)


def think(handle: int) -> Job[Turn]:
    return _referee(handle).think()


def end(handle: int) -> None:
    _referees.pop(handle, None)


def fault_of(attempt: Attempt) -> Fault | None:
    """What went wrong when a bot was loaded."""
    try:
        answer_of(attempt)
    except BotFault as failed:
        return failed.fault
    return None


def replay(handle: int, record: str, moves: list[str], seat: int | None) -> Reply:
    """A session that shows the record and these further moves, as the seat sees them."""
    session = ReplaySession(load(record), seat)
    session.perform({"kind": "extend", "start": session.game.number, "moves": moves}, 0.0)
    return handles.register(handle, session).reply(0.0)


def ask(handle: int) -> str:
    """The question for a user's bot that is to move in this session."""
    return question(_under_way(handle), None)


def move_of(handle: int, attempt: Attempt) -> str | Fault:
    """The move that it has answered with, if that is legal."""
    try:
        return play_answer(_under_way(handle), attempt).moves[-1]
    except BotFault as failed:
        return failed.fault


def link(bot: Bot, base_url: str) -> str:
    return bot_file.to_link(bot, base_url)


def read_link(text: str) -> Bot:
    return bot_file.from_link(text)


def read_links(text: str) -> FoundBots:
    return bot_file.from_links(text_of(text))


def read_file(name: str, source: str | Upload, game: str) -> Bot:
    return bot_file.from_file(name, text_of(source), game)


def read_bots(name: str, source: Upload, game: str) -> FoundBots:
    """A file for a tournament is one bot, or a list of links."""
    if name.lower().endswith(".zip"):
        raise RecordError("workshop.archive")
    text = text_of(source)
    if not name.lower().endswith((".py", ".py.txt")) and not bot_file.is_code(text):
        if not re.search(link_start(bot_file.LINK_KIND), text):
            raise RecordError("workshop.no_bots")
        return bot_file.from_links(text)
    return {"bots": [bot_file.from_file(name, text, game)], "problems": []}


def _under_way(handle: int) -> Game:
    game = handles.find(handle).whole_game()
    if game.over:
        raise GameError("session.stale")
    return game


def _referee(handle: int) -> Referee:
    if handle not in _referees:
        raise GameError("session.closed")
    return _referees[handle]
