"""The patterns along one line of tiles, wherever on the board that line lies.

A line is a number with three bits a cell: 0 for an empty one, else a colour. Any five cells in a row that hold tiles
of one seat and of no other are a *window* of that seat, where its row could still come about.
"""

from __future__ import annotations

from functools import lru_cache

from pygames.monky5.rules import ROW

BITS = 3
NEUTRAL_COLOUR = 7
"""A seat's colour is its number plus one."""
REACH = ROW - 1
FIVES, FOURS, THREES = range(3)
"""What a tile can make: a row, a window of four, an open three."""

# The priority that a window with so many tiles gives its empty cells. This only orders the moves to be searched.
_ATTACK = (0, 2, 7, 20, 255)
_DEFENCE = (0, 1, 5, 22, 250)


# Plain tuples, which the garbage collector stops tracking: thousands of named ones make it stall a search.
Counts = tuple[int, int, int, int, int, int]
"""Windows with one, two and three tiles; cells that would complete a row, whether or not they can be played yet;
whether a tile could make an open three; whether one could make four with both ends empty."""
Marks = tuple[tuple[int, int], ...]
"""`FIVES`, `FOURS` or `THREES`, and a cell on which a tile would make that."""
SeatPatterns = tuple[int, Counts, Marks, bytes]
"""A seat, its patterns in a line, and each cell's priority for it."""


@lru_cache(maxsize=12_000)
def patterns_of(line: int) -> tuple[tuple[SeatPatterns, ...], bytes]:
    """Each seat's patterns in a line that begins with a tile, and the cells' priorities for a seat with none.

    Cells are counted from `REACH` before that tile.
    """
    tiles = [line >> at & NEUTRAL_COLOUR for at in range(0, line.bit_length(), BITS)]
    colours = [0] * REACH + tiles + [0] * REACH
    windows = {colour - 1: _windows(colours, colour) for colour in sorted(set(tiles) - {0, NEUTRAL_COLOUR})}
    defence = [0] * len(colours)
    for own in windows.values():
        for gaps in own.values():
            for at in gaps:
                defence[at] += _DEFENCE[ROW - len(gaps)]
    by_seat = []
    for seat, own in windows.items():
        priority = defence.copy()
        for gaps in own.values():
            for at in gaps:
                priority[at] += _ATTACK[ROW - len(gaps)] - _DEFENCE[ROW - len(gaps)]
        by_seat.append((seat, *_patterns(own), _capped(priority)))
    return tuple(by_seat), _capped(defence)


def _capped(priority: list[int]) -> bytes:
    return bytes(priority if max(priority) < 256 else [min(255, value) for value in priority])


def _windows(colours: list[int], colour: int) -> dict[int, list[int]]:
    """The empty cells of each window, by where it starts."""
    windows = {}
    for start in range(len(colours) - REACH):
        five = colours[start : start + ROW]
        if (own := five.count(colour)) and own + five.count(0) == ROW:
            windows[start] = [at for at in range(start, start + ROW) if not colours[at]]
    return windows


def _patterns(windows: dict[int, list[int]]) -> tuple[Counts, Marks]:
    sizes = [ROW - len(gaps) for gaps in windows.values()]
    fives = {gaps[0] for gaps in windows.values() if len(gaps) == 1}
    fours = {at for gaps in windows.values() if len(gaps) == 2 for at in gaps}
    # Two windows a cell apart, with both outer cells empty, are six cells whose middle four would win either way.
    middles = [
        gaps[1:] for start, gaps in windows.items() if start in gaps and start + ROW in windows.get(start + 1, ())
    ]
    threes = {at for gaps in middles if len(gaps) == 2 for at in gaps}
    open_three = any(len(gaps) == 1 for gaps in middles)
    counts = sizes.count(1), sizes.count(2), sizes.count(3), len(fives), bool(threes), open_three
    return counts, tuple([(kind, at) for kind, cells in enumerate((fives, fours, threes)) for at in cells])
