"""A move built step by step, for bots. The steps of a move are the parts of its notation."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from pygames.core.errors import IllegalMove
from pygames.core.reading import plain
from pygames.core.texts import excerpt

Steps = tuple[str, ...]
StepTree = Callable[[Steps], tuple[str | None, Sequence[str]]]
"""From the steps so far to the legal move that they make, if any, and the steps that may follow.

It is asked only about steps that it has offered. Those may lead into a dead end, which `Draft` leaves out.
"""


class RandomSource(Protocol):
    def random(self) -> float: ...


def whole_moves(moves: Iterable[str]) -> StepTree:
    """Each move is a single step."""
    listed = list(moves)
    return lambda steps: (steps[0], ()) if steps else (None, listed)


@dataclass(frozen=True)
class Draft:
    """The start of a move. Like a game, it never changes."""

    _tree: StepTree = field(repr=False)
    steps: Steps = ()

    @property
    def move(self) -> str | None:
        """The move that the steps make, or None while it is unfinished."""
        return self._tree(self.steps)[0]

    @cached_property
    def next_steps(self) -> Steps:
        """The steps that may follow. Each of them leads on to a legal move."""
        return tuple(step for step in self._tree(self.steps)[1] if self._reaches_move((*self.steps, step)))

    def add(self, step: str) -> Draft:
        """The draft after one more step, which may be in any letter case."""
        for known in self.next_steps:
            if isinstance(step, str) and plain(step) == known.lower():
                return self.extended(known)
        if not self.next_steps:
            raise IllegalMove("core.draft_complete", step=excerpt(step))
        raise IllegalMove("core.no_such_step", step=excerpt(step), steps=excerpt(" ".join(self.next_steps), 200))

    def extended(self, *steps: str) -> Draft:
        """Internal: `add` without its checks, for steps that are known to follow."""
        return Draft(self._tree, (*self.steps, *steps))

    def _reaches_move(self, steps: Steps) -> bool:
        move, following = self._tree(steps)
        return move is not None or any(self._reaches_move((*steps, step)) for step in following)


def random_walk(tree: StepTree, rng: RandomSource, steps: Steps = ()) -> str | None:
    """A move by random steps, backing out of dead ends. To stop at a finished move is as likely as any one step."""
    move, following = tree(steps)
    untried: list[str | None] = [*following] if move is None else [*following, None]
    while untried:
        step = untried.pop(int(rng.random() * len(untried)))
        if found := move if step is None else random_walk(tree, rng, (*steps, step)):
            return found
    return None
