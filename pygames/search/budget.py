"""How much a bot may think."""

from __future__ import annotations

import time
from collections.abc import Callable


class Budget:
    """An amount of work, a time, or whichever of the two ends first.

    Work is counted in the bot's own units. A search that is bounded by work alone gives the same move on any machine.
    """

    def __init__(
        self, work: int | None = None, seconds: float | None = None, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._work, self._seconds, self._clock = work, seconds, clock
        self._started = clock()
        self.done = 0

    def cut_work(self, share: float) -> None:
        """Leave only this share of the work, and all of the time."""
        if self._work:
            self._work = max(1, int(self._work * share))

    def spend(self, work: int = 1) -> bool:
        """Count some work, and say whether more may follow."""
        self.done += work
        return self.used() < 1

    def used(self) -> float:
        """The share that is gone, from 0 to 1 and beyond."""
        by_work = self.done / self._work if self._work else 0.0
        return max(by_work, (self._clock() - self._started) / self._seconds) if self._seconds else by_work
