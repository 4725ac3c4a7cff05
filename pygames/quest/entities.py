"""Entities: the tiles that act on contact or move by themselves.

An entity's position depends on the clock alone. So entities have no state, and a tick asks only those near the player.
All periods are the beat times a power of two, which keeps a level in rhythm.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final, Literal

from pygames.quest.physics import PIXEL, TILE
from pygames.quest.tiles import AIR, BLOCKS, ROW_STRIDE, WALLS, Tile, TileKind, column_and_row

BEAT: Final = 120
HOP_TICKS: Final = 56
FLAME_TICKS: Final = 44
RIPPLE_TICKS: Final = 7  # flames and frogs act this much later for each column, so that a row of them makes a wave
DART_SPEED: Final = 5 * PIXEL // 4

# How far each goes, in tiles. Creatures go that far to either side of where they are drawn.
WALK_REACH: Final = 5
FLIGHT_REACH: Final = 3
HOP_REACH: Final = 4
DART_REACH: Final = 18
RAIL_REACH: Final = 40
MAX_LIFT_WIDTH: Final = 8

STOMPABLE: Final = frozenset({"beetle", "bat", "frog"})
"""The creatures that can be jumped on."""

Side = Literal["floor", "ceiling", "left", "right"]
Motion = Literal["still", "patrol", "hop", "shot", "pulse"]


@dataclass(frozen=True, slots=True)
class Entity:
    kind: TileKind
    cell: int
    x: int
    y: int
    width: int
    height: int
    colour: int = 0
    side: Side = "floor"
    motion: Motion = "still"
    across: int = 0
    down: int = 0
    """With `across`, the way from (x, y) to the far end of its path."""
    period: int = 1
    phase: int = 0
    rest: int = 0
    """How long it waits at each end."""

    def beat(self, clock: int) -> int:
        return (clock + self.phase) % self.period

    def present(self, clock: int) -> bool:
        """A flame burns, and a dart flies, for only a part of the period."""
        if self.motion == "pulse":
            return self.beat(clock) < FLAME_TICKS
        return self.motion != "shot" or self.beat(clock) * DART_SPEED < abs(self.across)

    def faces_back(self, clock: int) -> bool:
        """To the left, or on the way back along its path."""
        return self.across < 0 or (self.motion == "patrol" and (clock + self.phase) % self.period * 2 >= self.period)

    def place(self, clock: int) -> tuple[int, int]:
        beat = (clock + self.phase) % self.period
        if self.motion == "patrol":
            half = self.period // 2
            whole = half - self.rest
            part = max(0, beat % half - self.rest)
            if beat >= half:
                part = whole - part
            return self.x + self.across * part // whole, self.y + self.down * part // whole
        if self.motion == "hop" and beat < HOP_TICKS:
            return self.x, self.y + self.down * 4 * beat * (HOP_TICKS - beat) // HOP_TICKS**2
        if self.motion == "shot":
            return self.x + beat * (DART_SPEED if self.across > 0 else -DART_SPEED), self.y
        return self.x, self.y


Grid = Mapping[int, Tile]

# Width and height in pixels, of an entity that stands on the floor. A checkpoint is too high to be jumped over.
_SIZES: Final[dict[TileKind, tuple[int, int]]] = {
    "gem": (8, 8), "portal": (8, 16), "checkpoint": (8, 32), "spikes": (6, 4), "spring": (6, 4), "switch": (4, 8),
    "timer": (6, 8), "plate": (6, 2), "gravity_up": (8, 8), "gravity_down": (8, 8), "beetle": (8, 6),
    "hedgehog": (8, 6), "bat": (8, 6), "wasp": (8, 6), "frog": (8, 6), "flame": (4, 16), "cannon_left": (6, 4),
    "cannon_right": (6, 4),
}  # fmt: skip


def entity_at(grid: Grid, cell: int) -> Entity | None:
    """The entity that this cell's tile stands for. That of a cannon is its dart."""
    kind, colour = grid[cell]
    if kind == "lift":
        return None if _kind(grid, cell - 1) == "lift" else _lift(grid, cell)
    if kind not in _SIZES:
        return None
    side = side_of(grid, cell)
    away = ROW_STRIDE if side == "ceiling" else -ROW_STRIDE
    x, y, width, height = _box(grid, cell, side)
    ripple = -RIPPLE_TICKS * column_and_row(cell)[0]
    if kind in ("beetle", "hedgehog", "wasp", "bat"):
        step = ROW_STRIDE if kind == "bat" else 1
        reach, footing = (FLIGHT_REACH, 0) if kind in ("wasp", "bat") else (WALK_REACH, -away)
        before, after = _free_tiles(grid, cell, -step, reach, footing), _free_tiles(grid, cell, step, reach, footing)
        return _patrol(Entity(kind, cell, x, y, width, height, side=side), step, before, after, 150, 6)
    if kind == "frog":
        rise = _free_tiles(grid, cell, away, HOP_REACH) * TILE * (away // ROW_STRIDE)
        return Entity(kind, cell, x, y, width, height, side=side, motion="hop", down=rise, period=BEAT, phase=ripple)
    if kind == "flame":
        return Entity(kind, cell, x, y, width, height, side=side, motion="pulse", period=BEAT, phase=ripple)
    if kind in ("cannon_left", "cannon_right"):
        step = 1 if kind == "cannon_right" else -1
        flight = 1 + _count_until(grid, cell, step, WALLS, DART_REACH - 1)
        y -= PIXEL  # low enough to hit a standing player from the row of the head
        return Entity(kind, cell, x, y, width, height, motion="shot", across=flight * step * TILE, period=BEAT)
    return Entity(kind, cell, x, y, width, height, colour, side)


def side_of(grid: Grid, cell: int) -> Side:
    """What a tile is fixed to: the floor if there is one, or else the ceiling. Only spikes also grow on walls."""
    kind = grid[cell].kind
    if kind in ("gem", "bat", "wasp", "cannon_left", "cannon_right") or _supports(grid, cell + ROW_STRIDE):
        return "floor"
    if _kind(grid, cell - ROW_STRIDE) in BLOCKS:
        return "ceiling"
    if kind == "spikes" and _kind(grid, cell - 1) in BLOCKS:
        return "left"
    if kind == "spikes" and _kind(grid, cell + 1) in BLOCKS:
        return "right"
    return "floor"


def _kind(grid: Grid, cell: int) -> TileKind:
    return grid.get(cell, AIR).kind


def _supports(grid: Grid, cell: int) -> bool:
    return _kind(grid, cell) in BLOCKS or _kind(grid, cell) in ("ledge", "ladder")


def _box(grid: Grid, cell: int, side: Side) -> tuple[int, int, int, int]:
    column, row = column_and_row(cell)
    width, height = (PIXEL * size for size in _SIZES[grid[cell].kind])
    headroom = _count_until(
        grid, cell, ROW_STRIDE if side == "ceiling" else -ROW_STRIDE, WALLS | {"ledge"}, height // TILE
    )
    height = min(height, (1 + headroom) * TILE)
    if side in ("left", "right"):
        return column * TILE + (TILE - height if side == "right" else 0), row * TILE + PIXEL, height, width
    return column * TILE + (TILE - width) // 2, row * TILE + (TILE - height if side == "floor" else 0), width, height


def _free_tiles(grid: Grid, cell: int, step: int, reach: int, footing: int = 0) -> int:
    """How many tiles a creature can go one way. A walker needs support at the offset `footing` from each."""
    for distance in range(reach):
        cell += step
        kind = _kind(grid, cell)
        if kind in BLOCKS or kind in ("spikes", "crate", "false_wall", "spring", "checkpoint", "start"):
            return distance
        if footing and not _supports(grid, cell + footing):
            return distance
    return reach


def _count_while(grid: Grid, cell: int, step: int, kind: TileKind, most: int) -> int:
    return next((n for n in range(most) if _kind(grid, cell + (n + 1) * step) != kind), most)


def _count_until(grid: Grid, cell: int, step: int, kinds: frozenset[str], most: int) -> int:
    return next((n for n in range(most) if _kind(grid, cell + (n + 1) * step) in kinds), most)


def _lift(grid: Grid, cell: int) -> Entity:
    tiles = 1 + _count_while(grid, cell, 1, "lift", MAX_LIFT_WIDTH - 1)
    step = 1
    before = _count_while(grid, cell, -1, "rail_across", RAIL_REACH)
    after = _count_while(grid, cell + tiles - 1, 1, "rail_across", RAIL_REACH)
    if not before + after:
        step = ROW_STRIDE
        before = max(_count_while(grid, cell + n, -ROW_STRIDE, "rail_down", RAIL_REACH) for n in range(tiles))
        after = max(_count_while(grid, cell + n, ROW_STRIDE, "rail_down", RAIL_REACH) for n in range(tiles))
    column, row = column_and_row(cell)
    return _patrol(Entity("lift", cell, column * TILE, row * TILE, tiles * TILE, TILE), step, before, after, 195, 30)


def _patrol(home: Entity, step: int, before: int, after: int, top_speed: int, rest: int) -> Entity:
    """Move an entity back and forth, starting from where it is drawn."""
    tiles = before + after
    if not tiles:
        return home
    half = BEAT
    while (half - rest) * top_speed < tiles * TILE:
        half *= 2
    phase = half if not after else rest + (half - rest) * before // tiles if before else 0
    across, down = (TILE, 0) if step == 1 else (0, TILE)
    x, y = home.x - before * across, home.y - before * down
    return Entity(
        home.kind, home.cell, x, y, home.width, home.height, 0, home.side,
        "patrol", tiles * across, tiles * down, 2 * half, phase, rest,
    )  # fmt: skip
