"""A saved game: its record, who has each seat on this device, its clock, and the moves that can be redone."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NotRequired, Self, TypedDict, cast

from pygames.core.chance import fresh_seed
from pygames.core.errors import OptionError, RecordError
from pygames.core.game import Game
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.loading import load
from pygames.search.bot import LEVELS, STAND_IN
from pygames.session.clock import Clock
from pygames.session.match import Match, Seat

FORMAT = 1
OWN_BOT = "bot/"
"""How the storage key of a bot from the workshop begins."""

Occupant = Seat | str
"""Who has a seat, which may also be the key of a bot from the workshop."""


@dataclass(frozen=True)
class Save(Match[Literal["person", "away"]]):
    redo: tuple[str, ...] = ()
    ended_here: bool = False
    """Whether the game ended on this device, so that those who play by link have yet to be told."""
    unrated: bool = field(default=False, kw_only=True)
    """Set for good by a hint, an undo, a change of seats under way, or moves that came from elsewhere."""
    own_bots: Mapping[int, str] = field(default_factory=dict, kw_only=True)
    """By seat. Such a seat also has a level, whose bot plays where the workshop's cannot: online, for one."""

    def __post_init__(self) -> None:
        known = ("person", "away", *range(1, LEVELS + 1))
        if len(self.seats) != len(self.game.players) or not all(seat in known for seat in self.seats):
            raise OptionError("local.bad_seats")
        if not all(key.startswith(OWN_BOT) and seat in self._bot_seats for seat, key in self.own_bots.items()):
            raise OptionError("local.bad_seats")
        super().__post_init__()

    @property
    def occupants(self) -> list[Occupant]:
        return [self.own_bots.get(seat, who) for seat, who in enumerate(self.seats)]

    @property
    def _bot_seats(self) -> list[int]:
        return [seat for seat, who in enumerate(self.seats) if isinstance(who, int)]

    def with_seat(self, seat: int, who: Occupant) -> Self:
        others = {other: key for other, key in self.own_bots.items() if other != seat}
        if isinstance(who, str) and who.startswith(OWN_BOT):
            return replace(self.with_seat(seat, STAND_IN), own_bots=others | {seat: who})
        return Match.with_seat(replace(self, own_bots=others), seat, cast(Seat, who))

    def rematch(self, default_names: Sequence[str], entropy: Callable[[], int] = fresh_seed) -> Self:
        moved_up = {(seat - 1) % len(self.seats): key for seat, key in self.own_bots.items()}
        return replace(super().rematch(default_names, entropy), own_bots=moved_up)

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


def seated(game: Game, occupants: Sequence[Occupant]) -> Save:
    save = Save(game, tuple(STAND_IN for _ in occupants))
    for seat, who in enumerate(occupants):
        save = save.with_seat(seat, who)
    return save


class _Stored(TypedDict):
    record: str
    seats: list[Seat]
    redo: list[str]
    clock: NotRequired[list[float]]
    ended_here: NotRequired[bool]
    unrated: NotRequired[bool]
    own_bots: NotRequired[list[str | None]]


def write_save(save: Save, now: float = 0.0) -> str:
    stored: _Stored = {"record": save.game.record(), "seats": list(save.seats), "redo": list(save.redo)}
    if save.clock:
        stored["clock"] = list(save.clock.left_at(now))
    if save.ended_here:
        stored["ended_here"] = True
    if save.unrated:
        stored["unrated"] = True
    if save.own_bots:
        stored["own_bots"] = [save.own_bots.get(seat) for seat in range(len(save.seats))]
    return write_stored(FORMAT, **stored)


def read_save(text: str) -> Save:
    what = message("local.saved_game")
    stored = read_stored(text, what, FORMAT, _Stored)
    game, left = load(stored["record"]), stored.get("clock")
    if left is not None and len(left) != len(game.players):
        raise RecordError("core.stored_damaged", what=what)
    clock = Clock(tuple(left)) if left and game.setup.time_control else None
    seats, redo = tuple(stored["seats"]), tuple(stored["redo"])
    own_bots = {seat: key for seat, key in enumerate(stored.get("own_bots", ())) if key}
    ended_here, unrated = stored.get("ended_here", False), stored.get("unrated", False)
    return Save(game, seats, redo, ended_here, clock=clock, unrated=unrated, own_bots=own_bots)
