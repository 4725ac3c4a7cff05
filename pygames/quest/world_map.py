"""The world map: which levels a player's progress has opened."""

from __future__ import annotations

from itertools import pairwise
from typing import TypedDict

from pygames.core.texts import Message, message
from pygames.quest.campaign import WORLDS, campaign_spec, title_of
from pygames.quest.level_text import Theme
from pygames.quest.progress import Progress, gems_in


class MapLevel(TypedDict):
    id: str
    label: str
    """Such as "2-3", or "2-★" for a secret level."""
    title: Message
    secret: bool
    open: bool
    locked: Message | None
    """What it takes to open it."""
    done: bool
    gems: int
    taken: list[int]
    """The numbers of the gems collected in finished runs."""
    best: int | None
    """In ticks, at 60 a second."""


class MapWorld(TypedDict):
    theme: Theme
    name: Message
    gate: int
    """The gems needed to enter."""
    open: bool
    levels: list[MapLevel]
    """In the order of the path. The last is the secret one, off the path."""
    run_locked: Message | None
    """What it takes to run through the whole path on one clock."""


class WorldMap(TypedDict):
    worlds: list[MapWorld]
    gems: int
    total_gems: int
    next: str | None
    """The first level that is open and not done."""
    complete: bool
    """The last level of the last world is done."""


def world_map(progress: Progress) -> WorldMap:
    def gems_from(level_ids: tuple[str, ...]) -> int:
        return sum(len(gems_in(progress, level_id)) for level_id in level_ids)

    gems = sum(gems_from((*world.levels, world.secret)) for world in WORLDS)
    worlds: list[MapWorld] = []
    previous = None
    for number, world in enumerate(WORLDS, 1):
        levels = []
        for index, level_id in enumerate(world.levels):
            locked = None
            if previous is not None and previous["id"] not in progress:
                locked = message("quest.finish_first", level=previous["label"])
            if index == 0 and gems < world.gate:
                locked = message("quest.gate", n=world.gate - gems)
            previous = _map_level(progress, level_id, f"{number}-{index + 1}", False, locked)
            levels.append(previous)
        missing = world.secret_gate - gems_from(world.levels)
        locked = message("quest.secret_gate", n=missing) if missing > 0 else None
        levels.append(_map_level(progress, world.secret, f"{number}-★", True, locked))
        worlds.append(
            {
                "theme": world.theme,
                "name": world.name,
                "gate": world.gate,
                "open": levels[0]["open"],
                "levels": levels,
                "run_locked": None if progress.keys() >= set(world.levels) else message("quest.finish_world"),
            }
        )
    every = [level for world in worlds for level in world["levels"]]
    waiting = sorted(
        (level for level in every if level["open"] and not level["done"]), key=lambda level: level["secret"]
    )
    return {
        "worlds": worlds,
        "gems": gems,
        "total_gems": sum(level["gems"] for level in every),
        "next": waiting[0]["id"] if waiting else None,
        "complete": WORLDS[-1].levels[-1] in progress,
    }


def open_levels(progress: Progress) -> list[str]:
    return [level["id"] for world in world_map(progress)["worlds"] for level in world["levels"] if level["open"]]


def level_after(progress: Progress, level_id: str) -> str | None:
    """The next on the path, also if it is done already. Where that is closed or there is none, the map's next."""
    path = [each for world in WORLDS for each in world.levels]
    following = dict(pairwise(path)).get(level_id)
    return following if following in open_levels(progress) else world_map(progress)["next"]


def _map_level(progress: Progress, level_id: str, label: str, secret: bool, locked: Message | None) -> MapLevel:
    spec, record = campaign_spec(level_id), progress.get(level_id)
    return {
        "id": level_id,
        "label": label,
        "title": title_of(level_id),
        "secret": secret,
        "open": record is not None or locked is None,
        "locked": None if record else locked,
        "done": record is not None,
        "gems": spec.gems,
        "taken": gems_in(progress, level_id),
        "best": record.ticks if record else None,
    }
