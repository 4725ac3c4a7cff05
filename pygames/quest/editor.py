"""What the level editor paints with, and how its drawing becomes level text and back."""

from __future__ import annotations

from dataclasses import replace
from typing import Final, TypedDict

from pygames.core.errors import RecordError
from pygames.core.texts import Message, message
from pygames.quest.frame import Sprite, sprites_at_start
from pygames.quest.layout import LevelLayout, layout_of
from pygames.quest.level import build
from pygames.quest.level_text import (
    MAX_TILES,
    LevelError,
    LevelSpec,
    Theme,
    check_playable,
    check_uncrowded,
    drawn_columns,
    read_draft,
    write_level,
)
from pygames.quest.tiles import TILES, TileKind
from pygames.quest.wiring import Circuit, circuits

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
_GROUPS: Final = (
    (message("quest.group_ground"), ".#-H%+"),
    (message("quest.group_course"), "@O*C"),
    (message("quest.group_moving"), "sx=~|ud"),
    (message("quest.group_creatures"), "ehvwf"),
    (message("quest.group_traps"), "^!{}"),
    (message("quest.group_red"), "r47R1"),
    (message("quest.group_green"), "g58G2"),
    (message("quest.group_blue"), "b69B3"),
)


class Brush(TypedDict):
    character: str
    kind: TileKind
    colour: int
    name: Message


class BrushGroup(TypedDict):
    name: Message
    brushes: list[Brush]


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
    cell: list[int] | None
    """[column, row] in the drawing. What is missing has no cell."""


class CheckedLevel(TypedDict):
    text: str
    """To store, export and start. It is as wide as the drawing."""
    drawing: Drawing
    layout: LevelLayout
    sprites: list[Sprite]
    """Every creature, crate and lift, where a run finds it."""
    circuits: list[Circuit]
    fault: DrawingFault | None
    """Why it cannot be played yet."""


def brush_groups() -> list[BrushGroup]:
    def brush(character: str) -> Brush:
        kind, colour = TILES[character]
        name = message("quest.coloured", tile=_NAMES[kind], colour=_COLOURS[colour]) if colour else _NAMES[kind]
        return {"character": character, "kind": kind, "colour": colour, "name": name}

    return [{"name": name, "brushes": list(map(brush, characters))} for name, characters in _GROUPS]


def checked_drawing(drawing: Drawing) -> CheckedLevel:
    """A drawing beyond the limits is refused by its cell, since its author has seen no text."""
    rows = tuple(drawing["rows"])
    if sum(map(len, rows)) > MAX_TILES:
        raise RecordError("quest.too_many_tiles", most=MAX_TILES)
    words = (
        " ".join(text.split()) for text in (drawing["title"], drawing["title_de"], drawing["hint"], drawing["hint_de"])
    )
    title, title_de, hint, hint_de = words
    text = write_level(LevelSpec(rows, title, title_de, hint, hint_de, drawing["theme"], drawing["timer"]))
    try:
        return checked(text)
    except LevelError as error:
        row = error.line - (text.count("\n") - len(rows))
        if row < 1:
            raise RecordError("quest.fault_in_words", cause=error.cause) from None
        raise RecordError("quest.fault_in_cell", column=error.column, row=row, cause=error.cause) from None


def read_sheet(text: str) -> tuple[LevelSpec, int]:
    """A level that need not be playable yet, and its width with the empty columns."""
    spec, first_line = read_draft(text)
    if not spec.rows:
        raise RecordError("quest.empty")
    return spec, drawn_columns(text, spec, first_line)


def write_sheet(spec: LevelSpec, columns: int) -> str:
    return write_level(replace(spec, rows=tuple(row.ljust(columns, ".") for row in spec.rows)))


def fault_of(spec: LevelSpec, is_new: bool = True) -> DrawingFault | None:
    """Why a level cannot be played or shared yet. Only a new one is held to the limit on crowds."""
    try:
        check_playable(spec, first_line=1)
        if is_new:
            check_uncrowded(spec, first_line=1)
    except LevelError as error:
        if error.cause["key"] in ("quest.no_start", "quest.no_portal"):
            return {"message": error.cause, "cell": None}
        named = message("quest.fault_in_cell", column=error.column, row=error.line, cause=error.cause)
        return {"message": named, "cell": [error.column - 1, error.line - 1]}
    return None


def checked(text: str) -> CheckedLevel:
    spec, columns = read_sheet(text)
    level = build(spec)
    drawing: Drawing = {
        "title": spec.title,
        "title_de": spec.title_de,
        "hint": spec.hint,
        "hint_de": spec.hint_de,
        "theme": spec.theme,
        "timer": spec.timer,
        "rows": [row.ljust(columns, ".") for row in spec.rows],
    }
    return {
        "text": write_sheet(spec, columns),
        "drawing": drawing,
        "layout": layout_of(level),
        "sprites": sprites_at_start(level),
        "circuits": circuits(level),
        "fault": fault_of(spec),
    }
