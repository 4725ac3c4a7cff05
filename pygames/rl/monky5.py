"""MONKY5, which has no board, in a square window that is wide enough for all tiles in one line."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

import numpy as np

from pygames.monky5.group import Cell
from pygames.monky5.rules import QUIET_TURNS, REPETITIONS
from pygames.monky5.view import Board
from pygames.rl.encoding import Array, from_seat


class Monky5Encoding:
    def __init__(self, board: Board) -> None:
        players, tiles = len(board["tiles"]), len(board["tiles"][0]) + board["stock"][0]
        self._side = players * tiles + 3  # with the neutral tile, and an open cell at each end
        high = [*[1] * (players + 2), *[tiles] * players, players - 1, QUIET_TURNS, REPETITIONS]
        self.high = np.full((self._side, self._side, len(high)), high, np.int8)
        self.steps = self._side**2 + 1

    def observe(self, board: Board, seat: int, steps: Sequence[str]) -> Array:
        players, origin = len(board["tiles"]), self._origin(board)
        facts = [*[0] * (players + 2), *from_seat(board["stock"], seat)]
        facts += (board["seat"] - seat) % players, board["rounds_left"], board["times_seen"]
        cells = np.tile(np.array(facts, np.int8), (self._side**2, 1))
        for plane, names in enumerate([*from_seat(board["tiles"], seat), ["0,0"], steps]):
            cells[self._places(names, origin), plane] = 1
        cells[self._places(steps, origin), 0] = 0  # the lifted tile
        return cells.reshape(self.high.shape)

    def number(self, board: Board, steps: Sequence[str]) -> list[int]:
        return [self.steps - 1] if "pass" in steps else self._places(steps, self._origin(board))

    def _places(self, names: Sequence[str], origin: int) -> list[int]:
        return [origin + y * self._side + x for x, y in map(_cell, names)]

    def _origin(self, board: Board) -> int:
        """The neutral tile's place: the middle, unless an open cell would then lie outside."""
        column, row = (
            min(max(self._side // 2, -min(along)), self._side - 1 - max(along))
            for along in zip(*map(_cell, board["open"]), strict=True)
        )
        return int(row * self._side + column)


@cache
def _cell(name: str) -> Cell:
    x, y = name.split(",")
    return int(x), int(y)
