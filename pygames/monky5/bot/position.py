"""The bot's own state. A move looks up four lines and costs a few microseconds, however many tiles lie."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from pygames.monky5.bot.grid import PLANES, Grid, Line, cells_in
from pygames.monky5.bot.shapes import FIVES, FOURS, NEUTRAL_COLOUR, THREES
from pygames.monky5.bot.weights import WEIGHTS, Weights, for_player_count
from pygames.monky5.group import NEUTRAL
from pygames.monky5.rules import Move, State

NONE = -1
PackedMove = tuple[int, int]
"""A move: the tile that is lifted and the cell that it lands on, either of which may be `NONE`."""
PASS: PackedMove = (NONE, NONE)


@dataclass(slots=True)
class Position:
    """Immutable, so a search has no moves to undo."""

    grid: Grid
    seat: int
    own: tuple[int, ...]
    occupied: int
    open: int
    lines: list[Line]
    marks_by_direction: list[int]
    """Lines of one direction never cross, so a line's marks can be taken out of these again."""
    marks: int
    score_on_turn: int
    score_off_turn: int

    def toggled(self, cell: int, seat: int, to_move: int) -> Position:
        """With a tile of this seat laid on the cell, or lifted from it."""
        grid = self.grid
        grid.work += 1
        lines, marks, score_on_turn, score_off_turn = (
            self.lines.copy(),
            self.marks_by_direction.copy(),
            self.score_on_turn,
            self.score_off_turn,
        )
        for direction, index, flip in grid.through(cell, seat + 1):
            old = lines[index]
            new = lines[index] = grid.line(old.code ^ flip)
            if old.marks != new.marks:
                marks[direction] ^= old.marks ^ new.marks
            score_on_turn += new.score_on_turn - old.score_on_turn
            score_off_turn += new.score_off_turn - old.score_off_turn
        bit, own = 1 << cell, self.own
        if seat < grid.players:
            own = (*own[:seat], own[seat] ^ bit, *own[seat + 1 :])
        occupied = self.occupied ^ bit
        open_ = grid.beside(occupied) & (grid.inside ^ occupied)
        all_marks = marks[0] | marks[1] | marks[2] | marks[3]
        return Position(grid, to_move, own, occupied, open_, lines, marks, all_marks, score_on_turn, score_off_turn)

    def without(self, tile: int, seat: int) -> Position:
        """With this tile, if any, lifted and not yet laid again."""
        return self if tile == NONE else self.toggled(tile, seat, self.seat)

    def after(self, step: PackedMove) -> Position:
        tile, cell = step
        seat = self.seat
        following = (seat + 1) % self.grid.players
        if cell == NONE:
            unchanged = self.lines, self.marks_by_direction, self.marks, self.score_on_turn, self.score_off_turn
            return Position(self.grid, following, self.own, self.occupied, self.open, *unchanged)
        return (self if tile == NONE else self.toggled(tile, seat, seat)).toggled(cell, seat, following)

    def marked(self, seat: int, plane: int) -> int:
        """The open cells that would give a seat five, a window of four, or an open three."""
        return self.marks >> (seat * PLANES + plane) * self.grid.plane & self.open

    def has_stock(self, seat: int) -> bool:
        return self.own[seat].bit_count() < self.grid.tiles_each

    def is_free(self, tile: int) -> bool:
        """Whether the tile's neighbours reach one another without it."""
        grid, rest = self.grid, self.occupied ^ 1 << tile
        neighbours = grid.beside(1 << tile) & rest
        reached = neighbours & -neighbours
        while reached & neighbours != neighbours:
            grown = reached | grid.beside(reached) & rest
            grown |= grid.beside(grown) & rest
            grown |= grid.beside(grown) & rest
            if grown == reached:
                grid.work += 1
                return False
            reached = grown
        return True

    def wins(self, seat: int) -> Iterator[tuple[int, int]]:
        """Each tile with which a seat would win if it were to move, and the cells on which it would."""
        if cells := self.marked(seat, FIVES):
            if self.has_stock(seat):
                yield NONE, cells
                return
            for tile in cells_in(self.own[seat]):
                if self.is_free(tile) and (cells := self.without(tile, seat).marked(seat, FIVES)):
                    yield tile, cells

    def by_priority(self, cells: int) -> list[tuple[int, int]]:
        """Empty cells with how much each builds and blocks for the seat to move, the best first."""
        lines, seat, places = self.lines, self.seat, self.grid.places
        ranked = []
        while cells:
            cell = cells.bit_length() - 1
            cells ^= 1 << cell
            row, x, column, y, rising, up, falling, down = places(cell)
            straight = lines[row].priority[seat][x] + lines[column].priority[seat][y]
            ranked.append((straight + lines[rising].priority[seat][up] + lines[falling].priority[seat][down], cell))
        self.grid.work += len(ranked) // 8
        ranked.sort(reverse=True)
        return ranked

    def tile_priority(self, tile: int) -> int:
        """The priority that a tile's cell would have if the tile were lifted."""
        grid, seat = self.grid, self.seat
        places, tile_priority = grid.places(tile), 0
        for direction, index, flip in grid.through(tile, seat + 1):
            tile_priority += grid.line(self.lines[index].code ^ flip).priority[seat][places[2 * direction + 1]]
        return tile_priority

    def evaluate(self) -> int:
        """The static score for the searching seat, if nobody is about to win."""
        grid = self.grid
        mover, waiter, tempo, hidden_four_cells = grid.weights
        on_turn = self.seat == grid.searcher
        score = self.score_on_turn + tempo if on_turn else self.score_off_turn - tempo
        if hidden_four_cells:
            fours = self.marks >> (grid.searcher * PLANES + FOURS) * grid.plane & grid.inside
            score += (fours & ~self.open).bit_count() * hidden_four_cells
        for seat in range(grid.players):
            side = mover if (seat == grid.searcher) == on_turn else waiter
            marks = self.marks >> seat * PLANES * grid.plane
            cells = (marks >> FOURS * grid.plane & self.open).bit_count() * side.four_cells
            cells += (marks >> THREES * grid.plane & self.open).bit_count() * side.three_cells
            score += cells if seat == grid.searcher else -(cells // (grid.players - 1))
        return score

    def move(self, step: PackedMove) -> Move:
        tile, cell = (None if number == NONE else self.grid.cell(number) for number in step)
        return Move(cell, tile)

    def step(self, move: Move) -> PackedMove:
        tile, cell = (NONE if cell is None else self.grid.number(cell) for cell in (move.lifted, move.cell))
        return tile, cell


def position_of(state: State, weights: Weights = WEIGHTS) -> Position:
    """The seat to move becomes the searching seat."""
    grid = Grid(state, for_player_count(weights, len(state.tiles)))
    position = Position(grid, state.seat, (0,) * grid.players, 0, 0, grid.empty_lines(), [0] * 4, 0, 0, 0)
    position = position.toggled(grid.number(NEUTRAL), NEUTRAL_COLOUR - 1, state.seat)
    for seat, own in enumerate(state.tiles):
        for cell in sorted(own):
            position = position.toggled(grid.number(cell), seat, state.seat)
    return position
