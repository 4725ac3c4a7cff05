"""Levels as files and links, alone or in a pack.

A cleared level stands between code fences, with `cleared:` and its run below. Every release passes over what is outside
the fences, so an older one opens it as a plain level. A pack is `pack:` and its name, above several such blocks.
"""

from __future__ import annotations

import re
from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Final

from pygames.core.errors import RecordError
from pygames.core.link import Link, link_kind, read_link, write_link
from pygames.core.reading import MAX_BYTES, lines_of
from pygames.my_levels.finished_run import FinishedRun, ends_at_portal, read_finished_run, write_finished_run
from pygames.my_levels.saved import SavedLevel
from pygames.quest.editor import fault_of, read_sheet
from pygames.quest.level_text import MAX_TITLE, LevelError, check_playable, read_draft, write_level
from pygames.quest.physics import TICKS_PER_SECOND
from pygames.quest.replay import read_run

MAX_PACK_LEVELS: Final = 50
MAX_PACK_MINUTES: Final = 60
LINK_KINDS: Final = ("level", "pack", "run")

_FORMAT: Final = 1
_FENCE: Final = "```"


def level_file(level: SavedLevel) -> str:
    sheet = level.sheet
    if level.fault and not fault_of(level.spec, is_new=False):
        # With its first line, `format:`, it would be imported as a file from before the limit on crowds.
        sheet = sheet.partition("\n")[2]
    return _block(sheet, level.cleared) if level.cleared else sheet


def level_link(level: SavedLevel, base_url: str) -> str:
    text = _ready_text(level)
    payload = _block(text, level.cleared) if level.cleared else text
    return write_link(base_url, Link("level", _FORMAT, payload.encode()))


def pack_file(name: str, levels: Sequence[SavedLevel]) -> str:
    name = _pack_name(name)
    _check_count(len(levels))
    _check_runs([level.cleared for level in levels])
    text = "\n".join([f"pack: {name}\n", *(_block(_ready_text(level), level.cleared) for level in levels)])
    if len(text.encode()) > MAX_BYTES:
        raise RecordError("my_levels.pack_bytes")
    return text


def pack_link(file: str, base_url: str) -> str:
    return write_link(base_url, Link("pack", _FORMAT, file.encode()))


def read_shared(text: str, as_own: bool, may_be_old: bool) -> Generator[float | None, None, list[SavedLevel]]:
    """The levels in a file or link, each with its run only if that ends at the portal. Those of a pack are received
    ones, even `as_own`. What `may_be_old` is not held to limits that earlier releases did not have."""
    claims = yield from _read_text_or_link(text, as_own)
    if may_be_old:
        claims = [replace(level, old_version=level.spec.version) if level.fault else level for level in claims]
    _check_runs([level.sent_run for level in claims])
    total, played = sum(level.sent_run.ticks for level in claims if level.sent_run), 0
    levels = []
    for level in claims:
        run = level.sent_run if level.fault is None else None
        if run:
            playing = ends_at_portal(level.spec, run)
            try:
                while True:
                    next(playing)
                    played += 1
                    yield played / total
            except StopIteration as end:
                run = run if end.value else None
        levels.append(replace(level, sent_run=run) if level.received else replace(level, sent_run=None, own_run=run))
    return levels


def _read_text_or_link(text: str, as_own: bool) -> Generator[None, None, list[SavedLevel]]:
    try:
        return (yield from _read_text(text, as_own))
    except RecordError:
        # Tiles come first, since a row such as `#rgb1-` has the shape of a link.
        if (kind := link_kind(text)) not in LINK_KINDS:
            raise
    if kind != "run":
        return (yield from _read_text(read_link(text, kind, _FORMAT).payload.decode(errors="replace"), as_own))
    replay = read_run(text)
    if replay.level_id and not as_own:
        return []
    run = FinishedRun(replay.spec.version, replay.physics.version, replay.keys)
    return [SavedLevel(replay.spec, replay.spec.columns, received=not as_own, sent_run=run)]


def _read_text(text: str, as_own: bool) -> Generator[None, None, list[SavedLevel]]:
    lines = lines_of(text)
    fences = [index for index, line in enumerate(lines) if line.lstrip().startswith(_FENCE)]
    heading = re.search(r"(?im)^[ \t]*pack[ \t]*:(.*)", "\n".join(lines[: fences[0]])) if fences else None
    if not heading:
        return [_claim(text, lines[fences[1] + 1 :] if len(fences) > 1 else [], not as_own, None)]
    name = _pack_name(heading[1])
    if len(fences) % 2:
        raise RecordError("my_levels.pack_cut", n=len(fences) // 2 + 1)
    _check_count(len(fences) // 2)
    levels = []
    for first, last, following in zip(fences[::2], fences[1::2], [*fences[2::2], len(lines)], strict=True):
        try:
            levels.append(_claim("\n".join(lines[first : last + 1]), lines[last + 1 : following], True, name))
        except LevelError as error:
            raise LevelError(first + error.line, error.column, error.cause) from None
        yield
    return levels


def _claim(text: str, below: list[str], received: bool, pack: str | None) -> SavedLevel:
    """A level with the run that it claims, unchecked."""
    spec, columns = read_sheet(text)
    if received:
        check_playable(*read_draft(text))
    after = "\n".join(below)
    cleared = re.search(r"(?im)^[ \t]*cleared[ \t]*:", after)
    run = read_finished_run(after[cleared.end() :], spec.version) if cleared else None
    return SavedLevel(spec, spec.columns if received else columns, received=received, pack=pack, sent_run=run)


def _block(text: str, run: FinishedRun | None) -> str:
    return f"{_FENCE}\n{text}{_FENCE}\n" + (f"cleared: {write_finished_run(run)}\n" if run else "")


def _ready_text(level: SavedLevel) -> str:
    if fault := level.fault:
        raise RecordError("my_levels.not_ready", cause=fault["message"])
    return write_level(level.spec)


def _pack_name(text: str) -> str:
    name = " ".join(text.encode(errors="replace").decode().split())
    if len(name) > MAX_TITLE:
        raise RecordError("my_levels.pack_name", most=MAX_TITLE)
    return name


def _check_count(levels: int) -> None:
    if not 1 <= levels <= MAX_PACK_LEVELS:
        raise RecordError("my_levels.pack_size", most=MAX_PACK_LEVELS)


def _check_runs(runs: Sequence[FinishedRun | None]) -> None:
    if sum(run.ticks for run in runs if run) > MAX_PACK_MINUTES * 60 * TICKS_PER_SECOND:
        raise RecordError("my_levels.pack_runs", minutes=MAX_PACK_MINUTES)
