from __future__ import annotations

from collections.abc import Sequence

from pygames import Game
from pygames.monotron.bot.bitboard import AROUND, cells_in, flood_fill
from pygames.monotron.bot.position import position_of
from pygames.monotron.grid import CELLS, STEPS, WIDTH
from pygames.monotron.rules import length_due


def themes(line: Sequence[Game], winning: Sequence[str]) -> dict[str, bool]:
    start, after, end = line[0].state, line[1].state, line[-1].state
    position, head, rival = position_of(after), start.rider.trail[-1], after.rider.trail[-1]
    steps, apart = length_due(after), position.walled_off(after.seat)
    trapped, room = steps < after.round, list(cells_in(flood_fill(AROUND[rival], position.free)))
    first_cells = [head + STEPS[move.lstrip("+")[0]] for move in winning]
    return {
        "turbo": all(move.startswith("+") for move in winning),
        "seal": apart and not trapped,
        "squeeze": not apart and not trapped,
        "detour": all(_distance(cell, rival) > _distance(head, rival) for cell in first_cells),
        "dead_ends": (apart or trapped) and len(room) >= sum(range(after.round, end.round + 1)),
        "smother": steps == 0,
        "edge": (apart or trapped) and any(map(_is_at_edge, (rival, *room))),
        "photo_finish": all(rider.crashed for rider in end.riders),
        "trap": trapped,
    }


def _is_at_edge(cell: int) -> bool:
    return any(cell + step not in CELLS for step in STEPS.values())


def _distance(cell: int, other: int) -> int:
    return abs(cell // WIDTH - other // WIDTH) + abs(cell % WIDTH - other % WIDTH)
