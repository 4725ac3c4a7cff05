"""What an agent sees of Monad Quest: the cells around it, and a few numbers."""

from __future__ import annotations

from math import hypot

import numpy as np
from numpy.typing import NDArray

from pygames.quest.body import top_edge
from pygames.quest.contacts import active
from pygames.quest.entities import BEAT, STOMPABLE
from pygames.quest.level import Level, swept_bounds
from pygames.quest.level_state import solid
from pygames.quest.physics import STANDING, TILE, WIDTH
from pygames.quest.run import Run
from pygames.quest.tiles import COLOURS, WALLS, column_and_row
from pygames.rl.encoding import Array

ROWS, COLUMNS = 15, 21
PLANES = (
    "solid", "ledge", "ladder", "crumble", "crate", "lift", "spring", "deadly", "soft", "gem", "checkpoint", "portal",
    "switch", "timer", "plate", "door", "bridge", "gravity_up", "gravity_down", "red", "green", "blue",
)  # fmt: skip
NUMBERS = 13 + 2 * COLOURS
_PLANE = {name: plane for plane, name in enumerate(PLANES)}
_CHANGING = {"crate", "lift", "gem"}


class Sight:
    def __init__(self, level: Level) -> None:
        self._fixed = np.zeros((len(level.spec.rows), level.spec.columns, len(PLANES)), np.int8)
        for cell, (kind, colour) in level.grid.items():
            column, row = column_and_row(cell)
            self._fixed[row, column, -COLOURS:] = [colour >> n & 1 for n in range(COLOURS)]
            if (name := "solid" if kind in WALLS else kind) in _PLANE and name not in _CHANGING:
                self._fixed[row, column, _PLANE[name]] = 1
        self._gates = [cell for cell, tile in level.blocks.items() if tile.kind not in WALLS]
        self._entities = [
            (
                entity,
                _PLANE.get(entity.kind, _PLANE["soft" if entity.kind in STOMPABLE else "deadly"]),
                swept_bounds(entity),
            )
            for entity in level.entities
            if entity.kind in _CHANGING or entity.kind not in _PLANE
        ]
        self._portals = [column_and_row(entity.cell) for entity in level.entities if entity.kind == "portal"]

    def cells(self, run: Run) -> Array:
        """The player's feet are in the middle. What moves is marked in every cell that it reaches into."""
        level, state, clock = run.level, run.state, run.clock
        left, top = run.cell[0] - COLUMNS // 2, run.cell[1] - ROWS // 2
        seen = np.zeros((ROWS, COLUMNS, len(PLANES)), np.int8)
        part = self._fixed[_span(top, top + ROWS), _span(left, left + COLUMNS)]
        seen[max(0, -top) :, max(0, -left) :][: part.shape[0], : part.shape[1]] = part

        def mark(cell: int, *planes: str) -> None:
            column, row = column_and_row(cell)
            if 0 <= row - top < ROWS and 0 <= column - left < COLUMNS:
                for plane in planes:
                    seen[row - top, column - left, _PLANE[plane]] = 1

        for cell in self._gates:
            if solid(level, state, cell):
                mark(cell, "solid")
        for cell in state.crates:
            mark(cell, "solid", "crate")
        for entity, plane, (first, last, highest, lowest) in self._entities:
            if last < left or first >= left + COLUMNS or lowest < top or highest >= top + ROWS:
                continue
            taken = entity.kind == "gem" and run.collected >> level.gems[entity.cell] & 1
            if not taken and active(level, state, entity, clock):
                x, y = entity.place(clock)
                rows = _span(y // TILE - top, (y + entity.height - 1) // TILE + 1 - top)
                seen[rows, _span(x // TILE - left, (x + entity.width - 1) // TILE + 1 - left), plane] = 1
        return seen

    def numbers(self, run: Run) -> NDArray[np.float32]:
        """Each from -1 to 1. Down and right are positive, whichever way gravity points."""
        body, state, spec, (column, row) = run.body, run.state, run.level.spec, run.cell
        across, down = min(
            ((x - column, y - row) for x, y in self._portals), key=lambda way: hypot(*way), default=(0, 0)
        )
        physics = run.level.physics
        numbers = [
            (body.x + WIDTH // 2) % TILE / TILE,
            top_edge(body, state) % TILE / TILE,
            body.vx / physics.run_speed,
            (-body.vy if state.flipped else body.vy) / physics.spring_speed,
            across / spec.columns,
            down / len(spec.rows),
            body.grounded,
            body.climbing,
            body.height < STANDING,
            body.up_held,
            state.flipped,
            run.failing > 0,
            run.clock % BEAT / BEAT,
            *(state.colours_on >> n & 1 for n in range(COLOURS)),
            *(max(0, ends - run.clock) / (spec.timer * physics.timer_ticks) for ends in state.timers),
        ]
        return np.array(numbers, np.float32).clip(-1, 1)


def _span(start: int, stop: int) -> slice:
    return slice(max(0, start), max(0, stop))
