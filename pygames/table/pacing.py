"""How often a peer may speak, and when to say something again."""

from __future__ import annotations

from pygames.table.protocol import Route

_FIRST_WAIT = {"direct": 2.0, "relay": 5.0, "away": 5.0}
_LONGEST_WAIT = 30.0


class TokenBucket:
    """A token bucket: `burst` at once, and then `rate` a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._counted = float(burst), 0.0

    def take(self, now: float) -> bool:
        self._left = min(self._burst, self._left + max(0.0, now - self._counted) * self._rate)
        self._counted = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class RetryTimer:
    """When the next message to a peer is due. While nothing comes back, the waits double."""

    def __init__(self) -> None:
        self.due: float | None = None
        self._tries = 0

    def by(self, time: float) -> None:
        self.due = time if self.due is None else min(self.due, time)
        self._tries = 0

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def again(self, now: float, route: Route) -> None:
        self.due = now + min(_LONGEST_WAIT, _FIRST_WAIT[route] * 2**self._tries)
        self._tries = min(self._tries + 1, 4)

    def cancel(self) -> None:
        self.due = None
