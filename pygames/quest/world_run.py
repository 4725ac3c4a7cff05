"""A run through all the levels on a world's path, and the best one as it is stored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, TypedDict

from pygames.core.collection import Collection
from pygames.core.errors import OptionError, RecordError
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import excerpt, message
from pygames.quest.campaign import WORLDS, World, campaign_spec
from pygames.quest.progress import version_of

FORMAT: Final = 1
_WHAT: Final = message("quest.world_run")


class _Split(TypedDict):
    level: str
    version: str
    ticks: int


class _StoredRun(TypedDict):
    splits: list[_Split]


class WorldRunEntry(TypedDict):
    text: str
    ticks: int


def world_of(theme: str) -> World:
    for world in WORLDS:
        if world.theme == theme:
            return world
    raise OptionError("quest.unknown_world", world=excerpt(theme))


def best_ticks(world: World, stored: str | None) -> list[int] | None:
    """For each level, in the stored run. A run from before one of them was redrawn is none to compare with."""
    splits = [] if stored is None else _read(stored)
    return [split["ticks"] for split in splits] if _is_run_of(world, splits) else None


def with_run(world: World, stored: str | None, ticks: Sequence[int]) -> WorldRunEntry:
    """The better of the stored run and one with these times for its levels."""
    if len(ticks) != len(world.levels) or min(ticks) <= 0:
        raise OptionError("quest.not_finished")
    splits = [
        _Split(level=level_id, version=version_of(campaign_spec(level_id)), ticks=time)
        for level_id, time in zip(world.levels, ticks, strict=True)
    ]
    text = write_stored(FORMAT, splits=splits)
    if stored is not None and best_ticks(world, stored):
        text = _better(stored, text)
    return {"text": text, "ticks": _total(text)}


def _read(text: str) -> list[_Split]:
    splits = read_stored(text, _WHAT, FORMAT, _StoredRun)["splits"]
    if min((split["ticks"] for split in splits), default=0) <= 0:
        raise RecordError("core.stored_damaged", what=_WHAT)
    return splits


def _total(text: str) -> int:
    return sum(split["ticks"] for split in _read(text))


def _is_run_of(world: World, splits: Sequence[_Split]) -> bool:
    return tuple(split["level"] for split in splits) == world.levels and all(
        split["version"] == version_of(campaign_spec(split["level"])) for split in splits
    )


def _better(own: str, other: str) -> str:
    return min(own, other, key=lambda text: (not any(_is_run_of(w, _read(text)) for w in WORLDS), _total(text)))


WORLD_RUNS: Final = Collection(
    "world-run", summary=lambda text: {"ticks": _total(text)}, merge=_better, counted="quest.counted_world_runs"
)
