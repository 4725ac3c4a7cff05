"""A game clock. `now` is the page's, in seconds, and stands still while the page sleeps."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypedDict

STORE_SECONDS = 1.0
"""How often a running clock is stored, which is the most that a reload gives back."""


class ClockView(TypedDict):
    left: list[float | None]
    """Each seat's seconds at the time `since`. None for a bot, which is not timed."""
    running: int | None
    since: float
    warning: float
    """A seat with less than this is short of time."""


@dataclass(frozen=True)
class Clock:
    left: tuple[float, ...]
    """As of `since`."""
    running: int | None = None
    since: float = 0.0

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: float) -> tuple[float, ...]:
        if self.running is None:
            return self.left
        return tuple(round(max(0.0, left), 3) for left in self.plus(self.running, min(0.0, self.since - now)).left)

    def counted(self, now: float) -> Clock:
        return Clock(self.left_at(now), self.running, now)

    def run(self, seat: int | None, now: float) -> Clock:
        """With this seat's time running from now on, or nobody's."""
        return self if seat == self.running else Clock(self.left_at(now), seat, now)

    def plus(self, seat: int, seconds: float) -> Clock:
        return replace(self, left=tuple(left + seconds * (other == seat) for other, left in enumerate(self.left)))


def stopped(view: ClockView, now: float) -> ClockView:
    left = [
        each and max(0.0, each - (now - view["since"]) * (seat == view["running"]))
        for seat, each in enumerate(view["left"])
    ]
    return {**view, "left": left, "running": None, "since": now}
