"""Sets of cells as the bits of an integer, and many such boards side by side in one.

Python spends far longer on starting an operation than on 256 more bits, so a flood fill of fifty boards in one integer
costs a fraction of fifty fills. The spare column and the spare row keep the boards apart.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from pygames.monotron.grid import CELLS, STEPS, WIDTH
from pygames.monotron.rules import SPAWNS

_LANE_BYTES = WIDTH * WIDTH // 8

UNSPAWNED, CRASHED = 254, 255
"""Where the head is of a rider who has none. The first leads to the spawn points and the second nowhere."""


def board_of(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


def cells_in(board: int) -> list[int]:
    return [cell for cell in range(board.bit_length()) if board >> cell & 1]


def _neighbours(cell: int) -> tuple[int, ...]:
    if cell not in CELLS:
        return SPAWNS if cell == UNSPAWNED else ()
    return tuple(cell + step for step in STEPS.values() if cell + step in CELLS)


BIT = [1 << cell for cell in range(WIDTH * WIDTH)]
NEIGHBOURS = [_neighbours(cell) for cell in range(WIDTH * WIDTH)]
AROUND = [board_of(cells) for cells in NEIGHBOURS]
DARK = board_of(cell for cell in CELLS if (cell // WIDTH + cell) % 2)
"""One colour of the checkerboard. Every step changes colour."""

_MIDDLE = WIDTH + 1
_RING = board_of(WIDTH * row + column for row in range(3) for column in range(3)) ^ BIT[_MIDDLE]


def neighbours_of(cells: int) -> int:
    """The neighbours of these cells, with some off the board."""
    return cells << 1 | cells >> 1 | cells << WIDTH | cells >> WIDTH


def flood_fill(start: int, free: int) -> int:
    """The free cells that are connected to those of `start`."""
    front = start & free
    left = free ^ front
    while front:
        front = (front << 1 | front >> 1 | front << WIDTH | front >> WIDTH) & left
        left ^= front
    return free ^ left


def passable(cells: int) -> int:
    """Those of the cells with two neighbours among them, one to come from and one to go on to."""
    west, east, north, south = cells << 1, cells >> 1, cells << WIDTH, cells >> WIDTH
    return cells & ((west | east) & (north | south) | west & east | north & south)


def exits_of(heads: Iterable[int]) -> int:
    exits = 0
    for head in heads:
        exits |= AROUND[head]
    return exits


def forks(free: int, head: int) -> list[int]:
    """The cells next to a head, in groups that do not touch each other around it. A rider may well have to choose."""
    if head not in CELLS:
        return [AROUND[head]]
    return [group << head >> _MIDDLE for group in _groups(free << _MIDDLE >> head & _RING)]


@cache
def _groups(ring: int) -> list[int]:
    groups = {flood_fill(BIT[cell], ring) & AROUND[_MIDDLE] for cell in NEIGHBOURS[_MIDDLE]}
    return sorted(groups - {0}) or [0]


def pack_boards(boards: Iterable[int]) -> int:
    return int.from_bytes(b"".join([board.to_bytes(_LANE_BYTES) for board in boards]))


def repeat_board(board: int, count: int) -> int:
    return int.from_bytes(board.to_bytes(_LANE_BYTES) * count)


def packed_sizes(boards: int, count: int) -> list[int]:
    """The number of cells in each of the packed boards."""
    data, number = boards.to_bytes(_LANE_BYTES * count), int.from_bytes
    return [number(data[at : at + _LANE_BYTES]).bit_count() for at in range(0, len(data), _LANE_BYTES)]
