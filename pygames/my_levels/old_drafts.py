"""The one draft that earlier releases stored, and those that they kept aside, as levels."""

from __future__ import annotations

from contextlib import suppress

from pygames.core.errors import RecordError
from pygames.my_levels.saved import LEVELS, SavedLevel, write_saved
from pygames.quest.editor import read_sheet


def from_draft(draft: str) -> SavedLevel | None:
    """None for an empty text, which those releases took for a level."""
    try:
        spec, columns = read_sheet(draft)
    except RecordError as error:
        if error.message["key"] != "quest.empty":
            raise
        return None
    return SavedLevel(spec, columns, old_version=spec.version)


def take_drafts(parts: dict[str, str], aside: dict[str, str]) -> dict[str, str]:
    """Takes the drafts out of an export file, and gives their levels by storage key. Unreadable ones stay aside."""
    levels = [from_draft(parts.pop("draft", ""))]
    for name in [name for name in aside if name.startswith(("draft-", "quest:draft-"))]:
        with suppress(RecordError):
            levels.append(from_draft(aside[name]))
            del aside[name]
    return {f"{LEVELS.name}/{level.content_id}": write_saved(level) for level in levels if level}
