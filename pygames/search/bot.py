"""The shape of a bot. A game has its own as `BOT` in its module `bot`, or is played by the baseline."""

from __future__ import annotations

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Generic

from pygames.core.chance import Chance
from pygames.core.rules import Move, State
from pygames.search.budget import Budget

LEVELS = 5
STAND_IN = 3
"""The level of the bot that takes over a person's seat."""

Steps = Generator[None, None, Move]
"""A search that returns a move. The page has one interpreter and cannot interrupt it, so the search yields at least
every 2 ms of native time, and is simply dropped when the player moves on."""


@dataclass(frozen=True)
class Bot(Generic[State, Move]):
    think: Callable[[State, int, Budget, Chance], Steps[Move]]
    """Given a position with its secrets dealt afresh, and a level from 1 to 5. However small the budget, it returns
    a legal move."""
    work: tuple[int, int, int, int, int]
    """The budget of each level."""


Greedy = Callable[[State, Chance], Move]
"""A baseline that looks one move ahead and no further: `GREEDY` in a game's module `greedy`. Like a bot, it is given a
position with its secrets dealt afresh."""


def finish(steps: Steps[Move]) -> Move:
    """Run a search to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as found:
        result: Move = found.value
        return result
