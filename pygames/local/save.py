"""A saved game: its record, who has each seat on this device, and the moves that can be redone."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from pygames.core.errors import OptionError
from pygames.core.game import Game
from pygames.core.record import tags_of
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.loading import load
from pygames.search.bot import LEVELS

FORMAT = 1
_REMEMBERED = 3

Seat = Literal["person", "away"] | int
"""A person at this device, a person who plays elsewhere by link, or a bot of that level."""


@dataclass(frozen=True)
class Save:
    game: Game
    seats: tuple[Seat, ...]
    redo: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        known = ("person", "away", *range(1, LEVELS + 1))
        if len(self.seats) != len(self.game.players) or not all(seat in known for seat in self.seats):
            raise OptionError("local.bad_seats")

    @property
    def people(self) -> list[int]:
        """The seats of the people at this device."""
        return [seat for seat, who in enumerate(self.seats) if who == "person"]

    @property
    def mover(self) -> Seat | None:
        return None if self.game.to_move is None else self.seats[self.game.to_move]

    def with_seat(self, seat: int, who: Seat) -> Save:
        return replace(self, seats=tuple(who if other == seat else old for other, old in enumerate(self.seats)))


class _Stored(TypedDict):
    record: str
    seats: list[Seat]
    redo: list[str]


def identity(game: Game) -> str:
    """The same for all copies of a game, however far they have come. Its saves are stored under keys that start so."""
    return f"{game.rules.id}-{zlib.crc32(setup_text(game).encode()):08x}"


def setup_text(game: Game) -> str:
    """The set-up without its notes, which people add and change on the way."""
    return "\n".join(map(" ".join, tags_of(game.rules.id, replace(game.setup, notes=()))))


# The page hands back the text that it was last given, so a move does not replay the game.
_recent: dict[str, Save] = {}


def write_save(save: Save) -> str:
    text = write_stored(FORMAT, record=save.game.record(), seats=save.seats, redo=save.redo)
    _remember(text, save)
    return text


def read_save(text: str) -> Save:
    if text not in _recent:
        what = message("local.saved_game")
        stored = read_stored(text, what, FORMAT, _Stored)
        _remember(text, Save(load(stored["record"]), tuple(stored["seats"]), tuple(stored["redo"])))
    return _recent[text]


def _remember(text: str, save: Save) -> None:
    _recent.pop(text, None)
    _recent[text] = save
    if len(_recent) > _REMEMBERED:
        del _recent[next(iter(_recent))]
