"""A saved game: its record, who has each seat on this device, its clock, and the moves that can be redone."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from pygames.core.errors import OptionError, RecordError
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.loading import load
from pygames.search.bot import LEVELS
from pygames.session.clock import Clock
from pygames.session.match import Match, Seat

FORMAT = 1


@dataclass(frozen=True)
class Save(Match[Literal["person", "away"]]):
    redo: tuple[str, ...] = ()
    ended_here: bool = False
    """Whether the game ended on this device, so that those who play by link have yet to be told."""
    unrated: bool = field(default=False, kw_only=True)
    """Set for good by a hint, an undo, a change of seats under way, or moves that came from elsewhere."""

    def __post_init__(self) -> None:
        known = ("person", "away", *range(1, LEVELS + 1))
        if len(self.seats) != len(self.game.players) or not all(seat in known for seat in self.seats):
            raise OptionError("local.bad_seats")
        super().__post_init__()

    @property
    def people(self) -> list[int]:
        """The seats of the people at this device."""
        return [seat for seat, who in enumerate(self.seats) if who == "person"]

    @property
    def away(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if who == "away"]

    @property
    def only_watched(self) -> bool:
        """Whether no seat is played on this device, not even by a bot."""
        return len(self.away) == len(self.seats)


class _Stored(TypedDict):
    record: str
    seats: list[Seat]
    redo: list[str]
    clock: NotRequired[list[float]]
    ended_here: NotRequired[bool]
    unrated: NotRequired[bool]


def write_save(save: Save, now: float = 0.0) -> str:
    stored: _Stored = {"record": save.game.record(), "seats": list(save.seats), "redo": list(save.redo)}
    if save.clock:
        stored["clock"] = list(save.clock.left_at(now))
    if save.ended_here:
        stored["ended_here"] = True
    if save.unrated:
        stored["unrated"] = True
    return write_stored(FORMAT, **stored)


def read_save(text: str) -> Save:
    what = message("local.saved_game")
    stored = read_stored(text, what, FORMAT, _Stored)
    game, left = load(stored["record"]), stored.get("clock")
    if left is not None and len(left) != len(game.players):
        raise RecordError("core.stored_damaged", what=what)
    clock = Clock(tuple(left)) if left and game.setup.time_control else None
    seats, redo = tuple(stored["seats"]), tuple(stored["redo"])
    return Save(game, seats, redo, stored.get("ended_here", False), clock=clock, unrated=stored.get("unrated", False))
