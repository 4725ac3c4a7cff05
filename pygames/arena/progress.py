"""A progress bar on standard error, where that is a terminal."""

from __future__ import annotations

import sys
import time

_BAR = 24


class Progress:
    def __init__(self) -> None:
        self._started = time.monotonic()

    def show(self, done: int, count: int, note: str = "") -> None:
        bar = ("#" * (_BAR * done // count)).ljust(_BAR, ".")
        left = f"{(time.monotonic() - self._started) * (count - done) / done:.0f} s left" if done else ""
        self._write("  ".join(filter(None, [f"[{bar}] {done}/{count}", note, left])))

    def clear(self) -> None:
        self._write("")

    def _write(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:70}\r", end="", file=sys.stderr, flush=True)
