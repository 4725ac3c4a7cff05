"""One stored rating, of a game or of its puzzles, with every result that led to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from pygames.core.collection import Collection
from pygames.core.errors import RecordError
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.rating.glicko import Rating, after_games, after_rest

FORMAT = 1
_PERIOD_SECONDS = 5 * 24 * 3600
"""Each result is a rating period of its own, and so is a rest of this length."""
_OPPONENT_DEVIATION = 80.0
_PROVISIONAL_DEVIATION = 110.0
_LOWEST, _HIGHEST = 100, 4000
_HIGHEST_VOLATILITY = 0.1
_GRAPH_POINTS = 120


class Attempt(NamedTuple):
    """A game against a bot, or a try at a puzzle."""

    id: str
    time: int
    """In seconds since 1970, or 0 if it is not known."""
    opponent: int
    score: float


class RatingSummary(TypedDict):
    rating: int
    deviation: int
    provisional: bool
    best: int
    rated: int
    seen: int
    """How many results it has been told of, rated or not."""
    graph: list[tuple[int, int]]
    """The rating after so many results."""
    last: tuple[str, int] | None
    """The id of the latest result, and what it changed."""


class _Stored(TypedDict):
    attempts: list[tuple[str, int, int, float, int]]
    """Each with the rating after it."""
    now: tuple[float, float, float]
    unrated: list[str]


@dataclass
class History:
    attempts: dict[str, tuple[Attempt, int]] = field(default_factory=dict)
    now: Rating = field(default_factory=Rating)
    unrated: set[str] = field(default_factory=set)

    def has(self, attempt_id: str) -> bool:
        return attempt_id in self.attempts or attempt_id in self.unrated

    def add(self, attempts: Iterable[Attempt]) -> None:
        """An id counts once."""
        for attempt in attempts:
            if self.has(attempt.id):
                continue
            before = next(reversed(self.attempts.values()), (attempt, 0))[0].time or attempt.time
            rested = after_rest(self.now, max(0, attempt.time - before) / _PERIOD_SECONDS)
            value, deviation, volatility = after_games(
                rested, [(Rating(attempt.opponent, _OPPONENT_DEVIATION), attempt.score)]
            )
            self.now = Rating(min(max(value, _LOWEST), _HIGHEST), deviation, min(volatility, _HIGHEST_VOLATILITY))
            self.attempts[attempt.id] = (attempt, round(self.now.value))

    def summary(self) -> RatingSummary:
        values = [round(Rating().value), *(value for _, value in self.attempts.values())]
        count = len(self.attempts)
        shown = sorted({round(count * step / _GRAPH_POINTS) for step in range(_GRAPH_POINTS + 1)})
        return {
            "rating": values[-1],
            "deviation": round(self.now.deviation),
            "provisional": self.now.deviation > _PROVISIONAL_DEVIATION,
            "best": max(values[1:] or values),
            "rated": count,
            "seen": count + len(self.unrated),
            "graph": [(number, values[number]) for number in shown],
            "last": (next(reversed(self.attempts)), values[-1] - values[-2]) if count else None,
        }


def write_history(history: History) -> str:
    attempts = [(*attempt, value) for attempt, value in history.attempts.values()]
    now = [round(number, 6) for number in history.now]
    return write_stored(FORMAT, attempts=attempts, now=now, unrated=sorted(history.unrated))


def read_history(text: str | None) -> History:
    if text is None:
        return History()
    what = message("rating.stored")
    stored = read_stored(text, what, FORMAT, _Stored)
    attempts = {row[0]: (Attempt(*row[:4]), row[4]) for row in stored["attempts"]}
    now = Rating(*stored["now"])
    if not (
        _LOWEST <= now.value <= _HIGHEST
        and 1 <= now.deviation <= _HIGHEST
        and 0.001 <= now.volatility <= _HIGHEST_VOLATILITY
        and all(0 <= each.score <= 1 and 0 <= each.opponent <= _HIGHEST for each, _ in attempts.values())
    ):
        raise RecordError("core.stored_damaged", what=what)
    return History(attempts, now, set(stored["unrated"]))


def _merge(own: str, imported: str) -> str:
    """The results of both devices, rated again in the order of their times."""
    ours, theirs = read_history(own), read_history(imported)
    new = [attempt for attempt, _ in theirs.attempts.values() if not ours.has(attempt.id)]
    ours.unrated |= theirs.unrated - ours.attempts.keys()
    if not new:
        return write_history(ours)
    merged = History(unrated=ours.unrated)
    merged.add(sorted([*(attempt for attempt, _ in ours.attempts.values()), *new], key=lambda attempt: attempt.time))
    return write_history(merged)


RATINGS = Collection("rating", lambda text: read_history(text).summary(), _merge, "rating.counted")
