"""What a player has achieved in the campaign, as one JSON text that the page stores without reading it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Final, Literal, TypedDict

from pygames.core.errors import RecordError
from pygames.core.link import read_link
from pygames.core.stored import read_stored
from pygames.core.texts import message
from pygames.quest.campaign import campaign_spec, levels
from pygames.quest.level_text import LevelSpec
from pygames.quest.physics import CURRENT

FORMAT: Final = 1
_KIND: Final = "quest-progress"
_WHAT: Final = message("quest.progress")


class _StoredLevel(TypedDict):
    gems: list[int]
    ticks: int
    version: str
    run: str | None


class _StoredProgress(TypedDict):
    kind: Literal["quest-progress"]
    levels: dict[str, _StoredLevel]


@dataclass(frozen=True, slots=True)
class LevelProgress:
    """Of a finished level."""

    gems: frozenset[int]
    """The numbers of the gems brought to the portal, over all runs."""
    ticks: int
    version: str
    """Of the physics and the level in which that best time was run."""
    run: str | None
    """The best run, unless it was too long to keep."""


Progress = dict[str, LevelProgress]


def version_of(spec: LevelSpec) -> str:
    return f"{CURRENT.version}-{spec.version}"


def is_current(level_id: str, record: LevelProgress) -> bool:
    return level_id in levels() and record.version == version_of(campaign_spec(level_id))


def gems_in(progress: Progress, level_id: str) -> list[int]:
    """A level that has been redrawn may have fewer gems than were once found in it."""
    if level_id not in progress:
        return []
    return sorted(number for number in progress[level_id].gems if number < campaign_spec(level_id).gems)


def merged(one: Progress, other: Progress) -> Progress:
    """All the gems of both, and the better run. The order does not matter, and nor does merging twice."""
    progress = one | other
    for level_id in one.keys() & other.keys():
        both = one[level_id], other[level_id]
        best = min(both, key=lambda r: (not is_current(level_id, r), r.ticks, r.version, r.run is None, r.run))
        progress[level_id] = LevelProgress(both[0].gems | both[1].gems, best.ticks, best.version, best.run)
    return progress


def write_progress(progress: Progress) -> str:
    records = {
        level_id: {"gems": sorted(record.gems), "ticks": record.ticks, "version": record.version, "run": record.run}
        for level_id, record in sorted(progress.items())
    }
    return json.dumps({"kind": _KIND, "format": FORMAT, "levels": records})


def read_progress(source: str | None) -> Progress:
    """None is a player who has not begun."""
    if source is None:
        return {}
    stored = read_stored(source, _WHAT, FORMAT, _StoredProgress)
    if not all(map(_is_valid, stored["levels"].values())):
        raise RecordError("core.stored_damaged", what=_WHAT)
    return {
        level_id: LevelProgress(frozenset(level["gems"]), level["ticks"], level["version"], level["run"])
        for level_id, level in stored["levels"].items()
    }


def _is_valid(level: _StoredLevel) -> bool:
    try:
        if level["run"] is not None:
            read_link(level["run"], "run", FORMAT)
    except RecordError:
        return False
    return level["ticks"] > 0 and min(level["gems"], default=0) >= 0
