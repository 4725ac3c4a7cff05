"""The entrants' names, which come from files and may be anything."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import count

from pygames.core.reading import visible
from pygames.core.setup import MAX_NAME


def distinct_names(names: Iterable[str]) -> list[str]:
    """Each made fit for a record, and numbered if an earlier one reads the same."""
    taken: dict[str, str] = {}
    for name in map(_printable, names):
        numbered = (_shortened(name, f" ({copy})" if copy > 1 else "") for copy in count(1))
        free = next(each for each in numbered if each.casefold() not in taken)
        taken[free.casefold()] = free
    return list(taken.values())


def _printable(name: str) -> str:
    line = " ".join(visible(name).split())
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in line) or "?"


def _shortened(name: str, suffix: str) -> str:
    room = MAX_NAME - len(suffix)
    return (name if len(name) <= room else f"{name[: room - 1]}…") + suffix
