"""How often a peer may speak, and when to say something again."""

from __future__ import annotations

from pygames.table.protocol import Route

# Relays take few events, so there a guest confirms only in a pause of play, and the host waits longer than that.
_CONFIRM_AFTER = {"direct": 0.7, "relay": 6.0, "away": 0.0}
_FIRST_WAIT = {"direct": 2.0, "relay": 10.0, "away": 5.0}
_LONGEST_WAIT = 30.0
# An update holds all moves since the last confirmation, so a watcher has to send one now and then.
_MAX_POSTPONED = 8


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
        self._postponed = 0

    def by(self, time: float) -> None:
        self.due = time if self.due is None else min(self.due, time)
        self._tries = 0

    def confirm_later(self, now: float, route: Route) -> None:
        """Waiting lets one confirmation cover several updates, or ride with the guest's own move."""
        self._postponed += 1
        if self._postponed <= _MAX_POSTPONED:
            self.due = None
        self.by(now + _CONFIRM_AFTER[route])

    def is_due(self, now: float) -> bool:
        return self.due is not None and self.due <= now

    def again(self, now: float, route: Route) -> None:
        self.due = now + min(_LONGEST_WAIT, _FIRST_WAIT[route] * 2**self._tries)
        self._tries, self._postponed = min(self._tries + 1, 4), 0

    def cancel(self) -> None:
        self.due, self._postponed = None, 0
