"""The calls of the workshop's tournament and ladder. The page plays the games, and these pair and score them."""

from __future__ import annotations

from typing import TypedDict

from pygames.core.setup import Value
from pygames.tournament import plan as plans
from pygames.tournament.pairing import pairings
from pygames.tournament.plan import Fixture, Mishap, Plan, Start
from pygames.tournament.scoring import Score, Standing, Tally, standings, tally, wilson_interval
from pygames.tournament.spreadsheet import write_csv
from pygames.tournament.stalling import Stalls

__all__ = ["begin", "csv", "fixtures", "read", "series", "series_score", "table"]

SERIES_GAMES = 10


class SeatMishap(Mishap):
    seat: int


class Result(TypedDict):
    seats: tuple[int, int]
    points: float
    """Those of seat 0."""
    fault: SeatMishap | None


class Table(TypedDict):
    rows: list[Standing]
    hopeless: list[int]
    """The entrants that lose their other games without being asked."""


class SeriesScore(Tally):
    share: float
    interval: tuple[float, float]
    """The share's, at 95%."""
    beaten: bool
    """Whether the opponent is: by more than half of the points, in a whole series or more."""


def read(text: str) -> Plan:
    return plans.read_plan(text)


def begin(plan: Plan, unloaded: list[Mishap | None], options: dict[str, Value]) -> Plan:
    return plans.started(plan, unloaded, options)


def fixtures(start: Start, games: int) -> list[Fixture]:
    return plans.fixtures(start, games)


def table(names: list[str], start: Start, results: list[Result], rated: bool) -> Table:
    """Fitting ratings takes much longer than counting points."""
    stalls = Stalls()
    for result in results:
        if not (fault := result["fault"]):
            stalls.finished(*result["seats"])
        elif fault["reason"]["key"] == "workshop.too_slow":
            stalls.stalled(result["seats"][fault["seat"]])
    scores = [Score(*result["seats"], result["points"]) for result in results]
    unloaded = {who: error for who, error in enumerate(start["unloaded"]) if error}
    return {
        "rows": standings(names, scores, unloaded, rated=rated),
        "hopeless": list(filter(stalls.hopeless, range(len(names)))),
    }


def csv(rows: list[Standing], errors: list[str], headings: list[str], comma: bool) -> str:
    """`errors` has a text for each entrant, which may be empty."""
    return write_csv(rows, dict(enumerate(errors)), headings, comma=comma)


def series() -> list[Fixture]:
    """New games between the entrants 0 and 1, with each deal from both seats."""
    return [plans.fixture(pairing, [0, 1]) for pairing in pairings([(0, 1)], SERIES_GAMES, plans.new_seed())]


def series_score(points: list[float]) -> SeriesScore:
    """From a bot's points in each of its games, of which there is at least one."""
    total, games = sum(points), len(points)
    return {
        **tally(points),
        "share": total / games,
        "interval": wilson_interval(total, games),
        "beaten": games >= SERIES_GAMES and 2 * total > games,
    }
