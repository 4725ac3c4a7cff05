"""What a puzzle is about. scripts/puzzles/themes finds them in its solution."""

from __future__ import annotations

from typing import NamedTuple

from pygames.core.texts import Message, message


class Theme(NamedTuple):
    name: Message
    about: Message
    """One line."""


def _theme(name: str, about: str) -> Theme:
    return Theme(message(name), message(about))


THEMES = {
    "monotron": {
        "trap": _theme("puzzles.theme.trap", "puzzles.about.trap"),
        "seal": _theme("puzzles.theme.seal", "puzzles.about.seal"),
        "squeeze": _theme("puzzles.theme.squeeze", "puzzles.about.squeeze"),
        "turbo": _theme("puzzles.theme.turbo", "puzzles.about.turbo"),
        "smother": _theme("puzzles.theme.smother", "puzzles.about.smother"),
        "edge": _theme("puzzles.theme.edge", "puzzles.about.edge"),
        "detour": _theme("puzzles.theme.detour", "puzzles.about.detour"),
        "dead_ends": _theme("puzzles.theme.dead_ends", "puzzles.about.dead_ends"),
        "photo_finish": _theme("puzzles.theme.photo_finish", "puzzles.about.photo_finish"),
    },
    "monky5": {
        "five": _theme("puzzles.theme.five", "puzzles.about.five"),
        "double": _theme("puzzles.theme.double", "puzzles.about.double"),
        "chain": _theme("puzzles.theme.chain", "puzzles.about.chain"),
        "reach": _theme("puzzles.theme.reach", "puzzles.about.reach"),
        "pin": _theme("puzzles.theme.pin", "puzzles.about.pin"),
        "moved": _theme("puzzles.theme.moved", "puzzles.about.moved"),
        "quiet": _theme("puzzles.theme.quiet", "puzzles.about.quiet"),
        "counter": _theme("puzzles.theme.counter", "puzzles.about.counter"),
    },
    "monad": {
        "wild": _theme("puzzles.theme.wild", "puzzles.about.wild"),
        "bonus": _theme("puzzles.theme.bonus", "puzzles.about.bonus"),
        "leap": _theme("puzzles.theme.leap", "puzzles.about.leap"),
        "buy": _theme("puzzles.theme.buy", "puzzles.about.buy"),
        "dig": _theme("puzzles.theme.dig", "puzzles.about.dig"),
        "recycle": _theme("puzzles.theme.recycle", "puzzles.about.recycle"),
        "long": _theme("puzzles.theme.long", "puzzles.about.long"),
    },
}
"""By game and id, in the order in which to offer them. No two games share an id."""
