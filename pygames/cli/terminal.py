"""A position for a terminal, in colour where there is one.

A game may have `COLOURS` in a module `colours`: from the players' names to patterns in its text, each with a colour.
"""

from __future__ import annotations

import os
import re
import sys

from pygames.catalogue import extra_of
from pygames.core.game import Game
from pygames.core.game_view import status_of
from pygames.core.texts import say

_CODES = {"red": "31", "green": "32", "yellow": "33", "blue": "94", "purple": "35", "orange": "38;5;208"}


def position(game: Game, seat: int | None) -> str:
    text = game.rules.describe(game.state, game.players, seat)
    colours = extra_of(game.rules, "colours") if _in_colour() else None
    if not colours:
        return text
    patterns = colours(game.players)
    codes = [_CODES[colour] for colour in patterns.values()]
    anything = "|".join(f"({pattern})" for pattern in patterns)
    return re.sub(anything, lambda found: f"\x1b[1;{codes[(found.lastindex or 1) - 1]}m{found[0]}\x1b[0m", text)


def status(game: Game) -> str:
    return say(status_of(game), game.players)


def white_on_black(text: str) -> str:
    """Whatever the terminal's own colours are."""
    return re.sub(".+", "\x1b[97;40m\\g<0>\x1b[0m", text) if _in_colour() else text


def clear() -> None:
    if _supports_ansi():
        print("\x1b[2J\x1b[3J\x1b[H", end="")


def _in_colour() -> bool:
    """NO_COLOR and FORCE_COLOR are heeded as Python itself heeds them."""
    return not os.environ.get("NO_COLOR") and (bool(os.environ.get("FORCE_COLOR")) or _supports_ansi())


def _supports_ansi() -> bool:
    understood = os.name != "nt" or "WT_SESSION" in os.environ  # the old Windows console prints them as they are
    return understood and sys.stdout is not None and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
