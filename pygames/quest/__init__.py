"""Monad Quest, the puzzle platformer: a simulation of 60 ticks a second, and its campaign.

>>> run = start("@..O\\n####")
>>> while not run.done:
...     run = run.step("R")
>>> run.cell
(2, 0)
"""

from __future__ import annotations

from pygames.quest.campaign import levels, load_spec, solution
from pygames.quest.level import build
from pygames.quest.run import Run, start_run

__all__ = ["Run", "levels", "solution", "start"]


def start(level: str) -> Run:
    """A run at its first moment. `level` is the id of a campaign level, or the text of a level."""
    return start_run(build(load_spec(level)))
