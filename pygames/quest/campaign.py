"""The campaign: its worlds, the order of their levels, and the gems that each gate asks for."""

from __future__ import annotations

import os
import re
from functools import cache
from typing import Final, NamedTuple

from pygames.core.errors import OptionError
from pygames.core.reading import as_text, plain
from pygames.core.texts import Message, excerpt, message
from pygames.quest.key_encoding import read_key_lines
from pygames.quest.level_text import LevelSpec, Theme, read_level
from pygames.quest.run import KEY_TEXTS

FOLDER: Final = os.path.join(os.path.dirname(__file__), "levels")


class World(NamedTuple):
    """One of the four worlds."""

    theme: Theme
    name: Message
    gate: int
    """The gems needed to enter."""
    levels: tuple[str, ...]
    secret: str
    secret_gate: int
    """The gems needed for the secret level, from this world's other levels."""
    remixes: tuple[str, ...]
    """Hard levels that medals open."""


WORLDS: Final = (
    World(
        "meadow", message("quest.meadow"), 0,
        ("first-steps", "over-and-under", "spring-fever", "the-red-door", "second-thoughts", "the-old-oak"),
        "the-warren", 14, ("round-trip", "flip-flop"),
    ),
    World(
        "mine", message("quest.mine"), 7,
        ("heavy-lifting", "dead-weight", "loose-ground", "long-way-round", "trapdoors", "mother-lode"),
        "the-stockroom", 14, ("firm-ground", "hold-the-door"),
    ),
    World(
        "clockwork", message("quest.clockwork"), 17,
        ("all-aboard", "tick-tock", "crossfire", "wait-for-it", "connections", "the-clock-tower"),
        "overtime", 14, ("fire-walk", "through-train"),
    ),
    World(
        "sky", message("quest.sky"), 28,
        ("head-over-heels", "free-fall", "what-goes-up", "both-sides", "storm-front", "the-monad"),
        "no-ground", 14, ("skydive", "hourglass"),
    ),
)  # fmt: skip
FINALE: Final = "four-winds"
"""It follows the last level of the last world."""


def levels() -> list[str]:
    """The ids of the campaign's levels: each world's path and its secret level, then the remixes, then the finale."""
    paths = [level_id for world in WORLDS for level_id in (*world.levels, world.secret)]
    return [*paths, *(level_id for world in WORLDS for level_id in world.remixes), FINALE]


def title_of(level_id: str) -> Message:
    """From the catalogues, since a level's text has room for only two languages."""
    return message(f"campaign.{level_id}.title")


def hint_of(level_id: str) -> Message:
    return message(f"campaign.{level_id}.hint")


@cache
def campaign_spec(level_id: str) -> LevelSpec:
    return read_level(_read(level_id, "txt"))


def load_spec(level: str) -> LevelSpec:
    """A campaign level by its id, or a level by its text. One line of words can only be meant as an id."""
    text = plain(as_text(level))
    return campaign_spec(text) if re.fullmatch("[a-z0-9][a-z0-9_ -]*", text) else read_level(level)


def solution(level_id: str) -> list[str]:
    """The keys for each tick of a run that collects every gem of a campaign level and reaches its portal."""
    return [KEY_TEXTS[keys] for keys in read_key_lines(_read(plain(as_text(level_id)), "keys"))]


def gold_keys(level_id: str) -> bytes:
    """Of a fast run to the portal, which sets the times of the medals."""
    return read_key_lines(_read(level_id, "gold"))


def _read(level_id: str, extension: str) -> str:
    if level_id not in levels():
        raise OptionError("quest.unknown_level", level=excerpt(level_id))
    with open(os.path.join(FOLDER, f"{level_id}.{extension}"), encoding="utf-8") as file:
        return file.read()
