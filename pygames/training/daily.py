"""What the player has done of each date's four challenges, as it is stored."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import TypedDict

from pygames.core.collection import Collection
from pygames.core.errors import RecordError
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import excerpt, message
from pygames.training.streak import REMEMBERED, Calendar, Visit

FORMAT = 1


class Today(TypedDict):
    """What the device's clock says."""

    date: str
    offset: int
    """In minutes east of UTC."""


class PuzzleResult(TypedDict):
    mistakes: int
    hinted: bool
    solved: bool
    """False if the player asked for the solution."""


class Day(TypedDict):
    puzzles: dict[str, PuzzleResult]
    """By game, as each stood when it first ended."""
    ticks: int | None
    """The best time in the trial."""


class DailySummary(TypedDict):
    days: dict[str, Day]
    counted: list[str]
    """The latest dates that count for the streak."""
    latest: Today | None
    """The last visit that counted."""
    streaks: dict[str, int]
    """By today's date."""
    streaks_east: dict[str, int]
    """The same, in a time zone to the east of the last visit's."""


class _StoredDaily(TypedDict):
    days: dict[str, Day]
    counted: list[str]
    visits: list[Today]


@dataclass(frozen=True)
class Daily:
    days: dict[str, Day] = field(default_factory=dict)
    calendar: Calendar = field(default_factory=Calendar)

    def with_day(self, day: str, done: Day, today: Today) -> Daily:
        """A day counts from the day before to the day after, for midnight and for friends in other time zones."""
        visit, calendar = _visit({"date": day, "offset": today["offset"]}), self.calendar
        solved = done["ticks"] is not None or any(result["solved"] for result in done["puzzles"].values())
        if solved and abs(visit.day - read_date(today["date"]).toordinal()) <= 1:
            calendar = calendar.with_visit(visit)
        return Daily(self.merged(Daily({day: done})).days, calendar)

    def merged(self, other: Daily) -> Daily:
        days = dict(self.days)
        for day, new in other.days.items():
            old = days.get(day, new)
            ticks = min((each["ticks"] for each in (old, new) if each["ticks"] is not None), default=None)
            days[day] = {"puzzles": new["puzzles"] | old["puzzles"], "ticks": ticks}
        return Daily(days, self.calendar.merged(other.calendar))


def read_date(text: str) -> date:
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise RecordError("training.no_date", text=excerpt(text))


def read_daily(text: str) -> Daily:
    what = message("training.daily")
    stored = read_stored(text, what, FORMAT, _StoredDaily)
    try:
        for day in stored["days"]:
            read_date(day)
        counted = frozenset(read_date(day).toordinal() for day in stored["counted"])
        return Daily(stored["days"], Calendar(counted, tuple(map(_visit, stored["visits"][-REMEMBERED:]))))
    except RecordError:
        raise RecordError("core.stored_damaged", what=what) from None


def write_daily(daily: Daily) -> str:
    counted, visits = map(_iso, sorted(daily.calendar.counted)), map(_today, daily.calendar.visits)
    return write_stored(FORMAT, days=dict(sorted(daily.days.items())), counted=list(counted), visits=list(visits))


def summary_of(daily: Daily) -> DailySummary:
    calendar = daily.calendar
    latest = _today(calendar.visits[-1]) if calendar.visits else None
    offset = latest["offset"] if latest else 0
    return {
        "days": daily.days,
        "counted": [_iso(day) for day in sorted(calendar.counted)[-REMEMBERED:]],
        "latest": latest,
        "streaks": calendar.streaks(offset),
        "streaks_east": calendar.streaks(offset + 1),
    }


def _visit(today: Today) -> Visit:
    return Visit(read_date(today["date"]).toordinal(), today["offset"])


def _today(visit: Visit) -> Today:
    return {"date": _iso(visit.day), "offset": visit.offset}


def _iso(day: int) -> str:
    return date.fromordinal(day).isoformat()


DAILY = Collection(
    "daily",
    summary=lambda text: summary_of(read_daily(text)),
    merge=lambda own, imported: write_daily(read_daily(own).merged(read_daily(imported))),
    counted="training.counted_daily",
)
