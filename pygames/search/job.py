"""Long work that is run a slice at a time, so that the page's one interpreter can answer in between."""

from __future__ import annotations

import gc
import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

SLICE = 0.02
_UNBROKEN = 2.0
"""Seconds between the garbage collector's turns, when nobody has to get in between."""


class Job(Generic[T]):
    """A generator that yields wherever it may be interrupted: None, or how far it has come as JSON values."""

    result: T

    def __init__(self, steps: Generator[object, None, T]) -> None:
        self._steps = steps
        self.progress: object = None
        """The latest that the last slice reported."""

    def run(self, seconds: float = SLICE) -> bool:
        """Work for about this long, and say whether `result` is there.

        The garbage collector waits meanwhile. It would go through a search's tables again and again for nothing,
        and hold a short search up for longer than it may last.
        """
        until, was_collecting, self.progress = time.perf_counter() + seconds, gc.isenabled(), None
        gc.disable()
        try:
            while True:
                if (progress := next(self._steps)) is not None:
                    self.progress = progress
                if time.perf_counter() >= until:
                    return False
        except StopIteration as found:
            self.result = found.value
            return True
        finally:
            if was_collecting:
                gc.enable()

    def finish(self) -> T:
        while not self.run(_UNBROKEN):
            pass
        return self.result
