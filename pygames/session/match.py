"""A game with somebody in each seat, and perhaps a clock. Moving, giving up and the rematch are the same everywhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, Literal, Self, TypeVar

from pygames.core.chance import fresh_seed
from pygames.core.errors import IllegalMove
from pygames.core.events import Forfeit
from pygames.core.game import Game
from pygames.search.bot import STAND_IN
from pygames.session.clock import Clock, ClockView
from pygames.starting import rematch_of

Person = TypeVar("Person")

Seat = Literal["person", "away"] | int
"""As a device sees it: a person here, a person who plays elsewhere, or a bot of that level."""

_SECONDS_ON_TAKING_OVER = 30.0
"""The least that a person has who takes a seat from a bot, which may have got it when the time ran out."""
_SECONDS_AFTER_UNDO = 3.0
"""Losing an increment to an undo never takes a clock below this."""


@dataclass(frozen=True)
class Match(Generic[Person]):
    game: Game
    seats: tuple[Person | int, ...]
    """A number is a bot of that level."""
    clock: Clock | None = field(default=None, kw_only=True)
    """Full, unless it is given. A game without a time control has none."""

    def __post_init__(self) -> None:
        if not self.clock and (control := self.game.setup.time_control):
            object.__setattr__(self, "clock", Clock((control.seconds,) * len(self.seats)))

    @property
    def mover(self) -> Person | int | None:
        return None if self.game.to_move is None else self.seats[self.game.to_move]

    @property
    def bot_to_move(self) -> int | None:
        return self.mover if isinstance(self.mover, int) else None

    def play(self, move: str) -> Self:
        """After a move of the seat to move. The increment comes with the end of a turn, which may be several moves."""
        game, seat, clock = self.game.play(move), self.game.to_move, self.clock
        if game.last and game.last.kind != "move":
            raise IllegalMove("session.no_move")
        if clock and game.setup.time_control and seat is not None and clock.running == seat != game.to_move:
            clock = clock.plus(seat, game.setup.time_control.increment)
        return replace(self, game=game, clock=clock)

    def with_game(self, game: Game) -> Self:
        """At an earlier or later position. The time spent stays spent, and each increment goes with its turn."""
        clock, control = self.clock, game.setup.time_control
        if clock and control:
            sign, earlier, later = (1, self.game, game) if game.number > self.game.number else (-1, game, self.game)
            for seat in _timed_turns(earlier, later):
                spare = max(0.0, clock.left[seat] - _SECONDS_AFTER_UNDO)
                if not isinstance(self.seats[seat], int):
                    clock = clock.plus(seat, max(sign * control.increment, -spare))
        return replace(self, game=game, clock=clock)

    def forfeit(self, kind: Forfeit, seat: int) -> Self:
        """With more than two sides the game goes on, and a bot takes the seat."""
        if self.game.two_sided or self.game.over:
            return replace(self, game=self.game.forfeit(kind, seat))
        return self.with_seat(seat, STAND_IN)

    def with_seat(self, seat: int, who: Person | int) -> Self:
        clock = self.clock
        if clock and clock.left[seat] <= 0 and not isinstance(who, int) and not self.game.over:
            clock = clock.plus(seat, _SECONDS_ON_TAKING_OVER)
        seats = tuple(who if other == seat else old for other, old in enumerate(self.seats))
        return replace(self, seats=seats, clock=clock)

    def rematch(self, default_names: Sequence[str], entropy: Callable[[], int] = fresh_seed) -> Self:
        """Everybody moves up a seat."""
        return type(self)(rematch_of(self.game, default_names, entropy), (*self.seats[1:], self.seats[0]))

    def timed(self, now: float, *, paused: bool = False) -> Self:
        """With the clock running for whom it should. It starts once every seat has made a move."""
        if not self.clock:
            return self
        runs = not paused and not self.bot_to_move and _all_have_moved(self.game)
        return replace(self, clock=self.clock.run(self.game.to_move if runs else None, now))

    def out_of_time(self, now: float, grace: float = 0.0) -> int | None:
        """The seat whose time has run out."""
        deadline = self.clock.deadline if self.clock else None
        return self.clock.running if self.clock and deadline is not None and deadline + grace <= now else None

    def clock_view(self) -> ClockView | None:
        if not self.clock or not (control := self.game.setup.time_control):
            return None
        left = [None if isinstance(who, int) else left for who, left in zip(self.seats, self.clock.left, strict=True)]
        warning = min(60.0, max(10.0, control.seconds / 8), control.seconds / 2)
        return {"left": left, "running": self.clock.running, "since": self.clock.since, "warning": warning}


def _all_have_moved(game: Game) -> bool:
    waiting = set(range(len(game.players))) - {game.last.seat if game.last else None}
    for _, event in game.past:
        waiting.discard(event.seat if event else -1)
        if not waiting:
            break
    return not waiting


def _timed_turns(earlier: Game, later: Game) -> Iterator[int]:
    """The seat of each turn that ended between two positions, once the clocks had started."""
    while later.number > earlier.number and (before := later.before) and (event := later.last):
        if event.kind == "move" and later.to_move != event.seat and _all_have_moved(before):
            yield event.seat
        later = before
