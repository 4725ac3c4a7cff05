"""Monotron for OpenSpiel: an action is one step, named by its cell, or the choice to end a ride without the turbo.

As on the page, only steps from which the ride can be completed are offered, so the search never crashes by a slip.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Self

from bench.spiel.simulation import Adapter, Simulation
from pygames.monotron.bot.bitboard import NEIGHBOURS
from pygames.monotron.bot.position import Path, position_of
from pygames.monotron.rules import Ride, State

STOP = 256


class MonotronSimulation(Simulation):
    _head: int
    _choose_path: Path
    _due: int

    def __init__(self, state: State) -> None:
        self.position = position_of(state)
        self.candidate_rides: list[Path] = []
        self._free = bytearray(self.position.free >> cell & 1 for cell in range(STOP))
        self._begin_ride()

    def player(self) -> int | None:
        return None if self.position.winners else self.position.seat

    def actions(self) -> list[int]:
        free, left = self._free, self._due - len(self._choose_path)
        cells = sorted(cell for cell in NEIGHBOURS[self._head] if free[cell])
        return [cell for cell in cells if 1 + self._longest(cell, left - 1) == left] if left else [*cells, STOP]

    def apply(self, action: int) -> None:
        if action != STOP:
            self._free[action] = 0
            self._head, self._choose_path = action, (*self._choose_path, action)
        position, length = self.position, len(self._choose_path)
        may_go_on = length == position.round and position.turbos[position.seat] and action != STOP
        if length >= self._due and not may_go_on:
            self.candidate_rides = [*self.candidate_rides, self._choose_path]
            self._end_ride(self._choose_path)
            self._begin_ride()

    def copy(self) -> Self:
        other = copy(self)
        other._free = self._free[:]
        return other

    def returns(self) -> list[float]:
        winners, seats = self.position.winners, range(len(self.position.heads))
        return [2 * (seat in winners) / len(winners) - 1 for seat in seats]

    def roll_out(self, random: Random) -> list[float]:
        """Draws each ride whole, which is several times faster than asking for the actions at each step."""
        while not self.position.winners:
            path = self._choose_path + self._random_path(
                self._head, self.position.round - len(self._choose_path), random
            )
            for cell in path:
                self._free[cell] = 0
            self._end_ride(path)
            self._head, self._choose_path = self.position.heads[self.position.seat], ()
        return self.returns()

    def _begin_ride(self) -> None:
        self._head, self._choose_path = self.position.heads[self.position.seat], ()
        self._due = self._longest(self._head, self.position.round)

    def _end_ride(self, path: Path) -> None:
        before, self.position = self.position, self.position.after(path)
        if self.position.free & ~before.free:
            self._free = bytearray(self.position.free >> cell & 1 for cell in range(STOP))

    def _longest(self, cell: int, most: int) -> int:
        free, best = self._free, 0
        was, free[cell] = free[cell], 0
        for ahead in NEIGHBOURS[cell]:
            if best < most and free[ahead]:
                best = max(best, 1 + self._longest(ahead, most - 1))
        free[cell] = was
        return best

    def _random_path(self, cell: int, most: int, random: Random) -> Path:
        free, cells = self._free, NEIGHBOURS[cell]
        best: Path = ()
        first = int(random.random() * len(cells))
        for ahead in cells[first:] + cells[:first]:
            if free[ahead] and len(best) < most:
                free[ahead] = 0
                path = (ahead, *self._random_path(ahead, most - 1, random))
                free[ahead] = 1
                if len(path) > len(best):
                    best = path
        return best


def _ride(state: State, actions: Sequence[int]) -> Ride | None:
    riding = MonotronSimulation(state)
    for action in actions:
        riding.apply(action)
    return position_of(state).ride(riding.candidate_rides[0]) if riding.candidate_rides else None


ADAPTER = Adapter(MonotronSimulation, _ride, STOP + 1, exploration=1.0, decisions=lambda state: state.round)
