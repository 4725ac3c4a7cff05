"""A complete search for a forced win between two players. docs/puzzles.md says why it may leave out what it does."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice

from pygames.monky5.bot.grid import cells_in
from pygames.monky5.group import NEUTRAL, Cell
from pygames.monky5.rules import REPETITIONS, ROW, Move, State
from pygames.monky5.threats import winning_moves
from pygames.search.bot import Steps
from pygames.search.prover import MOVE_WORK, Prover

Step = tuple[int, int]
"""A move: the bit of the tile that is lifted and that of the cell where it lands. Either is 0 if there is none."""

_SPARE_LANDINGS = 5
"""One move takes a cell and lifting a tile closes three, so of five open cells one is left."""


class Monky5Prover(Prover[State, Move]):
    def good_moves(self, state: State, turns: int, most: int = 1) -> Steps[list[Move]]:
        if len(state.tiles) > 2 and turns <= 1 and (self.attacks(state) or not turns):
            # Nobody wins by another's move, so the last turn needs no search.
            moves = winning_moves(state, state.seat) if self.attacks(state) else self.rules.legal_moves(state)
            yield from MOVE_WORK
            return list(islice(moves, most if turns or not self.attacks(state) else 0))
        if len(state.tiles) > 2:
            return (yield from super().good_moves(state, turns, most))
        search = _Search(state, turns)
        own, other = search.mask(state.own), search.mask(state.tiles[1 - state.seat])
        steps = yield from search.good_steps(own, other, self.attacks(state), turns, state.turns_left, most)
        return [Move(search.cell(cell), search.cell(tile)) for tile, cell in steps]

    def any_move(self, state: State) -> Steps[Move]:
        """It blocks a row where it can, although another wins."""
        search = _Search(state, 1)
        own, other = search.mask(state.own), search.mask(state.tiles[(state.seat + 1) % len(state.tiles)])
        gaps = search.gaps(other) & ~own
        for move in self.rules.legal_moves(state) if gaps else ():
            if move.cell and search.mask([move.cell]) & gaps:
                return Move(move.cell, move.lifted)
        return (yield from super().any_move(state))


class _Search:
    """Sets of cells are the bits of an integer, on a grid with room for all that the turns can add.

    A position is `own`, the tiles of the player to move, and `other`.
    """

    def __init__(self, state: State, turns: int) -> None:
        xs, ys = zip(*state.group, strict=True)
        margin = 2 * turns + 2
        self._left, self._bottom = min(xs) - 1, min(ys) - margin
        width: int = max(xs) - min(xs) + margin + ROW
        self._width, self._directions = width, (1, width, width + 1, width - 1)
        self._neutral, self._tiles_each = self.mask([NEUTRAL]), state.tiles_each
        # The shortest win never comes to a position twice, so only the past can make a draw by repetition.
        self._drawn = {
            (self.mask(tiles[seat]), self.mask(tiles[1 - seat]))
            for (seat, tiles), times in Counter((*state.earlier, (state.seat, state.tiles))).items()
            if times == REPETITIONS - 1 and all(self._holds(cell, margin, max(xs)) for own in tiles for cell in own)
        }
        self._lines: dict[int, tuple[int, list[int], int]] = {}
        self._known: dict[tuple[int, int, bool, int, int], bool] = {}
        self._killers: dict[tuple[bool, int], Step] = {}

    def _holds(self, cell: Cell, margin: int, right: int) -> bool:
        return self._left + 1 - margin < cell[0] < right + margin and cell[1] > self._bottom

    def mask(self, cells: Iterable[Cell]) -> int:
        return sum(1 << (y - self._bottom) * self._width + x - self._left for x, y in cells)

    def cell(self, bit: int) -> Cell | None:
        """Of a cell that is open at the start."""
        y, x = divmod(bit.bit_length() - 1, self._width)
        return (x + self._left, y + self._bottom) if bit else None

    def good_steps(self, own: int, other: int, attacks: bool, turns: int, quiet: int, most: int) -> Steps[list[Step]]:
        """`quiet` is how many moves are left before the game is drawn for want of a new tile."""
        found: list[Step] = []
        if attacks and not turns:
            return found
        for tile, cells in self._wins(own, other):
            found += [(tile, 1 << cell) for cell in cells_in(cells)]
            if len(found) >= most:
                return found[:most]
        if attacks and turns == 1:
            return found
        yield
        left = turns - attacks
        for step in self._candidates(own, other, attacks, turns, quiet <= 1 or bool(self._drawn)):
            if step is None:
                yield
                continue
            tile, cell = step
            after, still_quiet = own ^ tile | cell, min(quiet - 1, 2 * left) if tile or not cell else 2 * left
            if (quiet <= 1 and (tile or not cell)) or (other, after) in self._drawn:
                good = not attacks
            else:
                good = not (yield from self._succeeds(other, after, not attacks, left, still_quiet))
            if good and step not in found:
                found.append(step)
                self._killers[attacks, turns] = step
                if len(found) == most:
                    break
        return found

    def _succeeds(self, own: int, other: int, attacks: bool, turns: int, quiet: int) -> Steps[bool]:
        """Whether the player to move wins in time, or as the defender prevents that."""
        if attacks and turns <= 1:
            yield
            return turns == 1 and any(self._wins(own, other))
        key = own, other, attacks, turns, quiet
        if key not in self._known:
            self._known[key] = bool((yield from self.good_steps(own, other, attacks, turns, quiet, 1)))
        return self._known[key]

    def _candidates(self, own: int, other: int, attacks: bool, turns: int, may_draw: bool) -> Iterator[Step | None]:
        """Every move that could succeed, the likeliest first, and None for each unit of work in between."""
        group = own | other | self._neutral
        must_answer = attacks or (turns > 0 and not may_draw)
        must_threaten = attacks and turns == 2 and self._can_wait(other, own)
        killer_tile, killer_cell = self._killers.get((attacks, turns), (0, 0))
        blocks = self._fours(other, own)
        later: list[tuple[int, int]] = []
        stuck = True
        for tile in self._lifts(own, other, killer_tile):
            stuck = False
            rest, lifted = own ^ tile, group ^ tile
            cells = open_ = self._beside(lifted) & ~group
            if must_answer:
                cells &= self._answers(other, rest)
            yield None
            if not cells:
                continue
            gaps = self.gaps(rest) & ~lifted
            near_gaps = self._beside(gaps)
            threats = self._fours(rest, other) | near_gaps
            if must_threaten and not gaps & open_ and (open_ & ~near_gaps).bit_count() >= _SPARE_LANDINGS:
                cells &= threats
            for first in (killer_cell, threats) if attacks else (killer_cell, self.gaps(other), blocks, threats):
                yield from ((tile, 1 << cell) for cell in cells_in(cells & first))
                cells &= ~first
            later.append((tile, cells))
        for tile, cells in later:
            yield from ((tile, 1 << cell) for cell in cells_in(cells))
        if stuck:
            yield 0, 0

    def _lifts(self, own: int, other: int, first: int = 0) -> Iterator[int]:
        """0 for a tile from the stock, or else each free tile. Those that are in nobody's line come early."""
        if own.bit_count() < self._tiles_each:
            yield 0
            return
        group, first = own | other | self._neutral, first & own
        busy = (self._lines_of(own)[2] | self._lines_of(other)[2]) & own
        for tiles in first, own & ~busy & ~first, busy & ~first:
            yield from (1 << tile for tile in cells_in(tiles) if self._is_free(1 << tile, group))

    def _wins(self, own: int, other: int) -> Iterator[tuple[int, int]]:
        """Each tile with which the player would win at once, and the cells on which it would."""
        group = own | other | self._neutral
        if open_gaps := self.gaps(own) & self._beside(group) & ~group:
            for tile in self._lifts(own, other):
                if cells := open_gaps & self._beside(group ^ tile) & self.gaps(own ^ tile):
                    yield tile, cells

    def _answers(self, threatening: int, own: int) -> int:
        """The cells that could stop a win at once: a tile has to take its cell, or pin the tile that would go there."""
        group, answers = own | threatening | self._neutral, -1
        for tile, cells in self._wins(threatening, own):
            block = 0 if cells & cells - 1 else cells
            answers &= block | self._beside(tile) & ~self._beside(group ^ tile)
            if answers in (0, block):
                break
        return answers

    def _can_wait(self, own: int, attacker: int) -> bool:
        """Whether the defender will have a tile that uncovers no row, whatever the attacker does first.

        A tile with one neighbour is free, and one move pins at most one of those.
        """
        if own.bit_count() < self._tiles_each:
            return True
        group, width = own | attacker | self._neutral, self._width
        west, east, north, south = group << 1, group >> 1, group << width, group >> width
        crowded = (west | east) & (north | south) | west & east | north & south
        return (own & ~crowded & ~self._lines_of(attacker)[2]).bit_count() >= 2

    def gaps(self, own: int) -> int:
        """The cells that would complete a row, whether they are taken, open or out of reach."""
        return self._lines_of(own)[0]

    def _fours(self, own: int, other: int) -> int:
        """The cells of every five in a row that holds three of these tiles and no other."""
        taken, cells = other | self._neutral, 0
        for step, starts in zip(self._directions, self._lines_of(own)[1], strict=True):
            if starts:
                two = taken | taken >> step
                cells |= _spread(starts & ~(two | two >> 2 * step | taken >> 4 * step), step)
        return cells

    def _lines_of(self, own: int) -> tuple[int, list[int], int]:
        """The gaps; by direction, where five cells start that hold at least three tiles; and all of those cells."""
        if own not in self._lines:
            gaps, starts, cells = 0, [], 0
            for step in self._directions:
                b, c, d, e = own >> step, own >> 2 * step, own >> 3 * step, own >> 4 * step
                one, two, three = own | b | c, own & b | c & (own | b), own & b & c
                either, both = d | e, d & e
                starts.append(threes := three | two & either | one & both)
                if threes:
                    cells |= _spread(threes, step)
                    gaps |= _spread(three & either | two & both, step)
            self._lines[own] = gaps & ~own, starts, cells
        return self._lines[own]

    def _is_free(self, tile: int, group: int) -> bool:
        """Whether the tile's neighbours reach one another without it."""
        rest, width = group ^ tile, self._width
        neighbours = self._beside(tile) & rest
        front = neighbours & -neighbours
        rest ^= front
        while front and neighbours & rest:
            front = (front << 1 | front >> 1 | front << width | front >> width) & rest
            rest ^= front
        return not neighbours & rest

    def _beside(self, cells: int) -> int:
        return cells << 1 | cells >> 1 | cells << self._width | cells >> self._width


def _spread(starts: int, step: int) -> int:
    """The five cells from each start on."""
    two = starts | starts << step
    return two | two << 2 * step | starts << 4 * step


PROVER = Monky5Prover
