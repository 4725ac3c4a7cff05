"""The world map: which levels a player's progress has opened."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import pairwise
from typing import Final, TypedDict

from pygames.core.texts import Message, message
from pygames.quest import campaign
from pygames.quest.campaign import FINALE, WORLDS, campaign_spec, title_of
from pygames.quest.level_text import Theme
from pygames.quest.medals import Medal, MedalTimes, is_at_least, medal_for, medal_times
from pygames.quest.progress import Progress, gems_in

REMIX_GATES: Final[tuple[tuple[str, int, Medal], ...]] = (("A", 3, "bronze"), ("B", 4, "silver"))
"""For a world's two remixes: the letter, and how many medals of its other levels open it, at least how good."""


class MapLevel(TypedDict):
    id: str
    label: str
    """Such as "2-3", or "2-★" for a secret level, "2-A" for a remix and "∞" for the finale."""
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
    medal: Medal | None
    """That `best` has earned."""
    times: MedalTimes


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
    remixes: list[MapLevel]


class WorldMap(TypedDict):
    worlds: list[MapWorld]
    finale: MapLevel
    gems: int
    total_gems: int
    next: str | None
    """The first level that is open and not done: on the path up to the finale, or else secret, or else a remix."""
    complete: bool
    """The last level of the last world is done."""


def world_map(progress: Progress) -> WorldMap:
    def gems_from(level_ids: Iterable[str]) -> int:
        return sum(len(gems_in(progress, level_id)) for level_id in level_ids)

    gems = gems_from(campaign.levels())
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
        remixes: list[MapLevel] = []
        for level_id, (letter, count, least) in zip(world.remixes, REMIX_GATES, strict=True):
            missing = count - sum(is_at_least(level["medal"], least) for level in (*levels, *remixes))
            locked = message("quest.silver_gate" if least == "silver" else "quest.medal_gate", n=missing)
            locked = locked if missing > 0 else None
            remixes.append(_map_level(progress, level_id, f"{number}-{letter}", False, locked))
        worlds.append(
            {
                "theme": world.theme,
                "name": world.name,
                "gate": world.gate,
                "open": levels[0]["open"],
                "levels": levels,
                "run_locked": None if progress.keys() >= set(world.levels) else message("quest.finish_world"),
                "remixes": remixes,
            }
        )
    last = worlds[-1]["levels"][-2]
    locked = None if last["done"] else message("quest.finish_first", level=last["label"])
    finale = _map_level(progress, FINALE, "∞", False, locked)
    every = _in_order(worlds, finale)
    waiting = [level for level in every if level["open"] and not level["done"]]
    return {
        "worlds": worlds,
        "finale": finale,
        "gems": gems,
        "total_gems": sum(level["gems"] for level in every),
        "next": waiting[0]["id"] if waiting else None,
        "complete": last["done"],
    }


def map_levels(progress: Progress) -> dict[str, MapLevel]:
    whole = world_map(progress)
    return {level["id"]: level for level in _in_order(whole["worlds"], whole["finale"])}


def open_levels(progress: Progress) -> list[str]:
    return [level_id for level_id, level in map_levels(progress).items() if level["open"]]


def _in_order(worlds: list[MapWorld], finale: MapLevel) -> list[MapLevel]:
    return [
        *(level for world in worlds for level in world["levels"][:-1]),
        finale,
        *(world["levels"][-1] for world in worlds),
        *(level for world in worlds for level in world["remixes"]),
    ]


def level_after(progress: Progress, level_id: str) -> str | None:
    """The next on the path, also if it is done already. Where that is closed or there is none, the map's next."""
    path = [*(each for world in WORLDS for each in world.levels), FINALE]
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
        "medal": medal_for(level_id, record.ticks) if record else None,
        "times": medal_times(level_id),
    }
