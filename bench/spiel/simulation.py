"""What a game supplies so that OpenSpiel can play it: `ADAPTER` in `bench/spiel/<game>.py`.

Nothing here or there imports OpenSpiel, so the tests hold each simulation to the rules without it.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from importlib import import_module
from random import Random
from typing import Any, Generic, Self

from pygames.core.rules import Move, State


class Simulation(ABC):
    """A position that changes in place, as fast as Python allows: a search is only as good as its rules are quick."""

    @abstractmethod
    def player(self) -> int | None:
        """The seat to act, or None when the game is over."""

    @abstractmethod
    def actions(self) -> list[int]:
        """In ascending order, and never empty while the game goes on."""

    @abstractmethod
    def apply(self, action: int) -> None: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def returns(self) -> list[float]:
        """For each seat of a finished game, from -1 to 1."""

    def roll_out(self, random: Random) -> list[float]:
        """The returns after random play from here. It may use this position up."""
        while self.player() is not None:
            self.apply(random.choice(self.actions()))
        return self.returns()

    def information_state(self) -> str:
        """In a game with secrets: what the seat to act knows, which names its information set."""
        raise NotImplementedError

    def resampled(self, random: Random) -> Self:
        """In a game with secrets: a copy with all that the seat to act cannot know dealt afresh."""
        raise NotImplementedError


@dataclass(frozen=True)
class Adapter(Generic[State, Move]):
    simulation: Callable[[State], Simulation]
    move: Callable[[State, Sequence[int]], Move | None]
    """The move that these actions make from that state, or None while it needs more of them."""
    actions: int
    """Every action is below this."""
    exploration: float
    """The constant of UCT that scored best with `python -m bench.spiel GAME --tune`."""
    decisions: Callable[[State], int] = lambda state: 1
    """About how many actions the next move takes. They share its time."""


def adapter_of(game: str) -> Adapter[Any, Any]:
    adapter: Adapter[Any, Any] = import_module(f"bench.spiel.{game}").ADAPTER
    return adapter
