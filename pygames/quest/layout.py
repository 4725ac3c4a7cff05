"""What the page needs to know about a level once: all that stays where it is."""

from __future__ import annotations

from typing import TypedDict

from pygames.core.texts import Message
from pygames.quest.campaign import hint_of, title_of
from pygames.quest.entities import Side, side_of
from pygames.quest.hidden_rooms import hidden_rooms
from pygames.quest.level import Level
from pygames.quest.level_text import Theme
from pygames.quest.tiles import TileKind, column_and_row

_MOVING = frozenset({"crate", "lift", "beetle", "hedgehog", "bat", "wasp", "frog"})


class Translations(TypedDict):
    """A level's own text in each language. It may be empty, and may come from anyone: show it as plain text."""

    en: str
    de: str


class LevelPiece(TypedDict):
    """A tile other than a wall. Portals and checkpoints reach one tile further, away from their side."""

    kind: TileKind
    column: int
    row: int
    colour: int
    """1 red, 2 green, 4 blue, or 0."""
    side: Side
    """What it is fixed to."""
    number: int
    """Of a gem, its number from 0; otherwise -1."""


class LevelLayout(TypedDict):
    """Tiles are 8 pixels square."""

    title: Message | Translations
    hint: Message | Translations
    """With `title`, a message in a campaign level and the author's own words in any other."""
    theme: Theme
    columns: int
    rows: int
    walls: list[str]
    """A string for each row, all of full length: `#` for a wall and `.` for anything else."""
    pieces: list[LevelPiece]
    """Without creatures, crates and lifts, which come with each frame. A lift or creature needs nothing drawn here."""
    hidden_rooms: list[list[list[int]]]
    """The [column, row] cells of each hidden room. Draw them as wall, over everything, until the room is found."""
    gems: int
    timer_ticks: int
    """How long a timed switch lasts."""


def translations(english: str, german: str) -> Translations:
    return {"en": english or german, "de": german or english}


def layout_of(level: Level, level_id: str | None = None, hidden: dict[int, int] | None = None) -> LevelLayout:
    spec = level.spec
    rooms: dict[int, list[list[int]]] = {}
    for cell, room in sorted((hidden_rooms(level) if hidden is None else hidden).items()):
        rooms.setdefault(room, []).append(list(column_and_row(cell)))
    pieces: list[LevelPiece] = []
    for cell, (kind, colour) in level.grid.items():
        if kind != "wall" and kind not in _MOVING:
            column, row = column_and_row(cell)
            side, number = side_of(level.grid, cell), level.gems.get(cell, -1)
            pieces.append(
                {"kind": kind, "column": column, "row": row, "colour": colour, "side": side, "number": number}
            )
    columns = spec.columns
    return {
        "title": title_of(level_id) if level_id else translations(spec.title, spec.title_de),
        "hint": hint_of(level_id) if level_id else translations(spec.hint, spec.hint_de),
        "theme": spec.theme,
        "columns": columns,
        "rows": len(spec.rows),
        "walls": ["".join(c if c == "#" else "." for c in row).ljust(columns, ".") for row in spec.rows],
        "pieces": pieces,
        "hidden_rooms": [rooms[number] for number in sorted(rooms)],
        "gems": len(level.gems),
        "timer_ticks": spec.timer * level.physics.timer_ticks,
    }
