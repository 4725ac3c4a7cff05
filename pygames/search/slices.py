"""A search that is run a little at a time, so that the page's one interpreter can answer in between."""

from __future__ import annotations

import gc
import time
from typing import Generic, TypeVar

from pygames.search.bot import Thought

T = TypeVar("T")

SLICE = 0.02
_UNBROKEN = 2.0
"""Seconds between the garbage collector's turns, when nobody has to get in between."""


class Slices(Generic[T]):
    def __init__(self, thought: Thought[T]) -> None:
        self._thought = thought

    def go_on(self, seconds: float = SLICE) -> T | None:
        """Think for about this long. Gives the result once it is found.

        The garbage collector waits meanwhile. It would go through the search's tables again and again for nothing,
        and hold a short search up for longer than it may last.
        """
        until, was_collecting = time.perf_counter() + seconds, gc.isenabled()
        gc.disable()
        try:
            next(self._thought)
            while time.perf_counter() < until:
                next(self._thought)
        except StopIteration as found:
            result: T = found.value
            return result
        finally:
            if was_collecting:
                gc.enable()
        return None

    def finish(self) -> T:
        while (result := self.go_on(_UNBROKEN)) is None:
            pass
        return result
