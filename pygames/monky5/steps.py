"""A move in steps, for bots: the tile to lift, once the stock is gone, and then the cell to lay it on."""

from __future__ import annotations

from pygames.core.draft import Steps, StepTree, whole_moves
from pygames.monky5.group import name_of
from pygames.monky5.notation import read_cell, write_move
from pygames.monky5.rules import Move, State, landings, legal_moves, liftable


def step_tree(state: State) -> StepTree:
    if state.stock(state.seat) or not (tiles := liftable(state)):
        return whole_moves(write_move(state, move) for move in legal_moves(state))

    def tree(steps: Steps) -> tuple[str | None, list[str]]:
        cells = [read_cell(step) for step in steps]
        if len(cells) == 2:
            return write_move(state, Move(cells[1], cells[0])), []
        return None, [name_of(cell) for cell in (landings(state, cells[0]) if cells else tiles)]

    return tree
