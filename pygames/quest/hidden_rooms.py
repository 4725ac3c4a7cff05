"""Hidden rooms: what lies behind false walls looks like wall until the player goes in. No rule depends on this."""

from __future__ import annotations

from collections.abc import Callable

from pygames.quest.level import Level
from pygames.quest.tiles import AIR, ROW_STRIDE, WALLS, column_and_row


def hidden_rooms(level: Level) -> dict[int, int]:
    """The number of the hidden room that a cell belongs to: false walls, and all that only they lead to."""
    false_walls = [cell for cell, tile in level.grid.items() if tile.kind == "false_wall"]
    if not false_walls:
        return {}
    columns, rows = level.spec.columns, len(level.spec.rows)

    def passable(cell: int, margin: int) -> bool:
        column, row = column_and_row(cell)
        inside = -margin <= column < columns + margin and -margin <= row < rows + margin
        return inside and level.grid.get(cell, AIR).kind not in WALLS

    in_sight = flood(level.start, lambda cell: passable(cell, 1) and level.grid.get(cell, AIR).kind != "false_wall")
    rooms: dict[int, int] = {}
    number = 0
    for entrance in false_walls:
        if entrance not in rooms:
            rooms |= dict.fromkeys(flood(entrance, lambda cell: cell not in in_sight and passable(cell, 0)), number)
            number += 1
    return rooms


def flood(first: int, allowed: Callable[[int], bool]) -> set[int]:
    reached, edge = {first}, [first]
    while edge:
        cell = edge.pop()
        for neighbour in (cell - 1, cell + 1, cell - ROW_STRIDE, cell + ROW_STRIDE):
            if neighbour not in reached and allowed(neighbour):
                reached.add(neighbour)
                edge.append(neighbour)
    return reached
