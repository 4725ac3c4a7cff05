"""A level made ready to play: everything that a tick asks about it is one look-up, whatever its size."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from pygames.quest.entities import Entity, entity_at
from pygames.quest.level_text import LevelSpec
from pygames.quest.physics import CURRENT, TILE, Physics
from pygames.quest.tiles import AIR, BLOCKS, ROW_STRIDE, TILES, Tile, TileKind, cell_at


@dataclass(frozen=True, slots=True)
class Level:
    spec: LevelSpec
    physics: Physics
    grid: dict[int, Tile] = field(compare=False)
    """Every cell that is not air."""
    start: int = field(compare=False)
    blocks: dict[int, Tile] = field(compare=False)
    ladders: frozenset[int] = field(compare=False)
    ledges: tuple[frozenset[int], frozenset[int]] = field(compare=False)
    """Solid only from above, when upright and when flipped: one-way platforms and ends of ladders."""
    crates: tuple[int, ...] = field(compare=False)
    plates: dict[int, int] = field(compare=False)
    """The colour of the plate in a cell."""
    gems: dict[int, int] = field(compare=False)
    """The number of the gem in a cell, in reading order."""
    entities: tuple[Entity, ...] = field(compare=False)
    near: dict[int, tuple[Entity, ...]] = field(compare=False)
    """What a player whose top left corner is in a cell might touch."""
    lifts_near: dict[int, tuple[Entity, ...]] = field(compare=False)
    dart_stops: dict[int, tuple[int, ...]] = field(compare=False)
    """For the cannon in a cell, the blocks that can be the first to stop its dart, nearest first."""


def build(spec: LevelSpec, physics: Physics = CURRENT) -> Level:
    grid = {
        cell_at(column, row): TILES[character]
        for row, line in enumerate(spec.rows)
        for column, character in enumerate(line)
        if character != "."
    }

    def cells(kind: TileKind) -> list[int]:
        return [cell for cell, tile in grid.items() if tile.kind == kind]

    entities = tuple(entity for cell, tile in grid.items() if tile.kind != "wall" and (entity := entity_at(grid, cell)))
    ladders, ledges = frozenset(cells("ladder")), frozenset(cells("ledge"))
    return Level(
        spec=spec,
        physics=physics,
        grid=grid,
        start=min(cells("start"), default=0),
        blocks={cell: tile for cell, tile in grid.items() if tile.kind in BLOCKS},
        ladders=ladders,
        ledges=(
            ledges | {cell for cell in ladders if cell - ROW_STRIDE not in ladders},
            ledges | {cell for cell in ladders if cell + ROW_STRIDE not in ladders},
        ),
        crates=tuple(cells("crate")),
        plates={cell: grid[cell].colour for cell in cells("plate")},
        gems={cell: number for number, cell in enumerate(cells("gem"))},
        entities=entities,
        near=_by_cell((entity for entity in entities if entity.kind != "lift"), margin=0),
        lifts_near=_by_cell((entity for entity in entities if entity.kind == "lift"), margin=1),
        dart_stops={entity.cell: _dart_stops(grid, entity) for entity in entities if entity.motion == "shot"},
    )


def _dart_stops(grid: dict[int, Tile], dart: Entity) -> tuple[int, ...]:
    """Of doors or bridges that are wired together only the first counts, but each crumbling block is on its own."""
    step = 1 if dart.across > 0 else -1
    stops: dict[Tile | int, int] = {}
    for cell in range(dart.cell + step, dart.cell + dart.across // TILE + step, step):
        tile = grid.get(cell, AIR)
        if tile.kind in BLOCKS:
            stops.setdefault(cell if tile.kind == "crumble" else tile, cell)
    return tuple(stops.values())


def swept_bounds(entity: Entity) -> tuple[int, int, int, int]:
    """The first and last column and row that an entity ever reaches."""
    left, top = entity.x + min(0, entity.across), entity.y + min(0, entity.down)
    right, bottom = left + abs(entity.across) + entity.width, top + abs(entity.down) + entity.height
    return left // TILE, (right - 1) // TILE, top // TILE, (bottom - 1) // TILE


def _by_cell(entities: Iterable[Entity], margin: int) -> dict[int, tuple[Entity, ...]]:
    near: dict[int, tuple[Entity, ...]] = {}
    for entity in entities:
        left, right, top, bottom = swept_bounds(entity)
        # The player reaches into two columns and three rows at most.
        for row in range(top - 2 - margin, bottom + 1 + margin):
            for column in range(left - 1 - margin, right + 1 + margin):
                cell = cell_at(column, row)
                near[cell] = (*near.get(cell, ()), entity)
    return near
