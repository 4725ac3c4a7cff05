"""A quiet move that a player may have made for them, turn after turn. A game has one as `IDLE` in its module `idle`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygames.core.texts import Message

Board = TypeVar("Board")


@dataclass(frozen=True)
class Idle(Generic[Board]):
    """It is made for as long as it is open, everybody makes it, and no new choice opens to the player."""

    move: str
    is_open: Callable[[Board], bool]
    """Whether the seat to move may make it."""
    choices: Callable[[Board, int], list[Message]]
    """From a seat's own view, the kinds of move that it could make instead, the best first. Each is worded as the
    reason to stop."""

    def new_choice(self, before: Board, now: Board, seat: int) -> Message | None:
        old = self.choices(before, seat)
        return next((choice for choice in self.choices(now, seat) if choice not in old), None)
