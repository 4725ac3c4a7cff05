"""Asking a bot in the sandbox for a move, and checking what it says."""

from __future__ import annotations

from _pickle import dumps  # `pickle` would add its Python version to every player's download
from base64 import b64encode
from typing import TypedDict

from pygames.arena.moves import play_chosen
from pygames.arena.observation import observe
from pygames.core.chance import Chance, fresh_seed
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.schema import fits, parse_json
from pygames.core.texts import Message, excerpt, message
from pygames.workshop.advice import advice_for
from pygames.workshop.protocol import MAX_ANSWER, MAX_MEMORY_MB, MAX_TRACEBACK, MOVE_SECONDS, Answer, Attempt

_LIMITS = {
    "time": message("workshop.too_slow", n=MOVE_SECONDS),
    "memory": message("workshop.too_much_memory", n=MAX_MEMORY_MB),
    "output": message("workshop.too_much_output"),
    "crash": message("workshop.crashed"),
}


class Fault(TypedDict):
    reason: Message
    """One sentence, which does not name the bot."""
    line: int | None
    """In the bot's code, from 1."""
    traceback: str
    advice: Message | None


class BotFault(Exception):
    def __init__(self, reason: Message, answer: Answer | None = None) -> None:
        line, traceback = (answer["line"], answer["traceback"]) if answer else (None, "")
        advice = advice_for(answer) if answer else None
        self.fault: Fault = {
            "reason": reason,
            "line": line,
            "traceback": _encodable(traceback[-MAX_TRACEBACK:]),
            "advice": advice,
        }


def question(game: Game, known: Game | None) -> str:
    """What the seat to move may know, as in the arena. `known` is the game at this interpreter's last question."""
    is_same = known is not None and game.at(known.number).state is known.state and known.number <= game.number
    observation = observe(game, known.number if known and is_same else 0, Chance(fresh_seed()))
    return b64encode(dumps((observation, is_same, fresh_seed()))).decode()


def answer_of(attempt: Attempt) -> Answer:
    """Raises BotFault."""
    read = parse_json(attempt["answer"] or "", MAX_ANSWER)
    answer = read if fits(read, Answer) else None
    if attempt["exceeded"] or not answer:
        # The error is only how the sandbox stopped the bot, but it tells where that was.
        place: Answer | None = {**answer, "text": "", "traceback": ""} if answer else None
        raise BotFault(_LIMITS[attempt["exceeded"] or "crash"], place)
    if answer["kind"] == "raised":
        raise BotFault(message("workshop.raised", error=excerpt(answer["text"], 300)), answer)
    if answer["kind"] == "returned":
        raise BotFault(message("workshop.returned", value=excerpt(answer["text"], 40)), answer)
    if answer["kind"] == "no_choose":
        raise BotFault(message("workshop.no_choose"))
    return answer


def play_answer(game: Game, attempt: Attempt) -> Game:
    """The game after the bot's move. Raises BotFault."""
    answer = answer_of(attempt)
    try:
        after = play_chosen(game, answer["text"])
    except GameError as error:
        raise BotFault(message("workshop.illegal", move=excerpt(answer["text"]), why=error.message), answer) from None
    if after.last and after.last.seat != game.to_move:
        raise BotFault(message("workshop.resigned_other"), answer)
    return after


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()
