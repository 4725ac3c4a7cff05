"""Everything about a game that is settled before its first move."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from pygames.core.errors import OptionError
from pygames.core.reading import plain, visible
from pygames.core.texts import excerpt

MAX_NAME = 40
MAX_SECONDS = 86_400

Value = int | bool | str
Check = Callable[[str, object], Value]
"""Given an option's name and its value, from a program or as the text of a tag, checks it and makes it canonical."""


@dataclass(frozen=True)
class Option:
    check: Check
    secret: bool = False
    """Whether it gives away what is hidden, so that a bot's process is not told."""
    kept_in_rematch: bool = True
    omitted: Value | None = None
    """A value that means the old rule. It is left out of the set-up, so that older releases open the game."""


@dataclass(frozen=True)
class TimeControl:
    seconds: int
    increment: int

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    seed: int | None = None
    options: Mapping[str, Value] = field(default_factory=dict)
    """Only those that were given: an absent option means its default, for ever."""
    id: str | None = None
    notes: tuple[tuple[str, str], ...] = ()
    """Tags such as Event and Date, which are kept and mean nothing to the rules."""
    time_control: TimeControl | None = None

    def number(self, option: str, default: int) -> int:
        return int(self.options.get(option, default))

    def flag(self, option: str) -> bool:
        return bool(self.options.get(option))

    def text(self, option: str) -> str | None:
        return str(self.options[option]) if option in self.options else None


def whole(low: int, high: int) -> Callable[[str, object], int]:
    """An option that is a whole number from `low` to `high`."""

    def check(name: str, value: object) -> int:
        if isinstance(value, str) and re.fullmatch("[+-]?[0-9]{1,30}", digits := plain(value)):
            value = int(digits)
        if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
            raise OptionError("core.not_whole", name=name, low=str(low), high=str(high), value=excerpt(value))
        return value

    return check


def flag(name: str, value: object) -> bool:
    """An option that is on or off."""
    word = plain(excerpt(value))
    if word not in ("true", "yes", "on", "1", "false", "no", "off", "0"):
        raise OptionError("core.not_flag", name=name, value=excerpt(value))
    return word in ("true", "yes", "on", "1")


def text(name: str, value: object) -> str:
    """An option that is one line of text, which the game reads for itself."""
    return one_line(name, value, 2000)


def read_time_control(value: str) -> TimeControl | None:
    """As in PGN: seconds, perhaps with an increment, or `-` or `?` for none."""
    written = plain(value).replace(" ", "")
    if written in ("", "-", "?"):
        return None
    found = re.fullmatch(r"([0-9]{1,9})(?:\+([0-9]{1,9}))?", written)
    if not found:
        raise OptionError("core.bad_time_control", value=excerpt(value))
    return TimeControl(
        whole(1, MAX_SECONDS)("TimeControl", found[1]), whole(0, MAX_SECONDS)("TimeControl", found[2] or 0)
    )


def player_name(value: object) -> str:
    name = one_line("player", value, MAX_NAME)
    if not name:
        raise OptionError("core.no_name")
    return name


def one_line(name: str, value: object, most: int) -> str:
    """Text in the form in which it comes back from a record unchanged."""
    if not isinstance(value, str):
        raise OptionError("core.not_words", name=name, value=excerpt(value))
    line = " ".join(visible(value).split())
    if len(line) > most:
        raise OptionError("core.too_long", name=name, most=most, value=excerpt(line))
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in line):
        raise OptionError("core.control_character", name=name, value=excerpt(line))
    return line
