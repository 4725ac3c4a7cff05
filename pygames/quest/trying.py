"""Trying a level from any cell: to play from there, or to see how far a jump reaches."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, TypedDict

from pygames.core.errors import OptionError
from pygames.quest.frame import fox_view
from pygames.quest.level import Level
from pygames.quest.level_state import initial_state, solid
from pygames.quest.level_text import MAX_COLUMNS
from pygames.quest.movement import LEFT, RIGHT, UP
from pygames.quest.physics import TICKS_PER_SECOND, TILE, WIDTH
from pygames.quest.run import Run, start_run, tick
from pygames.quest.tiles import cell_at

_LONGEST_FLIGHT: Final = 3 * TICKS_PER_SECOND


class JumpArc(TypedDict):
    path: list[list[float]]
    """The [x, y] of the feet at each tick, in pixels."""
    safe: bool
    """It does not end in a failure."""
    tiles: int
    """How many columns it carries, or straight up how many whole tiles it rises."""


class JumpReach(TypedDict):
    left: JumpArc
    up: JumpArc
    right: JumpArc


def starting_at(level: Level, place: Sequence[int]) -> Level:
    """The same level, begun at a [column, row], or on top of whatever is solid there."""
    column, row = place
    if not (0 <= column < MAX_COLUMNS and 0 <= row < len(level.spec.rows)):
        raise OptionError("quest.no_room")
    state = initial_state(level, False)
    for above in range(row, -1, -1):
        if not solid(level, state, cell_at(column, above)):
            return replace(level, start=cell_at(column, above))
    raise OptionError("quest.no_room")


def jump_reach(level: Level, place: Sequence[int]) -> JumpReach:
    """Full jumps from the ground below a place, played by the real tick: straight up, and at a run to each side."""
    first = start_run(starting_at(level, place))
    landed = first if first.body.grounded else _flight(first, 0)[-1]
    # Over a pit there is nothing to stand on, and the author wants to know what a platform there would allow.
    run = landed if landed.body.grounded and not landed.failing and not landed.done else first
    return {"left": _arc(run, -1), "up": _arc(run, 0), "right": _arc(run, 1)}


def _arc(run: Run, direction: int) -> JumpArc:
    body = run.body.copy()
    body.x += direction * (TILE - WIDTH) // 2
    body.vx, body.grounded = direction * run.level.physics.run_speed, True
    flight = _flight(replace(run, body=body), UP | {-1: LEFT, 0: 0, 1: RIGHT}[direction])
    rise = max(body.y - each.body.y for each in flight if each.state.flipped == run.state.flipped) // TILE
    return {
        "path": [[fox["x"], fox["y"]] for fox in map(fox_view, flight)],
        "safe": not flight[-1].failing,
        "tiles": abs(flight[-1].cell[0] - run.cell[0]) if direction else rise,
    }


def _flight(run: Run, keys: int) -> list[Run]:
    """Each moment until the player stands, climbs, fails or is done."""
    flight = [run]
    for _ in range(_LONGEST_FLIGHT):
        run = tick(run, keys)
        flight.append(run)
        if run.body.grounded or run.body.climbing or run.failing or run.done:
            break
    return flight
