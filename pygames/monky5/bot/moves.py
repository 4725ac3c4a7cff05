"""Move generation and ordering: the candidates for the search, the most promising first."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from pygames.monky5.bot.grid import PLANES, cells_in
from pygames.monky5.bot.position import NONE, PASS, PackedMove, Position
from pygames.monky5.bot.shapes import FIVES, FOURS

UNLIMITED = 1000


def lifts(position: Position) -> Iterator[tuple[int, int, Position]]:
    """Where the next tile can come from, the least useful first: its priority, the tile, the position without it."""
    seat = position.seat
    if position.has_stock(seat):
        yield 0, NONE, position
        return
    tiles = sorted((position.tile_priority(tile), tile) for tile in cells_in(position.own[seat]))
    position.grid.work += len(tiles) // 3
    for loss, tile in tiles:
        if position.is_free(tile):
            yield loss, tile, position.without(tile, seat)


def candidate_moves(position: Position, width: int, tiles: int) -> list[PackedMove]:
    """The best few landings of the best few tiles, and any others that make the next seat answer."""
    ranked: list[tuple[int, int, int]] = []
    for loss, tile, lifted in islice(lifts(position), tiles):
        forcing_cells = 0 if ranked or width == 1 else _forcing_cells(lifted)
        for rank, (priority, cell) in enumerate(lifted.by_priority(_landings(lifted, tile))):
            if rank < width or forcing_cells >> cell & 1:
                ranked.append((priority - loss, tile, cell))
        width = width if tile == NONE or width == UNLIMITED else (width + 1) // 2
    ranked.sort(reverse=True)
    return [(tile, cell) for _, tile, cell in ranked] or [PASS]


def forcing_moves(position: Position) -> list[PackedMove]:
    """Moves that threaten to win, made with the least useful tile."""
    if _forcing_cells(position):
        for _, tile, lifted in lifts(position):
            return [(tile, cell) for _, cell in lifted.by_priority(_forcing_cells(lifted) & _landings(lifted, tile))]
    return []


def defences(position: Position, width: int, tiles: int) -> list[PackedMove]:
    """Moves against the next seat's threat to win. If there are none, nothing stops it.

    A tile that lands can only help that seat, unless it takes the winning cell or pins the tile that would go there.
    """
    threatening = (position.seat + 1) % position.grid.players
    if position.has_stock(threatening) and position.has_stock(position.seat):
        fives = position.marked(threatening, FIVES)
        return [] if fives & (fives - 1) else [(NONE, fives.bit_length() - 1)]
    steps: list[PackedMove] = []
    stuck = True
    for _, tile, lifted in lifts(position):
        stuck = False
        cells = _landings(lifted, tile)
        for winner, fives in lifted.wins(threatening):
            block = 0 if fives & (fives - 1) else fives
            cells &= block | _pinning(lifted, winner)
            if cells in (0, block):
                break
        steps += [(tile, cell) for _, cell in lifted.by_priority(cells)[:width]]
        tiles -= cells != 0
        if not tiles:
            break
    return [PASS] if stuck else steps


def _landings(lifted: Position, tile: int) -> int:
    return lifted.open if tile == NONE else lifted.open & ~(1 << tile)


def _forcing_cells(position: Position) -> int:
    """Cells that make a four, or that bring the last cell of a diagonal four within reach."""
    grid, seat = position.grid, position.seat
    out_of_reach = position.marks >> (seat * PLANES + FIVES) * grid.plane & grid.inside
    fours = position.marked(seat, FOURS)
    return fours | grid.beside(out_of_reach) & position.open if out_of_reach else fours


def _pinning(position: Position, tile: int) -> int:
    """The cells on which a tile would hang on this one alone."""
    if tile == NONE:
        return 0
    grid = position.grid
    return grid.beside(1 << tile) & ~grid.beside(position.occupied ^ 1 << tile)
