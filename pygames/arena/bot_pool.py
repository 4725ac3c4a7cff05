"""The processes of many bots. One is kept for its bot's next game, since starting it takes longer than most games."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock

from pygames.arena.bot_process import BotProcess
from pygames.arena.entrants import Entrant

_MOST_IDLE = 64
_EXTRA_LOAD_SECONDS = 10


class BotPool:
    def __init__(self, entrants: Sequence[Entrant], limit: float) -> None:
        self._entrants, self._limit = entrants, limit
        self._lock = Lock()
        self._idle: dict[BotProcess, int] = {}
        self._all: set[BotProcess] = set()

    @contextmanager
    def borrow(self, entrant: int) -> Iterator[BotProcess]:
        with self._lock:
            bot = next((bot for bot, whose in self._idle.items() if whose == entrant), None) or BotProcess(
                self._entrants[entrant], self._limit, load_limit=self._limit + _EXTRA_LOAD_SECONDS, quiet=True
            )
            self._idle.pop(bot, None)
            self._all.add(bot)
        try:
            yield bot
        finally:
            with self._lock:
                if len(self._idle) < _MOST_IDLE:
                    self._idle[bot] = entrant
                else:
                    self._all.remove(bot)
                    bot.stop()

    def stop(self) -> None:
        with self._lock:
            for bot in self._all:
                bot.stop()
