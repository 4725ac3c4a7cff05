"""What the coach says about Monotron."""

from __future__ import annotations

from typing import TypedDict

from pygames.core.chance import Chance
from pygames.core.texts import Message, message
from pygames.monotron.bot.bitboard import AROUND, cells_in, exits_of, flood_fill
from pygames.monotron.bot.ending import max_steps
from pygames.monotron.bot.position import Position, position_of
from pygames.monotron.bot.territory import territory
from pygames.monotron.bot.tree import Tree
from pygames.monotron.bot.value import cell_counts_of
from pygames.monotron.entry import TURBO
from pygames.monotron.grid import name_of
from pygames.monotron.rules import Ride, State, cells_of
from pygames.monotron.view import Board, state_of
from pygames.search.bot import Steps
from pygames.search.budget import Budget
from pygames.search.coach import Coach

_WORK = 20_000
"""For a position of two riders. More riders make more positions, which share the same total."""
_MIN_GAIN = 8


class Territory(TypedDict):
    cells: list[list[str]]
    """For each seat, the free cells that it can reach in fewer steps than any other."""


def chances(state: State, chance: Chance) -> Steps[list[float]]:
    tree = Tree(position_of(state), Budget(_WORK // len(state.riders)), chance)
    return list((yield from tree.win_chances()))


def reason(state: State, ride: Ride) -> Message:
    before, seat = position_of(state), state.seat
    after = before.after(cells_of(state, ride))
    if seat in after.winners:
        return message("monotron.why_wins")
    if ride.length < state.round:
        return message("monotron.why_doomed")
    rivals = [other for other in after.riding if other != seat]
    own = _nearest(after, seat).bit_count()
    if ride.spawn is not None:
        return message("monotron.why_spawn", n=own)
    if before.walled_off(seat) or not rivals:
        return message("monotron.why_fills", n=max_steps(after.free, after.heads[seat]))
    for rival in rivals:
        due = after.round + (rival < after.seat)
        if _steps(after, rival) < due <= _steps(before, rival):
            return message("monotron.why_traps", seat=rival)
    for rival in rivals:
        room = _room(after, rival)
        kept = _room(after, seat) & ~room
        if _room(before, rival) & kept and room.bit_count() < kept.bit_count():
            return message("monotron.why_cuts", seat=rival, n=room.bit_count(), own=kept.bit_count())
    if after.walled_off(seat):
        return message("monotron.why_walls", n=own)
    strongest = max(rivals, key=lambda rival: _nearest(after, rival).bit_count())
    other = _nearest(after, strongest).bit_count()
    if own - other - (_nearest(before, seat).bit_count() - _nearest(before, strongest).bit_count()) >= _MIN_GAIN:
        return message("monotron.why_gains", n=own, seat=strongest, other=other)
    _, _, _, safe, *_ = cell_counts_of(after, seat)
    if state.round < safe <= own:
        return message("monotron.why_shelters", n=safe)
    return message("monotron.why_holds", n=own)


def picks(state: State, ride: Ride) -> list[str]:
    turbo = [TURBO] if ride.length > state.round else []
    return [*turbo, *([] if ride.spawn is None else [name_of(ride.spawn)]), *ride.steps]


def overlay(board: Board) -> Territory:
    position = position_of(state_of(board))
    nearest = (_nearest(position, seat) if trail else 0 for seat, trail in enumerate(position.trails))
    return {"cells": [[name_of(cell) for cell in cells_in(cells)] for cells in nearest]}


def _nearest(position: Position, seat: int) -> int:
    return territory(position.free, position.heads[seat], exits_of(position.rivals(seat)))


def _room(position: Position, seat: int) -> int:
    return flood_fill(AROUND[position.heads[seat]], position.free)


def _steps(position: Position, seat: int) -> int:
    return max_steps(position.free, position.heads[seat])


COACH = Coach(chances, reason, picks, overlay)
