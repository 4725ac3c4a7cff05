"""What can happen in a game: a move, or a seat's forfeit of it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any, Literal

Forfeit = Literal["resign", "timeout"]
"""Each is written as its name and a seat, at any time: `resign 1`."""


@dataclass(frozen=True, slots=True)
class Event:
    kind: Literal["move"] | Forfeit
    seat: int
    text: str
    move: Any = None
    """A move in the rules' own form."""

    @staticmethod
    def forfeit(kind: Forfeit, seat: int) -> Event:
        return Event(kind, seat, f"{kind} {seat}")


def read_forfeit(text: str) -> tuple[Forfeit, int | None] | None:
    """The forfeit that plain notation starts with, and its seat if it names just that. None for anything else."""
    found = re.match("(resign|timeout)(?: ?([0-9]{1,3})$)?", text)
    if not found:
        return None
    return "resign" if found[1] == "resign" else "timeout", int(found[2]) if found[2] else None
