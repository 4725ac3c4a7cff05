"""The host's care of the clock: when it runs, what the network's delay is worth, and running out of time."""

from __future__ import annotations

from pygames.session.clock import STORE_SECONDS
from pygames.table.protocol import Route
from pygames.table.table import HOST, Table

MAX_CREDIT: dict[Route, float] = {"direct": 1.0, "relay": 2.5, "away": 2.5}
"""The most of a move's time that is put down to the network. It is also the most that a guest gains by lying."""


class Timekeeper:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._routes: dict[str, Route] = {}
        """Those who have been reached since the host was last away. Nobody else's time runs."""
        self._position, self._position_since = 0, 0.0

    def reached(self, key: str, route: Route) -> None:
        self._routes[key] = route

    def interrupt(self) -> None:
        """The host has slept or lost its network, so a guest may have been trying to move in vain."""
        self._routes.clear()

    def credit(self, key: str, thought: float, now: float) -> None:
        """For a move that is about to be made: gives back the time that was not spent thinking."""
        clock, seat = self._table.clock, self._table.seat_of(key)
        if clock and seat is not None and seat == clock.running:
            delay = now - max(self._position_since, clock.since) - thought
            self._table.clock = clock.plus(seat, min(max(0.0, delay), self._grace))

    def run_out(self, now: float, *, wait_for_move: bool) -> int | None:
        """Acts on a time that has run out, and gives its seat. A guest's move may still be on its way."""
        seat = self._table.match.out_of_time(now, self._grace * wait_for_move)
        if seat is not None:
            self._table.clock = self._table.match.timed(now, paused=True).clock
            self._table.forfeit("timeout", seat)
        return seat

    def settle(self, now: float) -> None:
        """Lets the right seat's time run, after whatever has happened."""
        table, mover = self._table, self._table.match.mover
        if table.position != self._position:
            self._position, self._position_since = table.position, now
        clock = table.match.timed(now, paused=not table.full or (mover != HOST and mover not in self._routes)).clock
        if clock and table.clock and clock.running != table.clock.running:
            table.version += 1
        table.clock = clock

    def due(self, now: float) -> float | None:
        deadline = self._table.clock.deadline if self._table.clock else None
        return None if deadline is None else min(deadline + self._grace, now + STORE_SECONDS)

    @property
    def _grace(self) -> float:
        mover = self._table.match.mover
        return MAX_CREDIT[self._routes[mover]] if isinstance(mover, str) and mover in self._routes else 0.0
