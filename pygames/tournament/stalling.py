"""A bot in an endless loop would hold a tournament up for its time limit in every one of its games."""

from __future__ import annotations

from collections import Counter

MOST_STALLS = 3


class Stalls:
    """A bot that has stalled three times and never played a game to its end loses the rest without being asked."""

    def __init__(self) -> None:
        self._stalls: Counter[int] = Counter()
        self._finishers: set[int] = set()

    def stalled(self, entrant: int) -> None:
        self._stalls[entrant] += 1

    def finished(self, *entrants: int) -> None:
        self._finishers.update(entrants)

    def hopeless(self, entrant: int) -> bool:
        return self._stalls[entrant] >= MOST_STALLS and entrant not in self._finishers
