"""The characters of the level text, and the numbering of the cells that they stand in."""

from __future__ import annotations

from typing import Final, Literal, NamedTuple

TileKind = Literal[
    "air", "wall", "false_wall", "start", "portal", "gem", "checkpoint", "spikes", "ladder", "ledge", "spring",
    "crumble", "crate", "switch", "door", "bridge", "timer", "plate", "lift", "rail_across", "rail_down",
    "gravity_up", "gravity_down", "beetle", "hedgehog", "bat", "wasp", "frog", "flame", "cannon_left", "cannon_right",
]  # fmt: skip

COLOURS: Final = 3


class Tile(NamedTuple):
    kind: TileKind
    colour: int = 0
    """Red 1, green 2 or blue 4, so that a set of colours is a sum. Everything of one colour is wired together."""


def _in_each_colour(kind: TileKind, characters: str) -> dict[str, Tile]:
    return {character: Tile(kind, 1 << index) for index, character in enumerate(characters)}


TILES: Final[dict[str, Tile]] = {
    ".": Tile("air"),
    "#": Tile("wall"),
    "@": Tile("start"),
    "O": Tile("portal"),
    "*": Tile("gem"),
    "C": Tile("checkpoint"),
    "^": Tile("spikes"),
    "H": Tile("ladder"),
    "-": Tile("ledge"),
    "s": Tile("spring"),
    "+": Tile("false_wall"),
    "%": Tile("crumble"),
    "x": Tile("crate"),
    "=": Tile("lift"),
    "~": Tile("rail_across"),
    "|": Tile("rail_down"),
    "u": Tile("gravity_up"),
    "d": Tile("gravity_down"),
    **_in_each_colour("switch", "rgb"),
    **_in_each_colour("door", "RGB"),
    **_in_each_colour("bridge", "123"),
    **_in_each_colour("timer", "456"),
    **_in_each_colour("plate", "789"),
    "e": Tile("beetle"),
    "h": Tile("hedgehog"),
    "v": Tile("bat"),
    "w": Tile("wasp"),
    "f": Tile("frog"),
    "!": Tile("flame"),
    "{": Tile("cannon_left"),
    "}": Tile("cannon_right"),
}
AIR: Final = TILES["."]
WALL: Final = TILES["#"]

WALLS: Final = frozenset({"wall", "cannon_left", "cannon_right"})
BLOCKS: Final = WALLS | {"door", "bridge", "crumble"}
"""What is solid at least some of the time."""

# A cell is one integer, row * ROW_STRIDE + column. No fall drifts far enough sideways to reach the next row.
ROW_STRIDE: Final = 4096


def cell_at(column: int, row: int) -> int:
    return row * ROW_STRIDE + column


def column_and_row(cell: int) -> tuple[int, int]:
    row, column = divmod(cell + ROW_STRIDE // 4, ROW_STRIDE)
    return column - ROW_STRIDE // 4, row
