"""What the level editor paints with, and how its drawing becomes level text and back."""

from __future__ import annotations

from typing import Final, TypedDict

from pygames.core.texts import Message, message
from pygames.quest.frame import Sprite, sprites_at_start
from pygames.quest.layout import LevelLayout, layout_of
from pygames.quest.level import build
from pygames.quest.level_text import LevelError, LevelSpec, Theme, check_playable, read_draft, write_level
from pygames.quest.tiles import TILES, TileKind

_NAMES: Final[dict[TileKind, Message]] = {
    "air": message("quest.tile_air"),
    "wall": message("quest.tile_wall"),
    "false_wall": message("quest.tile_false_wall"),
    "start": message("quest.tile_start"),
    "portal": message("quest.tile_portal"),
    "gem": message("quest.tile_gem"),
    "checkpoint": message("quest.tile_checkpoint"),
    "spikes": message("quest.tile_spikes"),
    "ladder": message("quest.tile_ladder"),
    "ledge": message("quest.tile_ledge"),
    "spring": message("quest.tile_spring"),
    "crumble": message("quest.tile_crumble"),
    "crate": message("quest.tile_crate"),
    "switch": message("quest.tile_switch"),
    "door": message("quest.tile_door"),
    "bridge": message("quest.tile_bridge"),
    "timer": message("quest.tile_timer"),
    "plate": message("quest.tile_plate"),
    "lift": message("quest.tile_lift"),
    "rail_across": message("quest.tile_rail_across"),
    "rail_down": message("quest.tile_rail_down"),
    "gravity_up": message("quest.tile_gravity_up"),
    "gravity_down": message("quest.tile_gravity_down"),
    "beetle": message("quest.tile_beetle"),
    "hedgehog": message("quest.tile_hedgehog"),
    "bat": message("quest.tile_bat"),
    "wasp": message("quest.tile_wasp"),
    "frog": message("quest.tile_frog"),
    "flame": message("quest.tile_flame"),
    "cannon_left": message("quest.tile_cannon_left"),
    "cannon_right": message("quest.tile_cannon_right"),
}
_COLOURS: Final = {1: message("quest.red"), 2: message("quest.green"), 4: message("quest.blue")}


class Brush(TypedDict):
    character: str
    kind: TileKind
    colour: int
    name: Message


class Drawing(TypedDict):
    """A level as the editor holds it."""

    title: str
    title_de: str
    hint: str
    hint_de: str
    theme: Theme
    timer: int
    """How many seconds a timed switch lasts."""
    rows: list[str]
    """A brush's character for each tile."""


class DrawingFault(TypedDict):
    message: Message
    """With the line and column of the text in it."""
    cause: Message
    """Without."""
    cell: list[int]
    """[column, row] in the drawing."""


class CheckedLevel(TypedDict):
    text: str
    """To store, export and start."""
    drawing: Drawing
    layout: LevelLayout
    sprites: list[Sprite]
    """Every creature, crate and lift, where a run finds it."""
    fault: DrawingFault | None
    """Why it cannot be played yet."""


def brushes() -> list[Brush]:
    def name(kind: TileKind, colour: int) -> Message:
        return message("quest.coloured", tile=_NAMES[kind], colour=_COLOURS[colour]) if colour else _NAMES[kind]

    return [
        {"character": character, "kind": kind, "colour": colour, "name": name(kind, colour)}
        for character, (kind, colour) in TILES.items()
    ]


def text_of(drawing: Drawing) -> str:
    words = (
        " ".join(text.split()) for text in (drawing["title"], drawing["title_de"], drawing["hint"], drawing["hint_de"])
    )
    title, title_de, hint, hint_de = words
    return write_level(
        LevelSpec(tuple(drawing["rows"]), title, title_de, hint, hint_de, drawing["theme"], drawing["timer"])
    )


def checked(text: str) -> CheckedLevel:
    spec, first_line = read_draft(text)
    fault: DrawingFault | None = None
    try:
        check_playable(spec, first_line)
    except LevelError as error:
        fault = {"message": error.message, "cause": error.cause, "cell": [error.column - 1, error.line - first_line]}
    level = build(spec)
    columns = max(1, spec.columns)
    drawing: Drawing = {
        "title": spec.title,
        "title_de": spec.title_de,
        "hint": spec.hint,
        "hint_de": spec.hint_de,
        "theme": spec.theme,
        "timer": spec.timer,
        "rows": [row.ljust(columns, ".") for row in spec.rows],
    }
    sprites = sprites_at_start(level)
    return {
        "text": write_level(spec),
        "drawing": drawing,
        "layout": layout_of(level),
        "sprites": sprites,
        "fault": fault,
    }
