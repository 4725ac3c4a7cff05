"""What is wired to what, for the editor to show."""

from __future__ import annotations

from typing import TypedDict

from pygames.quest.hidden_rooms import flood
from pygames.quest.level import Level
from pygames.quest.tiles import Tile, column_and_row


class WiredPart(TypedDict):
    """The box around touching tiles of one kind, such as a door three tiles high."""

    column: int
    row: int
    columns: int
    rows: int


class Circuit(TypedDict):
    """Each control works each block."""

    colour: int
    controls: list[WiredPart]
    """Switches, timed switches and plates."""
    blocks: list[WiredPart]
    """Doors and bridges."""


def circuits(level: Level) -> list[Circuit]:
    cells_by_tile: dict[Tile, set[int]] = {}
    for cell, tile in level.grid.items():
        if tile.colour:
            cells_by_tile.setdefault(tile, set()).add(cell)
    found: dict[int, Circuit] = {}
    for (kind, colour), cells in cells_by_tile.items():
        circuit = found.setdefault(colour, {"colour": colour, "controls": [], "blocks": []})
        (circuit["blocks"] if kind in ("door", "bridge") else circuit["controls"]).extend(_parts(cells))
    return list(found.values())


def _parts(cells: set[int]) -> list[WiredPart]:
    parts: list[WiredPart] = []
    seen: set[int] = set()
    for cell in sorted(cells):
        if cell not in seen:
            touching = flood(cell, cells.__contains__)
            seen |= touching
            columns, rows = zip(*map(column_and_row, touching), strict=True)
            left, top = min(columns), min(rows)
            parts.append({"column": left, "row": top, "columns": max(columns) - left + 1, "rows": max(rows) - top + 1})
    return parts
