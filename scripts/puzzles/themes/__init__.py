"""The themes of a puzzle. Each game's function gets the positions of the solution, and all the first moves that win."""

from __future__ import annotations

from collections.abc import Sequence

from pygames import Game
from scripts.puzzles.themes import monad, monky5, monotron

_FINDERS = {"monotron": monotron.themes, "monky5": monky5.themes, "monad": monad.themes}


def themes_of(line: Sequence[Game], winning: Sequence[str]) -> list[str]:
    """The one that says most comes first, since a hint names it."""
    return [theme for theme, found in _FINDERS[line[0].rules.id](line, winning).items() if found]
