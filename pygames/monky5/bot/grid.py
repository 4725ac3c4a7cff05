"""The part of the unbounded board that one search looks at, with its cells numbered as the bits of an integer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul

from pygames.monky5.bot.shapes import BITS, REACH, Counts, patterns_of
from pygames.monky5.bot.weights import Weights
from pygames.monky5.group import Cell
from pygames.monky5.rules import State

MARGIN = 5
PLANES = 3
_LINE_BYTES = 20_000_000
_INDEX_BITS = 12


@dataclass(slots=True)
class Line:
    """A row, column or diagonal with certain tiles on it. Positions share these, so it never changes."""

    code: int
    """Its tiles, followed by its index."""
    marks: int
    """For each seat, three planes of cells: `FIVES`, `FOURS` and `THREES`."""
    score_on_turn: int
    """Its score for the searching seat when that seat is to move."""
    score_off_turn: int
    priority: tuple[bytes, ...]
    """By seat and by place on the line."""


class Grid:
    """An empty column runs down one side, so a line may wrap around, and a shift never carries a tile to another."""

    def __init__(self, state: State, weights: Weights) -> None:
        group = state.group
        xs, ys = [x for x, _ in group], [y for _, y in group]
        self._left, self._bottom = min(xs) - MARGIN, min(ys) - MARGIN
        self.width = width = max(xs) + MARGIN - self._left + 2
        height = max(ys) + MARGIN - self._bottom + 1
        self.inside = sum(((1 << width - 1) - 1) << y * width for y in range(height))
        self.plane = width * (height + 2)
        self.players, self.searcher, self.tiles_each = len(state.tiles), state.seat, state.tiles_each
        self.weights = weights
        self.work = 0
        """Counted by all that takes time, in units of about one tile laid."""

        self._steps = (width, width + 1, width - 1)
        self._line_extents = [(y * width, 1, width) for y in range(height)]
        self._line_extents += [
            (first, step, width * height // step + 1) for step in self._steps for first in range(step)
        ]
        line_bytes = 400 + self.players * (self.plane * PLANES // 7 + 2 * max(width, height) + 50)
        self.line = lru_cache(_LINE_BYTES // line_bytes)(self._line)
        self.through = cache(self._through)
        self.places = cache(self._places)
        self._cached_scores = cache(self._scores)

    def clear_caches(self) -> None:
        """The grid and its caches refer to each other, so they would otherwise wait for the garbage collector."""
        for table in self.line, self.through, self.places, self._cached_scores:
            table.cache_clear()

    def empty_lines(self) -> list[Line]:
        return [self.line(index) for index in range(len(self._line_extents))]

    def number(self, cell: Cell) -> int:
        return (cell[1] - self._bottom) * self.width + cell[0] - self._left

    def cell(self, number: int) -> Cell:
        return number % self.width + self._left, number // self.width + self._bottom

    def holds(self, cells: Iterable[Cell]) -> bool:
        numbers = ((cell, self.number(cell)) for cell in cells)
        return all(number >= 0 and self.inside >> number & 1 and self.cell(number) == cell for cell, number in numbers)

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << self.number(cell) for cell in cells)

    def beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self.width | cells >> self.width

    def _places(self, cell: int) -> tuple[int, ...]:
        """The index of each of the four lines through a cell, each followed by the cell's place on it."""
        places = [cell // self.width, cell % self.width]
        first = len(self._line_extents) - sum(self._steps)
        for step in self._steps:
            places += first + cell % step, cell // step
            first += step
        return tuple(places)

    def _through(self, cell: int, colour: int) -> tuple[tuple[int, int, int], ...]:
        """For each direction: the line through a cell, and the bits of its code that a tile there flips."""
        places = self.places(cell)
        return tuple(
            (direction, places[2 * direction], colour << BITS * places[2 * direction + 1] + _INDEX_BITS)
            for direction in range(4)
        )

    def _line(self, code: int) -> Line:
        self.work += 2
        tiles, index = divmod(code, 1 << _INDEX_BITS)
        first, step, length = self._line_extents[index]
        empty = max(0, (tiles & -tiles).bit_length() - 1) // BITS
        by_seat, common_priority = patterns_of(tiles >> BITS * empty)
        offset = empty - REACH
        before, skipped, after = bytes(max(0, offset)), max(0, -offset), bytes(length - empty)
        priorities = [before + common_priority[skipped:] + after] * self.players
        all_marks = score_on_turn = score_off_turn = 0
        for seat, counts, marks, priority in by_seat:
            priorities[seat] = before + priority[skipped:] + after
            for kind, at in marks:
                if 0 <= at + offset < length:
                    all_marks |= 1 << (seat * PLANES + kind) * self.plane + first + (at + offset) * step
            as_mover, as_waiter = self._cached_scores(counts, step not in (1, self.width))
            if seat == self.searcher:
                score_on_turn += as_mover
                score_off_turn += as_waiter
            else:
                score_on_turn -= as_waiter // (self.players - 1)
                score_off_turn -= as_mover // (self.players - 1)
        return Line(code, all_marks, score_on_turn, score_off_turn, tuple(priorities))

    def _scores(self, counts: Counts, diagonal: bool) -> list[int]:
        sides = self.weights.mover, self.weights.waiter
        return [sum(map(mul, counts, side.diagonal if diagonal else side.straight)) for side in sides]


def cells_in(mask: int) -> Iterator[int]:
    while mask:
        cell = mask.bit_length() - 1
        yield cell
        mask ^= 1 << cell
