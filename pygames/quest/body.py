"""The player's body, and how it moves among solid tiles: one axis at a time, up to the edge of what stops it.

A body has its own coordinates, in which gravity points down: when the state is flipped, its y is the level's y
negated. A move looks only at the cells that it newly enters, so a door that shuts on the player lets them out.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from pygames.quest.entities import Entity
from pygames.quest.level import Level
from pygames.quest.level_state import LevelState, solid
from pygames.quest.physics import CROUCHING, STANDING, TILE, WIDTH
from pygames.quest.tiles import ROW_STRIDE

Action = Literal["", "jump", "land", "spring", "stomp"]


@dataclass(slots=True)
class Body:
    """A tick changes only its own copy."""

    x: int
    """The left edge."""
    y: int
    """The bottom edge."""
    height: int = STANDING
    vx: int = 0
    vy: int = 0
    facing: int = 1
    grounded: bool = False
    climbing: bool = False
    riding: Entity | None = None
    up_held: bool = False
    coyote_left: int = 0
    """This and the next three count ticks."""
    jump_buffer_left: int = 0
    rising: int = 0
    pushing: int = 0
    launched: bool = False
    """Thrown by a spring or a creature, so the rise does not depend on the key."""
    on_switch: int = 0
    """The colours whose switch the body touches. A switch is thrown only on arriving."""
    action: Action = ""

    def copy(self) -> Body:
        return Body(
            self.x, self.y, self.height, self.vx, self.vy, self.facing, self.grounded, self.climbing, self.riding,
            self.up_held, self.coyote_left, self.jump_buffer_left, self.rising, self.pushing, self.launched,
            self.on_switch,
        )  # fmt: skip


def row_start(state: LevelState, y: int) -> int:
    """The cell in column 0 at this height in the body's coordinates."""
    return (~(y // TILE) if state.flipped else y // TILE) * ROW_STRIDE


def top_edge(body: Body, state: LevelState) -> int:
    """In the level's coordinates."""
    return -body.y if state.flipped else body.y - body.height


def feet_cell(body: Body, state: LevelState) -> int:
    return row_start(state, body.y - 1) + (body.x + WIDTH // 2) // TILE


def cells_of(body: Body, state: LevelState) -> tuple[int, ...]:
    top = top_edge(body, state)
    rows = range(top // TILE, (top + body.height - 1) // TILE + 1)
    columns = range(body.x // TILE, (body.x + WIDTH - 1) // TILE + 1)
    return tuple([row * ROW_STRIDE + column for row in rows for column in columns])


def stand_up(level: Level, state: LevelState, body: Body) -> None:
    """Rise from a crouch, if there is room."""
    head = body.y - STANDING
    if head // TILE != (body.y - CROUCHING) // TILE:
        row = row_start(state, head)
        if solid(level, state, row + body.x // TILE) or solid(level, state, row + (body.x + WIDTH - 1) // TILE):
            return
    body.height = STANDING


def move_across(level: Level, state: LevelState, body: Body, distance: int) -> bool:
    """Returns whether the whole way was free."""
    edge = body.x + WIDTH - 1 if distance > 0 else body.x
    column = (edge + distance) // TILE
    if column != edge // TILE:
        for y in (body.y - 1, body.y - body.height // 2, body.y - body.height):
            if solid(level, state, row_start(state, y) + column):
                body.x = column * TILE - WIDTH if distance > 0 else (column + 1) * TILE
                return False
    body.x += distance
    return True


def move_down(level: Level, state: LevelState, body: Body, distance: int) -> bool:
    """Returns whether the whole way was free."""
    sole = body.y - 1 + distance
    if sole // TILE != (body.y - 1) // TILE:
        row = row_start(state, sole)
        ledges = level.ledges[state.flipped]
        through_ladder = body.climbing and row + (body.x + WIDTH // 2) // TILE in level.ladders
        for cell in (row + body.x // TILE, row + (body.x + WIDTH - 1) // TILE):
            if solid(level, state, cell) or (cell in ledges and not through_ladder):
                body.y = sole // TILE * TILE
                return False
    body.y += distance
    return True


def move_up(level: Level, state: LevelState, body: Body, distance: int) -> bool:
    """Returns whether the whole way was free. A head that only clips a corner is nudged round it."""
    head = body.y - body.height - distance
    if head // TILE != (head + distance) // TILE:
        row = row_start(state, head)
        left, right = body.x // TILE, (body.x + WIDTH - 1) // TILE
        left_hit, right_hit = solid(level, state, row + left), solid(level, state, row + right)
        if left_hit or right_hit:
            nudge = right * TILE - body.x - (0 if left_hit else WIDTH)
            if (left_hit and right_hit) or abs(nudge) > level.physics.corner_nudge or nudge * body.vx < 0:
                body.y = (head // TILE + 1) * TILE + body.height
                return False
            body.x += nudge
    body.y -= distance
    return True
