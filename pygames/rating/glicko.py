"""Mark Glickman's Glicko-2, as in his "Example of the Glicko-2 system"."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import exp, log, pi, sqrt
from typing import NamedTuple

_SCALE = 400 / log(10)
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float = 1500.0
    deviation: float = 350.0
    volatility: float = 0.06


def after_rest(rating: Rating, periods: float) -> Rating:
    """Less certain for each rating period without a game, but never less than a newcomer's."""
    deviation = sqrt(rating.deviation**2 + periods * (rating.volatility * _SCALE) ** 2)
    return rating._replace(deviation=min(deviation, Rating().deviation))


def after_games(rating: Rating, games: Sequence[tuple[Rating, float]]) -> Rating:
    """After one rating period with at least one game, each as the opponent and the score from 0 to 1."""
    information = surprise = 0.0
    for opponent, score in games:
        weight = 1 / sqrt(1 + 3 * (opponent.deviation / _SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-weight * (rating.value - opponent.value) / _SCALE))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    variance = (rating.deviation / _SCALE) ** 2
    volatility = _volatility(rating.volatility, variance + 1 / information, surprise / information)
    variance = 1 / (1 / (variance + volatility**2) + information)
    return Rating(rating.value + _SCALE * variance * surprise, _SCALE * sqrt(variance), volatility)


def _volatility(old: float, variance: float, improvement: float) -> float:
    """Step 5 of the paper. `variance` is that of the rating and that of the games together."""
    start = log(old**2)

    def slope(x: float) -> float:
        spread = variance + exp(x)
        return exp(x) * (improvement**2 - spread) / (2 * spread**2) - (x - start) / _TAU**2

    if improvement**2 > variance:
        other = log(improvement**2 - variance)
    else:
        other = start - _TAU
        while slope(other) < 0:
            other -= _TAU
    return exp(_root(slope, start, other) / 2)


def _root(function: Callable[[float], float], a: float, b: float) -> float:
    """The Illinois method, between two points whose values differ in sign."""
    at_a, at_b = function(a), function(b)
    while abs(b - a) > _TOLERANCE:
        c = a + (a - b) * at_a / (at_b - at_a)
        at_c = function(c)
        a, at_a = (b, at_b) if at_c * at_b <= 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return a
