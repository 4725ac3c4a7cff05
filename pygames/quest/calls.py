"""What the page may ask of Monad Quest.

`progress` is always the string that the page last stored, or None before there is one. If it is refused
("core.stored_damaged" or "core.stored_newer"), the page keeps it and goes on with None.
A `level` is a campaign level's id or the text of a level. One run is in live_run at a time.
"""

from __future__ import annotations

from typing import TypedDict

from pygames.core.errors import OptionError, RecordError
from pygames.core.link import link_kind
from pygames.quest import editor, world_run
from pygames.quest.campaign import campaign_spec, levels, load_spec
from pygames.quest.daily_trial import trial_level
from pygames.quest.editor import BrushGroup, CheckedLevel, Drawing
from pygames.quest.layout import LevelLayout, layout_of
from pygames.quest.level import build
from pygames.quest.level_text import (
    MAX_COLUMNS,
    MAX_HINT,
    MAX_ROWS,
    MAX_TIMER,
    MAX_TITLE,
    write_level,
)
from pygames.quest.live_run import LiveRun, RunFrame
from pygames.quest.medals import Medal, gold_run, medal_for
from pygames.quest.progress import LevelProgress, gems_in, is_current, merged, read_progress, version_of, write_progress
from pygames.quest.replay import read_level_link, read_run, replay_to_end, write_level_link, write_run
from pygames.quest.run import key_bits
from pygames.quest.trying import JumpReach, jump_reach, starting_at
from pygames.quest.world_map import MapLevel, WorldMap, level_after, map_levels, open_levels, world_map
from pygames.quest.world_run import WorldRunEntry

__all__ = [
    "add_world_run", "best_world_run", "campaign", "check_drawing", "check_jumps", "check_text", "daily_level",
    "finish", "level_link", "merge_progress", "open_link", "palette", "run_link", "start", "tick",
]  # fmt: skip

_live_run: LiveRun | None = None


class RunStart(TypedDict):
    level_id: str | None
    """None for a level outside the campaign."""
    layout: LevelLayout
    frame: RunFrame
    owned: list[int]
    """The numbers of the gems collected in earlier finished runs. They can be taken again."""
    ghost_ticks: int | None
    """The ghost's time, if there is a ghost."""
    on_map: MapLevel | None
    """A campaign level, as it stands before the run. If it is not open, the run will not count."""


class RunResult(TypedDict):
    ticks: int
    gems: int
    deaths: int
    run: str | None
    """To give to `start` as a ghost, or to `run_link`. None after more than half an hour."""
    ghost_ticks: int | None
    progress: str | None
    """To store. None if the run does not count: the level is outside the campaign, or not open yet."""
    best: bool
    """It is the player's best time in this campaign level."""
    medal: Medal | None
    """That this time is worth in a campaign level, whether or not it counts."""
    new_gems: int
    opened: list[str]
    """The levels that this run opened."""
    next: str | None
    """The level to go on with."""


class LinkedLevel(TypedDict):
    level: str
    """For `start`."""
    in_campaign: bool
    ghost: str | None
    """For `start`, from a run link."""
    ticks: int | None
    gems: int | None
    """With `ticks`, what the run of a run link achieved."""


class Palette(TypedDict):
    groups: list[BrushGroup]
    max_columns: int
    max_rows: int
    max_title: int
    max_hint: int
    max_timer: int
    blank: CheckedLevel
    """A small level to begin with."""


def campaign(*, progress: str | None) -> WorldMap:
    return world_map(read_progress(progress))


def start(
    *,
    level: str,
    progress: str | None,
    ghost: str | None = None,
    gold: bool = False,
    visit: bool = False,
    at: list[int] | None = None,
) -> RunStart:
    """Begin a run against `ghost`, or with `gold` the level's gold run, or else the best run in `progress`.

    A closed level needs `ghost` or `visit`. `at` is a [column, row] from which to try a level outside the campaign.
    """
    global _live_run
    achieved, level_id = read_progress(progress), level if level in levels() else None
    on_map = map_levels(achieved)[level] if level_id else None
    if on_map and ghost is None:
        if not on_map["open"] and not visit:
            raise OptionError("quest.not_open")
        ghost = gold_run(level) if gold else achieved[level].run if level in achieved else None
    ghost_replay = None if ghost is None else read_run(ghost)
    built = build(load_spec(level))
    _live_run = LiveRun(starting_at(built, at) if at and not level_id else built, level_id, ghost_replay)
    return {
        "level_id": level_id,
        "layout": layout_of(_live_run.run.level, level_id, _live_run.hidden),
        "frame": _live_run.advance(()),
        "owned": gems_in(achieved, level_id) if level_id else [],
        "ghost_ticks": len(ghost_replay.keys) if ghost_replay else None,
        "on_map": on_map,
    }


def tick(*, keys: list[str]) -> RunFrame:
    """One tick for each string of held keys ("RU", "X", ""). Ticks after the portal do nothing."""
    return _current_run().advance(map(key_bits, keys))


def finish(*, progress: str | None) -> RunResult:
    """Once a frame is `done`. Pass the progress as it is stored now, since another tab may have added to it."""
    live_run = _current_run()
    run, level_id, replay = live_run.run, live_run.level_id, live_run.replay()
    if not run.done:
        raise OptionError("quest.not_finished")
    result: RunResult = {
        "ticks": run.ticks,
        "gems": run.gems,
        "deaths": run.deaths,
        "run": write_run(replay) if replay else None,
        "ghost_ticks": len(live_run.ghost_replay.keys) if live_run.ghost_replay else None,
        "progress": None,
        "best": False,
        "medal": medal_for(level_id, run.ticks) if level_id else None,
        "new_gems": 0,
        "opened": [],
        "next": None,
    }
    before = read_progress(progress)
    was_open = open_levels(before)
    if level_id is None or level_id not in was_open:
        return result
    gems = frozenset(number for number in run.level.gems.values() if run.collected >> number & 1)
    after = merged(before, {level_id: LevelProgress(gems, run.ticks, version_of(run.level.spec), result["run"])})
    old = before.get(level_id)
    result["progress"] = write_progress(after)
    result["best"] = old is None or not is_current(level_id, old) or run.ticks < old.ticks
    result["new_gems"] = len(gems.difference(gems_in(before, level_id)))
    result["opened"] = [other for other in open_levels(after) if other not in was_open]
    result["next"] = level_after(after, level_id)
    return result


def merge_progress(*, progress: str | None, other: str) -> str:
    """Join the progress of another tab or of an imported file to this."""
    return write_progress(merged(read_progress(progress), read_progress(other)))


def daily_level(*, date: str) -> str:
    """The level of a date's time trial."""
    return trial_level(date)


def best_world_run(*, world: str, stored: str | None) -> list[int] | None:
    """The ticks of each level in the stored run through a world, which is named by its theme."""
    return world_run.best_ticks(world_run.world_of(world), stored)


def add_world_run(*, world: str, stored: str | None, ticks: list[int]) -> WorldRunEntry:
    """What to store after a run through a world that took these ticks for its levels."""
    return world_run.with_run(world_run.world_of(world), stored, ticks)


def run_link(*, run: str, base_url: str) -> str:
    """A link `#run1-…` for a friend to race."""
    return write_run(read_run(run), base_url)


def level_link(*, level: str, base_url: str) -> str:
    """A link `#level1-…`."""
    return write_level_link(load_spec(level), base_url)


def open_link(*, link: str) -> LinkedLevel:
    """Read a run link or a level link, or text that has one in it."""
    if link_kind(link) == "level":
        text = write_level(read_level_link(link))
        return {"level": text, "in_campaign": False, "ghost": None, "ticks": None, "gems": None}
    replay = read_run(link)
    end = replay_to_end(replay)
    if not end.done or end.ticks != len(replay.keys):
        raise RecordError("quest.run_unfinished")
    # A run from before a campaign level was redrawn is raced in the level as it was.
    level_id = replay.level_id or ""
    in_campaign = level_id in levels() and campaign_spec(level_id).version == replay.spec.version
    level = level_id if in_campaign else write_level(replay.spec)
    return {
        "level": level,
        "in_campaign": in_campaign,
        "ghost": write_run(replay),
        "ticks": end.ticks,
        "gems": end.gems,
    }


def palette() -> Palette:
    blank = editor.checked("\n".join([*["#" + "." * 38 + "#"] * 17, "#..@" + "." * 32 + "O..#", *["#" * 40] * 2]))
    return {
        "groups": editor.brush_groups(),
        "max_columns": MAX_COLUMNS,
        "max_rows": MAX_ROWS,
        "max_title": MAX_TITLE,
        "max_hint": MAX_HINT,
        "max_timer": MAX_TIMER,
        "blank": blank,
    }


def check_drawing(*, drawing: Drawing) -> CheckedLevel:
    """After painting."""
    return editor.checked_drawing(drawing)


def check_text(*, text: str) -> CheckedLevel:
    """Level text or a campaign level's id. Text that cannot be drawn is refused with line and column."""
    return editor.checked(write_level(campaign_spec(text)) if text in levels() else text)


def check_jumps(*, text: str, cell: list[int]) -> JumpReach:
    """From a [column, row] of a level that need not be playable yet."""
    return jump_reach(build(editor.read_sheet(text)[0]), cell)


def _current_run() -> LiveRun:
    if _live_run is None:
        raise OptionError("quest.not_started")
    return _live_run
