"""What the page may ask about the levels that it keeps.

`saved` is the `text` of a stored entry, and `now` the time in milliseconds since 1970.
"""

from __future__ import annotations

import re
from collections.abc import Generator
from dataclasses import replace
from typing import TypedDict

from pygames.core.errors import GameError, RecordError
from pygames.core.link import link_kind
from pygames.core.reading import Upload, lines_of, text_of
from pygames.loading import load
from pygames.my_levels import sharing
from pygames.my_levels.finished_run import FinishedRun, fastest
from pygames.my_levels.old_drafts import from_draft
from pygames.my_levels.picture import LevelPicture, picture_of
from pygames.my_levels.saved import LevelEntry, SavedLevel, entry_of, merged, read_saved
from pygames.quest.campaign import campaign_spec, levels
from pygames.quest.editor import CheckedLevel, checked, read_sheet
from pygames.quest.level_text import write_level
from pygames.quest.physics import VERSIONS
from pygames.quest.replay import Replay, read_run, write_run
from pygames.search.job import Job

__all__ = [
    "add_run", "copy", "edit", "file", "link", "merge", "migrate", "pack", "picture", "play", "read", "read_pasted",
    "rename", "save",
]  # fmt: skip


class FoundLevel(TypedDict):
    id: str
    """The same whenever the same level comes."""
    entry: LevelEntry


class LevelToPlay(TypedDict):
    level: str
    ghost: str | None
    """Both for `quest.start`. The ghost is the faster of the time to beat and the player's best."""


class SharedPack(TypedDict):
    file: str
    link: str


def edit(*, saved: str) -> CheckedLevel:
    return checked(read_saved(saved).sheet)


def save(*, saved: str | None, level: str, now: int) -> LevelEntry:
    """The entry with this level text from the editor, or a new one."""
    spec, columns = read_sheet(level)
    before = SavedLevel(spec, columns) if saved is None else read_saved(saved)
    return entry_of(SavedLevel(spec, columns, now, own_run=before.own_run, old_version=before.old_version))


def rename(*, saved: str, title: str) -> LevelEntry:
    return entry_of(_titled(read_saved(saved), title))


def copy(*, saved: str, title: str | None, now: int) -> FoundLevel:
    """A level of the player's own, which is cleared if they have finished it themselves."""
    level = read_saved(saved)
    own = SavedLevel(level.spec, level.columns, now, own_run=level.best, old_version=level.old_version)
    return _found(own if title is None else _titled(own, title))


def picture(*, saved: str) -> LevelPicture:
    return picture_of(read_saved(saved).spec)


def play(*, saved: str) -> LevelToPlay:
    level = read_saved(saved)
    run = fastest(level.spec, level.sent_run, level.own_run)
    ghost = write_run(Replay(level.spec, None, VERSIONS[run.physics], run.keys)) if run else None
    return {"level": level.sheet, "ghost": ghost}


def add_run(*, saved: str, run: str) -> LevelEntry:
    """`run` is from `quest.finish`. It counts if it is the fastest, and the level has not been changed meanwhile."""
    level, replay = read_saved(saved), read_run(run)
    finished = FinishedRun(replay.spec.version, replay.physics.version, replay.keys)
    return entry_of(replace(level, own_run=fastest(level.spec, level.own_run, finished) or level.own_run))


def file(*, saved: str) -> str:
    return sharing.level_file(read_saved(saved))


def link(*, saved: str, base_url: str) -> str:
    return sharing.level_link(read_saved(saved), base_url)


def pack(*, name: str, saved: list[str], base_url: str) -> SharedPack:
    text = sharing.pack_file(name, list(map(read_saved, saved)))
    return {"file": text, "link": sharing.pack_link(text, base_url)}


def read(*, source: str | Upload, as_own: bool, now: int) -> Job[list[FoundLevel]]:
    """The levels in a text, file or link, with their runs checked. Also takes a campaign level's id."""
    return Job(_read(text_of(source), as_own, now, may_be_old=False))


def read_pasted(*, source: str | Upload, in_editor: bool, now: int) -> Job[list[FoundLevel]]:
    """The same, but with no levels for what has a screen of its own: a game, an invite or, on the list, any link."""
    return Job(_read_pasted(text_of(source), not isinstance(source, str), in_editor, now))


def merge(*, saved: str, other: str) -> LevelEntry | None:
    """None if both have to be kept."""
    both = merged(read_saved(saved), read_saved(other))
    return entry_of(both) if both else None


def migrate(*, draft: str, now: int) -> FoundLevel | None:
    """The level for an earlier release's draft. None if that is empty."""
    level = from_draft(draft)
    return _found(replace(level, changed=now)) if level else None


def _read(text: str, as_own: bool, now: int, may_be_old: bool) -> Generator[float | None, None, list[FoundLevel]]:
    text = write_level(campaign_spec(text)) if text in levels() else text
    shared = yield from sharing.read_shared(text, as_own, may_be_old)
    found = []
    for index, level in enumerate(shared):
        # The list has the newest first, and so a pack in its order.
        found.append(_found(replace(level, changed=now - index)))
        yield None
    return found


def _read_pasted(
    text: str, is_file: bool, in_editor: bool, now: int
) -> Generator[float | None, None, list[FoundLevel]]:
    kind = link_kind(text)
    has_start = re.search(r"(?m)^\S*@\S*\s*$", text) and "://" not in text
    if kind in sharing.LINK_KINDS and not in_editor and not has_start:
        return []
    # Every release writes `format:`. The editor's text has that line too, but there a level is being made.
    has_format = any(re.match(r"(?i)\s*format\s*:", line) for line in lines_of(text))
    may_be_old = (has_format and (is_file or not in_editor)) or (kind in sharing.LINK_KINDS and not has_start)
    try:
        return (yield from _read(text, True, now, may_be_old))
    except RecordError:
        if _is_game_or_bot(text) or (kind not in (None, *sharing.LINK_KINDS) and not has_start):
            return []
        raise


def _is_game_or_bot(text: str) -> bool:
    """A faulty record counts too, so that it is refused as a record."""
    if re.search(r"(?i)\[ *game\b|\bdef choose\b", text):
        return True
    try:
        load(text)
    except GameError:
        return False
    return True


def _titled(level: SavedLevel, title: str) -> SavedLevel:
    titled = replace(level.spec, title=" ".join(title.split()), title_de="")
    return replace(level, spec=read_sheet(write_level(titled))[0])


def _found(level: SavedLevel) -> FoundLevel:
    return {"id": level.content_id, "entry": entry_of(level)}
