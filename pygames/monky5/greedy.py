"""The baseline: it wins, else blocks a win, else makes or cuts the longest lines, ignoring the reply."""

from __future__ import annotations

from functools import cache

from pygames.core.chance import Chance
from pygames.monky5.group import DIRECTIONS, Cell, line_through
from pygames.monky5.rules import PASS, ROW, Move, State, landings, liftable
from pygames.search.bot import Greedy


def _greedy_move(state: State, chance: Chance) -> Move:
    """In the unbroken lines that a tile makes and cuts, each tile more counts tenfold, and its own line double."""
    rivals = [tiles for seat, tiles in enumerate(state.tiles) if seat != state.seat]

    @cache
    def cuts(cell: Cell) -> int:
        return sum(10**length for tiles in rivals for length in _lines(tiles, cell))

    def score(own: frozenset[Cell], cell: Cell) -> int:
        return cuts(cell) + sum(10**length * (100 if length == ROW else 2) for length in _lines(own, cell))

    best, best_gain = PASS, None
    for lifted in [None] if state.stock(state.seat) else chance.shuffled(liftable(state)):
        own = state.own - {lifted}
        lost = score(own, lifted) if lifted else 0
        for cell in chance.shuffled(landings(state, lifted)):
            gain = score(own, cell) - lost
            if best_gain is None or gain > best_gain:
                best, best_gain = Move(cell, lifted), gain
    return best


def _lines(tiles: frozenset[Cell], cell: Cell) -> list[int]:
    """The lengths of the lines that one more of these tiles would be part of."""
    lengths = (len(line_through(tiles, cell, direction)) for direction in DIRECTIONS)
    return [min(ROW, length) for length in lengths if length > 1]


GREEDY: Greedy[State, Move] = _greedy_move
