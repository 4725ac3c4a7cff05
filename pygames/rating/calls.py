"""The page's calls that change a stored rating. Each gives what to store."""

from __future__ import annotations

from pygames.core.errors import GameError
from pygames.local.results import SCORES, Result, Results, read_results
from pygames.rating.bots import ARENA_SCORES, bot_ratings
from pygames.rating.history import Attempt, History, RatingSummary, read_history, write_history

__all__ = ["rate", "rate_games"]


class StoredRating(RatingSummary):
    text: str


def rate(stored: str | None, id: str, opponent: float, score: float, time: int) -> StoredRating:
    history = read_history(stored)
    history.add([Attempt(id, time, round(opponent), score)])
    return _to_store(history)


def rate_games(stored: str | None, game: str, results: str | None, result: Result | None, time: int) -> StoredRating:
    """With a game that has just ended, and before it the `results` that a release without ratings has stored."""
    history = read_history(stored)
    if game in ARENA_SCORES:
        opponents = bot_ratings(game)
        history.add(
            Attempt(identity, 0, opponents[level - 1], SCORES[score])
            for identity, (level, score) in _readable(results).items()
            if identity.rpartition("-")[0] == game
        )
        if result and result["rated"]:
            history.add([Attempt(result["game"], time, opponents[result["level"] - 1], SCORES[result["score"]])])
    if result and not history.has(result["game"]):
        history.unrated.add(result["game"])
    return _to_store(history)


def _readable(results: str | None) -> Results:
    """Damage to the results is not the rating's, and is dealt with where they are written."""
    try:
        return read_results(results)
    except GameError:
        return {}


def _to_store(history: History) -> StoredRating:
    return {**history.summary(), "text": write_history(history)}
