"""Days played in a row. A day is a date on the player's own calendar, and none that has counted is ever taken away."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

REMEMBERED = 40
"""How many visits are kept in their order, which is how long a clock may have been wrong."""


@dataclass(frozen=True)
class Visit:
    day: int
    """As `date.toordinal` gives it."""
    offset: int
    """The time zone, in minutes east of UTC."""


@dataclass(frozen=True)
class Calendar:
    counted: frozenset[int] = frozenset()
    visits: tuple[Visit, ...] = ()
    """The latest that counted, in the order in which they happened, whatever their dates say."""

    def with_visit(self, visit: Visit) -> Calendar:
        repeated = self.visits and self.visits[-1].day == visit.day
        visits = self.visits if repeated else (*self.visits, visit)[-REMEMBERED:]
        return Calendar(self.counted | {visit.day, *self._forgiven(visit)}, visits)

    def merged(self, other: Calendar) -> Calendar:
        return Calendar(self.counted | other.counted, self.visits or other.visits)

    def streak(self, today: Visit) -> int:
        """It stands until a whole day has been missed."""
        counted = self.counted | {*self._forgiven(today)}
        first = last = today.day if today.day in counted else today.day - 1
        if first not in counted:
            return 0
        while first - 1 in counted:
            first -= 1
        while last + 1 in counted:
            last += 1
        return last - first + 1

    def streaks(self, offset: int) -> dict[str, int]:
        """The streak on every recent or coming date that has one, for the page to look up before Python is there."""
        days = {day + ahead for day in sorted(self.counted)[-REMEMBERED:] for ahead in (0, 1)}
        for later, visit in enumerate(reversed(self.visits)):
            days.update(range(visit.day, visit.day + later + 3))
        found = ((day, self.streak(Visit(day, offset))) for day in sorted(days) if day <= date.max.toordinal())
        return {date.fromordinal(day).isoformat(): length for day, length in found if length}

    def _forgiven(self, now: Visit) -> Iterator[int]:
        """The dates before this visit that the player missed through no fault of theirs.

        A journey to the east can skip one. And a visit since then with a far-off date was made on a wrong clock, so
        it stands for one of the dates in between.
        """
        since: set[int] = set()
        for earlier in reversed(self.visits):
            missed = range(earlier.day + 1, now.day)
            if 0 < len(missed) <= len(since) + 1:
                misdated = sum(not earlier.day - 1 <= day <= now.day + 1 for day in since)
                if len(missed) <= misdated + (now.offset > self.visits[-1].offset):
                    yield from missed
            since.add(earlier.day)
