"""Ratings on the Elo scale, fitted to all games at once (Bradley and Terry), so that their order plays no part."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import log, sqrt, tanh
from operator import mul
from typing import NamedTuple

Z = 1.96
"""So many standard deviations to each side hold 95%."""
AVERAGE = 1500
_SCALE = 400 / log(10)
_PRIOR_VARIANCE = (500 / _SCALE) ** 2
"""How far ratings are taken to spread before any game. It keeps that of a bot that wins every game finite."""
_TOLERANCE = 1e-3
_MOST_STEPS = 100

Matrix = list[list[float]]


class FittedRating(NamedTuple):
    value: float
    low: float
    high: float


def fit_ratings(met: Sequence[Mapping[int, Sequence[float]]]) -> dict[int, FittedRating]:
    """The likeliest rating of each entrant that has played, by Newton's method. `met` is from `points_against`.

    The interval is for the distance from the field's average, and comes from the curvature at that maximum.
    """
    playing = [who for who, own in enumerate(met) if own]
    strengths = [0.0] * len(playing)
    for _ in range(_MOST_STEPS):
        slope = [-strength / _PRIOR_VARIANCE for strength in strengths]
        curvature = [[(row == column) / _PRIOR_VARIANCE for column in playing] for row in playing]
        for row, who in enumerate(playing):
            for column, other in enumerate(playing):
                if games := met[who].get(other):
                    expected = (1 + tanh((strengths[row] - strengths[column]) / 2)) / 2
                    slope[row] += sum(games) - len(games) * expected
                    information = len(games) * expected * (1 - expected)
                    curvature[row][row] += information
                    curvature[row][column] -= information
        covariance = _inverse(curvature)
        step = [sum(map(mul, line, slope)) for line in covariance]
        longest = max(map(abs, step), default=0.0)
        strengths = [old + change / max(1.0, longest) for old, change in zip(strengths, step, strict=True)]
        if longest < _TOLERANCE:
            break
    ratings = {}
    for row, who in enumerate(playing):
        # No game tells where the average lies, so its variance is the prior's.
        half = Z * _SCALE * sqrt(covariance[row][row] - _PRIOR_VARIANCE / len(playing))
        value = AVERAGE + _SCALE * strengths[row]
        ratings[who] = FittedRating(value, value - half, value + half)
    return ratings


def _inverse(matrix: Matrix) -> Matrix:
    """Gauss-Jordan in place, which needs no pivoting on a matrix that is positive definite."""
    for at in range(len(matrix)):
        pivot, matrix[at][at] = matrix[at][at], 1.0
        lead = matrix[at] = [value / pivot for value in matrix[at]]
        for row, line in enumerate(matrix):
            if row != at:
                factor, line[at] = line[at], 0.0
                matrix[row] = [value - factor * above for value, above in zip(line, lead, strict=True)]
    return matrix
