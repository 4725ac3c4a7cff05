"""The evaluation's weights, in hundredths of the log-odds of winning. `bench/monky5/fit.py` fits these."""

from __future__ import annotations

from typing import NamedTuple


class SideWeights(NamedTuple):
    """A weight for each of `shapes.Counts`, by the line's direction, and for open cells that make a four or a three."""

    straight: tuple[int, ...]
    diagonal: tuple[int, ...]
    four_cells: int
    three_cells: int


class Weights(NamedTuple):
    mover: SideWeights
    waiter: SideWeights
    tempo: int
    hidden_four_cells: int = 0
    """For each cell out of reach that would make a four for the searching seat."""


WEIGHTS = Weights(
    mover=SideWeights(straight=(1, 7, 19, 0, 6, 214), diagonal=(2, 7, 21, 67, 5, 22), four_cells=18, three_cells=7),
    waiter=SideWeights(straight=(2, 6, 32, 0, 10, -8), diagonal=(3, 6, 25, 65, 12, 6), four_cells=3, three_cells=2),
    tempo=59,
)

WITHOUT_TEMPO = WEIGHTS._replace(mover=WEIGHTS.waiter, tempo=0)
"""Ignores whose turn it is, and so the danger of an open three."""

_DIAGONALS = SideWeights(straight=(0, 1, 3, 20, 0, 0), diagonal=(2, 10, 40, 300, 0, 0), four_cells=0, three_cells=0)


def for_player_count(weights: Weights, players: int) -> Weights:
    """The more rivals, the surer it is that whatever can be blocked will be. So fours count for more, and from five
    players on hardly anything but diagonals does, whose gaps can lie out of reach until somebody opens one by mistake.

    The fit plays duels: matches picked these numbers.
    """
    if players == 2:
        return weights
    if players > 4:
        return Weights(_DIAGONALS, _DIAGONALS, tempo=0, hidden_four_cells=25)
    mover, waiter = (
        side._replace(straight=_boost_fives(side.straight), diagonal=_boost_fives(side.diagonal))
        for side in (weights.mover, weights.waiter)
    )
    return Weights(mover, waiter, weights.tempo, hidden_four_cells=20 if players == 4 else 0)


def _boost_fives(counts: tuple[int, ...]) -> tuple[int, ...]:
    """More weight on cells that would complete a row."""
    return (*counts[:3], counts[3] + 150, *counts[4:])
