"""The ratings of the built-in bots, from how each level scores against the one below it in the arena."""

from __future__ import annotations

from itertools import accumulate
from math import log10

from pygames.rating.glicko import Rating

ARENA_SCORES = {
    "monotron": (94, 81.5, 75, 83),
    "monky5": (96, 79, 78, 91),
    "monad": (74, 78, 86, 73),
}
"""In per cent, for levels 2 to 5. A test holds them to docs/figures.md. Monad's are those of the short game."""
_AVERAGE_LEVEL = 3


def bot_ratings(game: str) -> list[int]:
    """For each level. The middle one has a newcomer's rating."""
    gains = list(accumulate((400 * log10(score / (100 - score)) for score in ARENA_SCORES[game]), initial=0.0))
    return [round(Rating().value + gain - gains[_AVERAGE_LEVEL - 1]) for gain in gains]
