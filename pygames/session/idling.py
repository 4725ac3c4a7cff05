"""A player's wish to have the idle move made for them, on this device. A slow game signs that wish instead."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from pygames.catalogue import extra_of, rules_of
from pygames.core.errors import IllegalMove
from pygames.core.game import View
from pygames.core.idle import Idle
from pygames.core.texts import Message


@cache
def idle_of(game: str) -> Idle[Any] | None:
    idle: Idle[Any] | None = extra_of(rules_of(game), "idle")
    return idle


def can_idle(view: View) -> bool:
    idle = idle_of(view["game"])
    return bool(idle and view["seat"] is not None and not view["over"] and idle.is_open(view["board"]))


@dataclass(frozen=True)
class Idling:
    """It goes by the seat's view and the list of moves, since a guest at a table has nothing else."""

    idle: Idle[Any]
    seat: int
    since: View

    @staticmethod
    def begin(view: View) -> Idling:
        idle, seat = idle_of(view["game"]), view["seat"]
        if not idle or seat is None or not can_idle(view):
            raise IllegalMove("session.stale")
        return Idling(idle, seat, view)

    def is_interrupted(self, view: View, moves: Sequence[str]) -> bool:
        number = self.since["number"]
        others = len(moves) < number or any(move != self.idle.move for move in moves[number:])
        return others or view["seat"] != self.seat or not can_idle(view)

    def new_choice(self, view: View) -> Message | None:
        return self.idle.new_choice(self.since["board"], view["board"], self.seat)
