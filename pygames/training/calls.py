"""The page's calls about puzzles and the daily challenge."""

from __future__ import annotations

from pygames.training.daily import DAILY, Daily, Day, Today, read_daily, write_daily

__all__ = ["record_day"]


def record_day(stored: str | None, day: str, done: Day, today: Today) -> dict[str, object]:
    """The stored days, with a puzzle or a trial of this one added."""
    daily = Daily() if stored is None else read_daily(stored)
    return DAILY.entry(write_daily(daily.with_day(day, done, today)))
