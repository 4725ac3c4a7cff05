"""From the results of games to standings and a crosstable."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple, TypedDict

from pygames.core.game import Game
from pygames.tournament.ratings import Z, fit_ratings


class Score(NamedTuple):
    first: int
    second: int
    points: float
    """Those of the first entrant: 1, 0.5 or 0. The second has the rest."""


class Tally(TypedDict):
    games: int
    points: float
    wins: int
    draws: int
    losses: int


class Standing(Tally):
    rank: int | None
    """Equal points share a rank. An entrant that could not be loaded has none."""
    name: str
    entrant: int
    rating: int | None
    interval: tuple[int, int] | None
    """The rating's, at 95%."""
    against: list[float | None]
    """The points against each row of the standings, or None where there was no game."""


def points_of_first(game: Game) -> float:
    """What seat 0 gets for a finished game of two. A shared win is a draw."""
    return float(game.winners == (0,)) if len(game.winners) == 1 else 0.5


def tally(points: Sequence[float]) -> Tally:
    wins, losses = points.count(1), points.count(0)
    return {
        "games": len(points),
        "points": sum(points),
        "wins": wins,
        "draws": len(points) - wins - losses,
        "losses": losses,
    }


def wilson_interval(points: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share. Draws and paired deals only narrow the true one."""
    share, widening = points / games, Z * Z / games
    middle, half = share + widening / 2, Z * sqrt((share * (1 - share) + widening / 4) / games)
    return max(0.0, (middle - half) / (1 + widening)), min(1.0, (middle + half) / (1 + widening))


def points_against(entrants: int, scores: Sequence[Score]) -> list[dict[int, list[float]]]:
    """For each entrant and opponent, the entrant's points in each of their games."""
    met: list[dict[int, list[float]]] = [{} for _ in range(entrants)]
    for first, second, points in scores:
        met[first].setdefault(second, []).append(points)
        met[second].setdefault(first, []).append(1 - points)
    return met


def standings(
    names: Sequence[str], scores: Sequence[Score], unloaded: Mapping[int, object], *, rated: bool = True
) -> list[Standing]:
    """The best first, and last those that could not be loaded."""
    met = points_against(len(names), scores)
    tallies = [tally([points for games in own.values() for points in games]) for own in met]
    ratings = fit_ratings(met) if rated else {}
    order = sorted(range(len(names)), key=lambda who: (who in unloaded, -tallies[who]["points"], tallies[who]["games"]))
    rows: list[Standing] = []
    for who in order:
        rating = ratings.get(who)
        rows.append(
            {
                "rank": None if who in unloaded else 1 + sum(t["points"] > tallies[who]["points"] for t in tallies),
                "name": names[who],
                "entrant": who,
                **tallies[who],
                "rating": round(rating.value) if rating else None,
                "interval": (round(rating.low), round(rating.high)) if rating else None,
                "against": [sum(met[who][other]) if other in met[who] else None for other in order],
            }
        )
    return rows
