"""A level as the page stores it, in the collection `levels`."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Final, NotRequired, TypedDict

from pygames.core.collection import Collection
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.my_levels.finished_run import FinishedRun, fastest, read_finished_run, write_finished_run
from pygames.quest.editor import DrawingFault, fault_of, read_sheet, write_sheet
from pygames.quest.layout import Translations, translations
from pygames.quest.level_text import LevelSpec, Theme

FORMAT: Final = 1


@dataclass(frozen=True, slots=True)
class SavedLevel:
    spec: LevelSpec
    columns: int
    """With the empty ones at the right."""
    changed: int = 0
    """When it was last edited or received, in milliseconds since 1970."""
    received: bool = False
    pack: str | None = None
    """The name of the pack that it came in."""
    sent_run: FinishedRun | None = None
    """The run that it was received with, which has been checked."""
    own_run: FinishedRun | None = None
    """The player's fastest. It outlasts a change of the level, so that undoing the change makes it count again."""
    old_version: str | None = None
    """Of a draft, file or link from an earlier release, which is not held to later limits until it is changed."""
    earlier_packs: dict[str, int] = field(default_factory=dict)
    """The other packs that it came in, each with what `changed` was then, which is its place there."""

    @property
    def fault(self) -> DrawingFault | None:
        return fault_of(self.spec, is_new=not self.received and self.spec.version != self.old_version)

    @property
    def cleared(self) -> FinishedRun | None:
        """The time to beat."""
        return fastest(self.spec, self.sent_run if self.received else self.own_run)

    @property
    def best(self) -> FinishedRun | None:
        return fastest(self.spec, self.own_run)

    @property
    def sheet(self) -> str:
        return write_sheet(self.spec, self.columns)

    @property
    def content_id(self) -> str:
        """For a level that comes from outside, so that it is known when it comes again."""
        return sha256(f"{self.received}{self.sheet}".encode()).hexdigest()[:12]


class LevelSummary(TypedDict):
    title: Translations
    theme: Theme
    changed: int
    received: bool
    pack: str | None
    earlier_packs: dict[str, int]
    playable: bool
    cleared: int | None
    """The ticks of the time to beat."""
    best: int | None


class LevelEntry(LevelSummary):
    text: str


class _StoredRun(TypedDict):
    version: str
    run: str


class _Stored(TypedDict):
    level: str
    changed: int
    received: bool
    pack: str | None
    sent_run: _StoredRun | None
    own_run: _StoredRun | None
    old_version: NotRequired[str | None]
    earlier_packs: NotRequired[dict[str, int]]


def write_saved(level: SavedLevel) -> str:
    def stored(run: FinishedRun | None) -> _StoredRun | None:
        return {"version": run.level_version, "run": write_finished_run(run)} if run else None

    return write_stored(
        FORMAT,
        level=level.sheet,
        changed=level.changed,
        received=level.received,
        pack=level.pack,
        sent_run=stored(level.sent_run),
        own_run=stored(level.own_run),
        old_version=level.old_version,
        earlier_packs=level.earlier_packs,
    )


def read_saved(text: str) -> SavedLevel:
    stored = read_stored(text, message("my_levels.level"), FORMAT, _Stored)
    sent_run, own_run = (
        read_finished_run(run["run"], run["version"]) if run else None
        for run in (stored["sent_run"], stored["own_run"])
    )
    spec, columns = read_sheet(stored["level"])
    return SavedLevel(
        spec,
        columns,
        stored["changed"],
        stored["received"],
        stored["pack"],
        sent_run,
        own_run,
        stored.get("old_version"),
        stored.get("earlier_packs", {}),
    )


def summary_of(level: SavedLevel) -> LevelSummary:
    spec, cleared, best = level.spec, level.cleared, level.best
    return {
        "title": translations(spec.title, spec.title_de),
        "theme": spec.theme,
        "changed": level.changed,
        "received": level.received,
        "pack": level.pack,
        "earlier_packs": level.earlier_packs,
        "playable": level.fault is None,
        "cleared": cleared.ticks if cleared else None,
        "best": best.ticks if best else None,
    }


def entry_of(level: SavedLevel) -> LevelEntry:
    return {**summary_of(level), "text": write_saved(level)}


def merged(own: SavedLevel, other: SavedLevel) -> SavedLevel | None:
    """One level with the faster runs of both, or None if they differ in anything that somebody made."""
    # A received level cannot be edited, so it is the same under any name.
    comparable = replace(other.spec, title=own.spec.title, title_de=own.spec.title_de) if own.received else other.spec
    if (own.spec, own.received) != (comparable, other.received):
        return None
    # A level keeps its place in a pack when it comes again alone.
    placed = max(own, other, key=lambda level: (level.pack is not None, level.changed))
    places = [place for level in (own, other) for place in (*level.earlier_packs.items(), (level.pack, level.changed))]
    places.sort(key=lambda place: place[1])
    return replace(
        own,
        changed=placed.changed,
        pack=placed.pack,
        earlier_packs={pack: came for pack, came in places if pack is not None and pack != placed.pack},
        sent_run=fastest(own.spec, own.sent_run, other.sent_run),
        own_run=fastest(own.spec, own.own_run, other.own_run) or own.own_run,
        old_version=own.old_version or other.old_version,
    )


def _merge_texts(own: str, imported: str) -> str | None:
    both = merged(read_saved(own), read_saved(imported))
    return write_saved(both) if both else None


LEVELS: Final = Collection("levels", lambda text: summary_of(read_saved(text)), _merge_texts, "my_levels.counted")
