"""Voronoi territory: who gets to which cells first, for a rider who has just ridden and has to wait for the rivals."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain, islice, repeat

from pygames.monotron.bot.bitboard import (
    AROUND,
    exits_of,
    forks,
    neighbours_of,
    pack_boards,
    packed_sizes,
    passable,
    repeat_board,
)
from pygames.monotron.grid import WIDTH

CellCounts = tuple[int, int, int, int, int]
"""Counts of cells:

- mine: nearer to the rider than to any rival
- theirs: the rest of what the rivals can reach
- held: still the rider's if the rivals start half a turn ahead
- safe: what the rider can get to without touching any cell that a rival can reach in the coming turn
- exposed: those of `mine`, and those next to the head, that the rivals can reach at all
"""

RideEnd = tuple[int, int]
"""The free cells after a ride, and its head."""


def count_cells(frees: Sequence[int], exits: int, rival_exits: int, rival_steps: int) -> list[CellCounts]:
    """One for each board of free cells. The cells next to the heads are packed in the same order. The rivals'
    next ride has `rival_steps` steps."""
    count, free = len(frees), pack_boards(frees)
    unreached = _unreached(rival_exits, free)
    reached = free ^ unreached[-1]
    mine = _first_to(exits, unreached)
    held = _first_to(exits, unreached[rival_steps // 2 :] or unreached[-1:])
    safe = _first_to(exits, unreached[:rival_steps][-1:])
    usable = passable(free | exits | rival_exits)
    parts = (mine & usable, reached & ~mine & usable, held, safe, reached & (mine | exits))
    return list(zip(*[packed_sizes(part, count) for part in parts], strict=True))


def count_cells_roughly(ends: Sequence[RideEnd], rivals: Sequence[int], rival_steps: int) -> list[CellCounts]:
    """As if a rider at a fork could go both ways, which will do in the middle of a ride."""
    exits = pack_boards([AROUND[head] for _, head in ends])
    return count_cells([free for free, _ in ends], exits, repeat_board(exits_of(rivals), len(ends)), rival_steps)


def count_cells_with_forks(ends: Sequence[RideEnd], rivals: Sequence[int], rival_steps: int) -> list[CellCounts]:
    """At a fork the rider takes the better way, and so does a single rival, who chooses first."""
    anywhere = [exits_of(rivals)]
    ways = [(free, forks(free, head), forks(free, *rivals) if len(rivals) == 1 else anywhere) for free, head in ends]
    lanes = [(free, own, other) for free, mine, theirs in ways for other in theirs for own in mine]
    frees, exits, rival_exits = zip(*lanes, strict=True)
    all_counts = count_cells(frees, pack_boards(exits), pack_boards(rival_exits), rival_steps)
    if len(lanes) == len(ends):
        return all_counts
    each = iter(all_counts)
    return [
        min((max(islice(each, len(mine)), key=territory_lead) for _ in theirs), key=territory_lead)
        for _, mine, theirs in ways
    ]


def territory_lead(counts: CellCounts) -> int:
    return counts[0] - counts[1]


def territory(free: int, head: int, rival_exits: int) -> int:
    """The cells that are nearer to this head than to any rival's."""
    return _first_to(AROUND[head], _unreached(rival_exits, free))


def _unreached(exits: int, free: int) -> list[int]:
    """The free cells that are left after one step from the exits' heads, after two, and so on."""
    front = exits & free
    layers = [left := free ^ front]
    while front := neighbours_of(front) & left:
        layers.append(left := left ^ front)
    return layers


def _first_to(exits: int, unreached: list[int]) -> int:
    """The cells that can be reached with each step inside that step's layer. The last layer holds from then on."""
    cells = exits & unreached[0]
    for layer in chain(unreached[1:], repeat(unreached[-1])):
        grown = (cells << 1 | cells >> 1 | cells << WIDTH | cells >> WIDTH) & layer | cells
        if grown == cells:
            break
        cells = grown
    return cells
