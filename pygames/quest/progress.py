"""What a player has achieved in the campaign, as one JSON text that the page stores without reading it."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Final

from pygames.core.errors import RecordError
from pygames.core.link import read_link
from pygames.core.reading import as_text, lines_of
from pygames.quest.campaign import campaign_spec, levels
from pygames.quest.level_text import LevelSpec
from pygames.quest.physics import CURRENT

FORMAT: Final = 1
_KIND: Final = "quest-progress"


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
    text = "".join(lines_of(as_text(source))).translate(dict.fromkeys(map(ord, "“”„"), '"'))
    try:
        stored = json.loads(text[text.index("{") : text.rindex("}") + 1], parse_float=_whole)
        if stored["kind"] != _KIND or type(stored["format"]) is not int or stored["format"] < 1:
            raise ValueError
        if stored["format"] <= FORMAT:
            return {level_id: _read_level_progress(**record) for level_id, record in stored["levels"].items()}
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise RecordError("quest.damaged_progress") from None
    raise RecordError("quest.newer_progress")


def _whole(number: str) -> int:
    """Some tools write 3 as 3.0."""
    return int(number.rstrip("0").removesuffix("."))


def _read_level_progress(gems: object, ticks: object, version: object, run: object) -> LevelProgress:
    if not isinstance(gems, list) or not all(type(number) is int and number >= 0 for number in gems):
        raise ValueError
    if type(ticks) is not int or not 0 < ticks < 2**31 or not isinstance(version, str):
        raise ValueError
    if run is None:
        return LevelProgress(frozenset(gems), ticks, version, None)
    if not isinstance(run, str):
        raise ValueError
    read_link(run, "run", FORMAT)
    return LevelProgress(frozenset(gems), ticks, version, run)
