"""What a table game supplies to be an environment."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

Board = TypeVar("Board", contravariant=True)
T = TypeVar("T")
Array = NDArray[np.int8]


class Encoding(Protocol, Generic[Board]):
    """Views and steps as numbers. It is never given more than one seat's view, so it cannot tell a secret."""

    high: Array
    """The greatest value of each entry of an observation. The least is 0."""
    steps: int
    """How many different steps there are."""

    def __init__(self, board: Board) -> None:
        """From any view of the game."""

    def observe(self, board: Board, seat: int, steps: Sequence[str]) -> Array:
        """`steps` are those that this seat has made of its move."""

    def number(self, board: Board, steps: Sequence[str]) -> list[int]:
        """The action that stands for each of these steps."""


def from_seat(items: Sequence[T], seat: int) -> list[T]:
    """The observer first, then the others in the order of play, so that one policy can play any seat."""
    return [*items[seat:], *items[:seat]]
