"""MONKY5 for OpenSpiel: an action is a cell, to lay a tile on or, once the stock is gone, first to lift one from."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Self

from bench.spiel.simulation import Adapter, Simulation
from pygames.monky5.group import NEUTRAL, Cell
from pygames.monky5.rules import PASS, REPETITIONS, ROW, Move, State, Tiles

# No tile gets further from the neutral one than there are tiles.
_SIDE = 512
_CENTRE = _SIDE // 2 * (_SIDE + 1)
PASSING = 0


def action_of(cell: Cell) -> int:
    return _CENTRE + cell[0] + cell[1] * _SIDE


def cell_of(action: int) -> Cell:
    return action % _SIDE - _SIDE // 2, action // _SIDE - _SIDE // 2


def _key(seat: int, tiles: Tiles) -> int:
    return seat + sum(_hash(action_of(cell), owner) for owner, own in enumerate(tiles) for cell in own)


def _hash(cell: int, seat: int) -> int:
    return pow(cell * 8 + seat, 5, (1 << 61) - 1) << 3


class Monky5Simulation(Simulation):
    def __init__(self, state: State) -> None:
        self.seat, self.lifted = state.seat, 0
        self._own = [sorted(map(action_of, own)) for own in state.tiles]
        self._tiles_each, self._turns_left = state.tiles_each, state.turns_left
        self._owners: dict[int, int] = {}
        self._open: list[int] = []
        """Every open cell, and some that no longer are: those are dropped when they are drawn."""
        self._listed: set[int] = set()
        self._put(action_of(NEUTRAL), -1)
        for seat, own in enumerate(self._own):
            for cell in own:
                self._put(cell, seat)
        self._key = _key(0, state.tiles)
        self._seen = [_key(seat, tiles) for seat, tiles in (*state.earlier, (state.seat, state.tiles))]
        self._winners = state.outcome.winners if state.outcome else None

    def player(self) -> int | None:
        return self.seat if self._winners is None else None

    def actions(self) -> list[int]:
        if self.lifted or len(self._own[self.seat]) < self._tiles_each:
            return sorted(cell for cell in self._open if cell != self.lifted and self._is_open(cell))
        return sorted(filter(self._is_free, self._own[self.seat])) or [PASSING]

    def apply(self, action: int) -> None:
        seat = self.seat
        own = self._own[seat]
        if action in self._owners:
            self.lifted = action
            own.remove(action)
            del self._owners[action]
            self._key -= _hash(action, seat)
            return
        if action != PASSING:
            own.append(action)
            self._put(action, seat)
            self._key += _hash(action, seat)
            if self._makes_a_row(action, seat):
                self._winners = (seat,)
                return
        self.seat = (seat + 1) % len(self._own)
        if self.lifted:
            self._list(self.lifted)
        if self.lifted or action == PASSING:
            self._turns_left -= 1
            self._seen.append(self._key + self.seat)
            if not self._turns_left or self._seen.count(self._seen[-1]) == REPETITIONS:
                self._winners = ()
        else:
            self._seen = [self._key + self.seat]
        self.lifted = 0

    def copy(self) -> Self:
        other = copy(self)
        other._own, other._owners = [own[:] for own in self._own], self._owners.copy()
        other._open, other._listed, other._seen = self._open[:], self._listed.copy(), self._seen[:]
        return other

    def returns(self) -> list[float]:
        winners = self._winners
        return [(1.0 if seat in winners else -1.0) if winners else 0.0 for seat in range(len(self._own))]

    def roll_out(self, random: Random) -> list[float]:
        """Draws cells until one will do, which is several times faster than listing the actions."""
        while self._winners is None:
            own = self._own[self.seat]
            if self.lifted or len(own) < self._tiles_each:
                self.apply(self._any_open_cell(random))
            else:
                untried, tile = own[:], PASSING
                while untried and not tile:
                    tile = untried.pop(int(random.random() * len(untried)))
                    tile = tile if self._is_free(tile) else PASSING
                self.apply(tile)
        return self.returns()

    def _any_open_cell(self, random: Random) -> int:
        cells = self._open
        while True:
            at = int(random.random() * len(cells))
            cell = cells[at]
            if cell != self.lifted and self._is_open(cell):
                return cell
            cells[at] = cells[-1]
            cells.pop()
            self._listed.remove(cell)

    def _put(self, cell: int, seat: int) -> None:
        self._owners[cell] = seat
        for near in cell + 1, cell - 1, cell + _SIDE, cell - _SIDE:
            if near not in self._owners:
                self._list(near)

    def _list(self, cell: int) -> None:
        if cell not in self._listed:
            self._listed.add(cell)
            self._open.append(cell)

    def _is_open(self, cell: int) -> bool:
        tiles = self._owners
        return cell not in tiles and (
            cell + 1 in tiles or cell - 1 in tiles or cell + _SIDE in tiles or cell - _SIDE in tiles
        )

    def _is_free(self, tile: int) -> bool:
        tiles = self._owners
        wanted = [near for near in (tile + 1, tile - 1, tile + _SIDE, tile - _SIDE) if near in tiles]
        queue = [wanted.pop()]
        reached = {tile, *queue}
        for cell in queue:
            if not wanted:
                break
            for near in cell + 1, cell - 1, cell + _SIDE, cell - _SIDE:
                if near in tiles and near not in reached:
                    reached.add(near)
                    queue.append(near)
                    if near in wanted:
                        wanted.remove(near)
        return not wanted

    def _makes_a_row(self, cell: int, seat: int) -> bool:
        owner = self._owners.get
        for step in 1, _SIDE, _SIDE + 1, _SIDE - 1:
            low, high = cell - step, cell + step
            while owner(low) == seat:
                low -= step
            while owner(high) == seat:
                high += step
            if high - low > ROW * step:
                return True
        return False


def _move(state: State, actions: Sequence[int]) -> Move | None:
    if not actions:
        return None
    if actions[0] == PASSING:
        return PASS
    if state.stock(state.seat):
        return Move(cell_of(actions[0]))
    return Move(cell_of(actions[1]), cell_of(actions[0])) if len(actions) == 2 else None


ADAPTER = Adapter(
    Monky5Simulation, _move, _SIDE * _SIDE, exploration=0.3, decisions=lambda state: 1 if state.stock(state.seat) else 2
)
