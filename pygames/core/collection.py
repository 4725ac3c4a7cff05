"""A kind of thing that the page stores, which export and import then carry. pygames/backup/collections.py lists them.

An entry's storage key is `<name>/<id>`, and its value is `{"text": …}` with the keys of its summary.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Collection:
    name: str
    summary: Callable[[str], Mapping[str, object]]
    """What the page shows of a text before Python is up. Raises GameError if the text cannot be read."""
    merge: Callable[[str, str], str | None]
    """One text from the device's and an imported one with the same id, or None to keep both. Both can be read, and
    they differ. Merging the same text in again has to change nothing."""
    counted: str
    """The key of the text by which an import tells of `n` such entries: "3 levels"."""

    def entry(self, text: str) -> dict[str, object]:
        return {**self.summary(text), "text": text}
