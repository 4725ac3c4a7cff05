"""Monotron as planes of 15 by 15 cells."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pygames.monotron.grid import BY_NAME, SIZE, STEPS, WIDTH, name_of
from pygames.monotron.rules import LAST_ROUND, SPAWNS
from pygames.monotron.view import Board, RiderView
from pygames.rl.encoding import Array, from_seat

_ACTIONS = {step: action for action, step in enumerate([*STEPS, *map(name_of, SPAWNS)])}
_PLANES_EACH = 4


class MonotronEncoding:
    steps = len(_ACTIONS)

    def __init__(self, board: Board) -> None:
        last_seat = len(board["riders"]) - 1
        high = [*[1, 1, 1, LAST_ROUND] * (last_seat + 1), LAST_ROUND, LAST_ROUND + 1, last_seat, last_seat]
        self.high = np.full((SIZE, SIZE, len(high)), high, np.int8)

    def observe(self, board: Board, seat: int, steps: Sequence[str]) -> Array:
        riders = from_seat(board["riders"], seat)
        facts = [fact for rider in riders for fact in (0, 0, rider["turbo"], _crash(rider))]
        facts += board["round"], len(steps), seat, (board["seat"] - seat) % len(riders)
        cells = np.full((SIZE * WIDTH, len(facts)), np.array(facts, np.int8))
        trails = [[BY_NAME[name] for name in rider["trail"]] for rider in riders]
        for step in steps:
            trails[0].append(trails[0][-1] + STEPS[step] if step in STEPS else BY_NAME[step])
        for place, trail in enumerate(trails):
            if trail:
                cells[trail, _PLANES_EACH * place] = cells[trail[-1], _PLANES_EACH * place + 1] = 1
        return cells.reshape(SIZE, WIDTH, -1)[:, :SIZE].copy()

    def number(self, board: Board, steps: Sequence[str]) -> list[int]:
        return [_ACTIONS[step] for step in steps]


def _crash(rider: RiderView) -> int:
    """One more than the cells of the ride that crashed, which decide if all crash in one round."""
    return next((mark + 1 for mark in rider["marks"] if isinstance(mark, int)), 0)
