"""Which puzzle a route of the page leads to."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypedDict

from pygames import puzzles
from pygames.catalogue import GAMES, rules_of
from pygames.core.chance import Chance, fresh_seed
from pygames.core.errors import RecordError
from pygames.core.link import read_link
from pygames.core.texts import excerpt
from pygames.puzzles import Puzzle
from pygames.puzzles.themes import THEMES
from pygames.solving.task import Task, from_library, read_task
from pygames.training.attempt import AttemptSummary
from pygames.training.daily import read_date
from pygames.training.own import FORMAT, LINK_KIND, link_to

ROUTE = "#/puzzles"
FIRST_RATING = 1000
"""Somebody who has solved none starts among the easy ones, whatever the rating that they start with."""
_WARM_UP = 6
"""The puzzles over which that wears off."""
_NEAR = 50
"""Within so many points one puzzle is as near as another, so that themes and lengths vary."""
_DAYS_SPARED = 14
"""Practice leaves alone the daily puzzles of so many days from today."""


class Located(TypedDict):
    route: str
    """One that leads to this puzzle for good."""
    link: str
    game: str
    entry: str
    """The id under which the attempt is stored. A daily puzzle starts afresh, also for somebody who has had it."""
    day: str | None
    theme: str | None
    """The one that is being practised."""


def locate(route: str, today: date, ratings: Mapping[str, int], attempts: Sequence[AttemptSummary]) -> Located:
    if not route.startswith(f"{ROUTE}/"):
        task, suffix = read_task(route), read_link(route, LINK_KIND, FORMAT).suffix
        return _located(task, next((theme for theme in task.themes if _suffix(theme) == suffix), None))
    first, second, third, *_ = *route.removeprefix(f"{ROUTE}/").lower().split("/"), "", ""
    if first == "daily":
        task = from_library(puzzles.daily(third, read_date(second)))
        return {**_located(task), "route": route, "entry": f"{second}-{task.game.rules.id}", "day": second}
    if first not in GAMES:
        return _located(from_library(puzzles.by_id(first)))
    if second and second not in THEMES.get(first, ()):
        raise RecordError("training.no_theme", game=rules_of(first).title, theme=excerpt(second))
    return _located(from_library(next_puzzle(first, second, today, ratings.get(first), attempts)), second or None)


def next_puzzle(game: str, theme: str, today: date, rating: int | None, attempts: Sequence[AttemptSummary]) -> Puzzle:
    """The same until it is decided, so that a reload dodges nothing. Once all have been had, any comes again."""
    days = range(today.toordinal(), min(today.toordinal() + _DAYS_SPARED, date.max.toordinal() + 1))
    spared = {puzzles.daily(game, date.fromordinal(day)).id for day in days}
    begun = {each["puzzle"] for each in attempts}
    had = {each["puzzle"] for each in attempts if each["decided"]}
    every = puzzles.every(game)
    count = sum(puzzle.id in had for puzzle in every)
    aim = FIRST_RATING + ((rating or FIRST_RATING) - FIRST_RATING) * min(1, count / _WARM_UP)
    fitting = [puzzle for puzzle in every if not theme or theme in puzzle.themes]
    if not fitting:
        raise RecordError("training.no_theme", game=rules_of(game).title, theme=theme)

    if not (new := [puzzle for puzzle in fitting if puzzle.id not in had]):
        return Chance(fresh_seed()).pick(fitting)

    def order(puzzle: Puzzle) -> tuple[bool, bool, float, int]:
        distance = abs(puzzle.rating - aim) // _NEAR
        return puzzle.id in spared, puzzle.id not in begun, distance, zlib.crc32(puzzle.id.encode())

    return min(new, key=order)


def _located(task: Task, theme: str | None = None) -> Located:
    return {
        "route": link_to(task.payload, _suffix(theme or "")),
        "link": link_to(task.payload),
        "game": task.game.rules.id,
        "entry": task.id,
        "day": None,
        "theme": theme,
    }


def _suffix(theme: str) -> str:
    return theme.replace("_", "")
