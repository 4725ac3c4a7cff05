"""A player's own puzzle, which is a forced win that they missed in a game. It is stored as its link.

A puzzle's link, `#puzzle1-…`, holds the turns to win in, and then what the link of its game holds. One of the library
holds a zero and its id instead.
"""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from typing import TypedDict

from pygames.core.collection import Collection
from pygames.core.errors import RecordError
from pygames.core.game import LINK_KIND as GAME_LINK
from pygames.core.game import Game, View
from pygames.core.link import Link, read_link, write_link
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.loading import load

LINK_KIND = "puzzle"
FORMAT = 1
_MOST_TURNS = 3
_GAME_FORMAT = 1
"""That of a game without a clock."""


class OwnSummary(TypedDict):
    id: str
    link: str
    turns: int
    time: int
    """When it was found, in seconds since 1970."""
    view: View
    """The position, as a spectator sees it."""


class _StoredOwn(TypedDict):
    link: str
    time: int


@dataclass(frozen=True)
class OwnPuzzle:
    game: Game
    turns: int

    @property
    def payload(self) -> bytes:
        return bytes([self.turns]) + read_link(self.game.link(""), GAME_LINK, _GAME_FORMAT).payload

    @property
    def id(self) -> str:
        return f"own-{zlib.crc32(self.payload):08x}"


def most_turns(game: Game) -> int:
    """Against several rivals, a longer win takes too long to prove."""
    return _MOST_TURNS if len(game.players) == 2 else 1


def from_game(game: Game, turns: int) -> OwnPuzzle:
    """Without the names, the notes and the clock, so that its link tells nothing about the players."""
    setup = replace(game.setup, players=game.rules.names[: len(game.players)], id=None, notes=(), time_control=None)
    return OwnPuzzle(replace(game, setup=setup), turns)


def from_payload(payload: bytes) -> OwnPuzzle:
    """The win that it claims has yet to be proved."""
    if len(payload) < 2:
        raise RecordError("core.link_damaged")
    game = load(write_link("", Link(GAME_LINK, _GAME_FORMAT, payload[1:])))
    if game.over or not 1 <= payload[0] <= most_turns(game):
        raise RecordError("training.no_win")
    return from_game(game, payload[0])


def link_to(payload: bytes, suffix: str = "") -> str:
    """From its `#` on."""
    return write_link("", Link(LINK_KIND, FORMAT, payload, suffix))


def write_own(puzzle: OwnPuzzle, time: int) -> str:
    return write_stored(FORMAT, link=link_to(puzzle.payload), time=time)


def own_summary(text: str) -> OwnSummary:
    stored = read_stored(text, message("training.own"), FORMAT, _StoredOwn)
    puzzle = from_payload(read_link(stored["link"], LINK_KIND, FORMAT).payload)
    link, view = link_to(puzzle.payload), puzzle.game.view()
    return {"id": puzzle.id, "link": link, "turns": puzzle.turns, "time": stored["time"], "view": view}


OWN_PUZZLES = Collection("puzzle", own_summary, lambda own, imported: own, "training.counted_own")
