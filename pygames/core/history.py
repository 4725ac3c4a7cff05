"""An immutable list that is cheap to extend."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

T = TypeVar("T")

_BLOCK = 128


@dataclass(frozen=True, slots=True, eq=False)
class History(Generic[T]):
    """Full blocks are shared between a list and all that grow from it.

    A linked list would do the same, but freeing a long one recurses, and that overflows the browser's stack.
    """

    blocks: tuple[tuple[T, ...], ...] = ()
    tail: tuple[T, ...] = ()

    def __len__(self) -> int:
        return _BLOCK * len(self.blocks) + len(self.tail)

    def __iter__(self) -> Iterator[T]:
        return chain(*self.blocks, self.tail)

    def plus(self, item: T) -> History[T]:
        tail = (*self.tail, item)
        return History((*self.blocks, tail)) if len(tail) == _BLOCK else History(self.blocks, tail)

    def split(self, index: int) -> tuple[History[T], T]:
        """What comes before an item, and the item."""
        full, rest = divmod(index, _BLOCK)
        block = self.blocks[full] if full < len(self.blocks) else self.tail
        return History(self.blocks[:full], block[:rest]), block[rest]
