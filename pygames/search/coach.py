"""What a game adds so that the coach can speak in its words: `COACH` in its module `coach`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from pygames.core.chance import Chance
from pygames.core.rules import Board, Move, State
from pygames.core.texts import Message
from pygames.search.bot import Steps


@dataclass(frozen=True)
class Coach(Generic[State, Move, Board]):
    chances: Callable[[State, Chance], Steps[list[float]]]
    """Who is ahead: for each seat, its side's chance to win, from 0 to 1. A review asks for every unfinished position
    of a finished game, so this may see everything, and should take about 1.5 s of native time for a whole game."""
    reason: Callable[[State, Move], Message]
    """What a move achieves, as a short sentence: "Cuts Blue off with 14 cells." Secrets have been dealt afresh."""
    picks: Callable[[State, Move], list[str]]
    """The picks by which a player enters that move, which is how the board comes to show it."""
    overlay: Callable[[Board], object] | None = None
    """What the board draws when the overlay is on, as JSON values, from a view alone."""
