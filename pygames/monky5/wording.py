"""A move in words, for the log."""

from __future__ import annotations

from pygames.core.log import LoggedMove, Wording
from pygames.core.texts import message
from pygames.monky5.group import DIRECTIONS, Cell, line_through
from pygames.monky5.notation import read_cell
from pygames.monky5.view import Board, state_of

Tiles = tuple[frozenset[Cell], ...]

_SHORTEST_ROW_TOLD = 3


def _step(tiles: Tiles, seat: int, move: str) -> tuple[Tiles, LoggedMove]:
    if move == "pass":
        return tiles, {"text": message("monky5.log_pass")}
    lifted, _, laid = move.rpartition(">")
    cell = read_cell(laid)
    own = (tiles[seat] - {read_cell(lifted)} if lifted else tiles[seat]) | {cell}
    text = message("monky5.log_move", tile=lifted, cell=laid) if lifted else message("monky5.log_lay", cell=laid)
    if (row := max(len(line_through(own, cell, direction)) for direction in DIRECTIONS)) >= _SHORTEST_ROW_TOLD:
        text = message("monky5.log_row", move=text, n=row)
    return (*tiles[:seat], own, *tiles[seat + 1 :]), {"text": text}


WORDING: Wording[Board, Tiles] = Wording(lambda board: state_of(board).tiles, _step)
