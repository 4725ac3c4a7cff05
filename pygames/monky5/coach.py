"""What the coach says about MONKY5."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import Literal, TypedDict

from pygames.core.chance import Chance
from pygames.core.texts import Message, message
from pygames.monky5.bot.grid import cells_in
from pygames.monky5.bot.moves import UNLIMITED, defences, forcing_moves
from pygames.monky5.bot.position import Position, position_of
from pygames.monky5.bot.search import DECIDED, Level, Search
from pygames.monky5.bot.shapes import FIVES, FOURS
from pygames.monky5.bot.weights import WITHOUT_TEMPO
from pygames.monky5.group import DIRECTIONS, Cell, held_by, line_through, name_of, open_cells
from pygames.monky5.rules import Move, State, apply, rows_through
from pygames.monky5.threats import gaps, open_gaps, threatens, winning_moves
from pygames.monky5.view import Board, names_of, state_of
from pygames.search.bot import Steps
from pygames.search.budget import Budget
from pygames.search.coach import Coach

_LEVEL = Level(depth=8, threats=4, noise=0)
_LAYING_WORK = 5000
_MOVING_WORK = 2000
_MAX_THREAT_SEQUENCE = 4


class Threat(TypedDict):
    seat: int
    cell: str
    kind: Literal["five", "out_of_reach", "double"]
    """A tile here would complete a row; it would, but the cell touches no tile yet; it would make two such cells."""
    rows: list[list[str]]
    """The rows that it would complete, each from end to end."""


class Threats(TypedDict):
    threats: list[Threat]


def chances(state: State, chance: Chance) -> Steps[list[float]]:
    seats = range(len(state.tiles))
    if len(seats) == 2:
        search = Search(state, _LEVEL, Budget(_LAYING_WORK if state.stock(state.seat) else _MOVING_WORK), chance)
        yield from search.run(stop_early=False)
        # Only a proved result is shown as certain.
        lead = math.tanh(search.score / 200) * (1 if abs(search.score) > DECIDED else 0.9)
        return [(1 + lead) / 2 if seat == state.seat else (1 - lead) / 2 for seat in seats]
    if threatens(state, state.seat):
        return [float(seat == state.seat) for seat in seats]
    odds = []
    for seat in seats:
        # Each further player is one more who can block, so a lead in lines says less.
        position = position_of(replace(state, seat=seat), WITHOUT_TEMPO)
        odds.append(math.exp(position.evaluate() / (100 * len(seats))))
        position.grid.clear_caches()
        yield
    return [share / math.fsum(odds) for share in odds]


def reason(state: State, move: Move) -> Message:
    if move.cell is None:
        return message("monky5.why_pass")
    seat, after = state.seat, apply(state, move)
    if after.outcome:
        return message("monky5.why_wins") if after.outcome.winners else message("monky5.why_draws")
    rivals = [(seat + turns) % len(state.tiles) for turns in range(1, len(state.tiles))]
    if threatens(after, after.seat):
        return message("monky5.why_too_late", seat=after.seat)
    for rival in rivals:
        if move.cell in open_gaps(state, rival):
            return message("monky5.why_blocks", seat=rival)
        if threatens(state, rival) and not threatens(after, rival):
            if all(win.lifted in held_by(after.group) for win in winning_moves(state, rival)):
                return message("monky5.why_pins", seat=rival)
            return message("monky5.why_removes_reach", seat=rival)
    position = position_of(after)
    if threatens(after, seat):
        if len(cells := open_gaps(after, seat)) > 1:
            return message("monky5.why_double", cells=" · ".join(map(name_of, cells)))
        if len(rivals) == 1 and _is_lost(position, _MAX_THREAT_SEQUENCE):
            return message("monky5.why_chain")
        return message("monky5.why_four", cell=name_of(cells[0]))
    before = position_of(state)
    for rival in rivals:
        if _double_threats(before, rival) and not _double_threats(position, rival):
            return message("monky5.why_stops_double", seat=rival)
    if waiting := sorted(set(gaps(after, seat)) - set(gaps(state, seat)) - open_cells(after.group)):
        return message("monky5.why_waits", cell=name_of(waiting[0]))
    if _double_threats(position, seat) and not _double_threats(before, seat):
        return message("monky5.why_three")
    return _quiet_reason(after, seat, rivals, move.cell)


def _quiet_reason(after: State, seat: int, rivals: list[int], cell: Cell) -> Message:
    def lengths(owner: int) -> list[int]:
        return [len(line_through(after.tiles[owner], cell, direction)) for direction in DIRECTIONS]

    own, rival = lengths(seat), max(rivals, key=lambda other: max(lengths(other)))
    cut, built = max(lengths(rival)) - 1, sum(length > 1 for length in own)
    if cut >= max(2, *own):
        return message("monky5.why_cuts", seat=rival, n=cut)
    if built > 1:
        return message("monky5.why_lines", n=built)
    return message("monky5.why_line", n=max(own)) if built else message("monky5.why_room")


def _is_lost(position: Position, threats: int) -> bool:
    """Whether the threatened seat to move loses to so many more threats in a row, whatever it answers."""
    defender, attacker = position.seat, 1 - position.seat

    def attacker_wins(turn: Position) -> bool:
        if any(turn.wins(attacker)):
            return True
        tries = map(turn.after, forcing_moves(turn)[:4] if threats and turn.has_stock(attacker) else [])
        return any(t.marked(attacker, FIVES) and not any(t.wins(defender)) and _is_lost(t, threats - 1) for t in tries)

    return all(attacker_wins(position.after(step)) for step in defences(position, UNLIMITED, UNLIMITED))


def _double_threats(position: Position, seat: int) -> list[int]:
    """The open cells on which one more tile would give a seat two more cells to win on."""
    had = position.marked(seat, FIVES)
    cells = cells_in(position.marked(seat, FOURS) & ~had)
    return [cell for cell in cells if (position.toggled(cell, seat, seat).marked(seat, FIVES) & ~had).bit_count() > 1]


def picks(state: State, move: Move) -> list[str]:
    return [name_of(cell) for cell in (move.lifted, move.cell) if cell is not None]


def overlay(board: Board) -> Threats:
    state = state_of(board)
    position, reachable = position_of(state), open_cells(state.group)
    threats: list[Threat] = []
    for seat, own in enumerate(state.tiles):
        for cell in gaps(state, seat):
            rows = [names_of(row) for row in rows_through(own, cell)]
            kind: Literal["five", "out_of_reach"] = "five" if cell in reachable else "out_of_reach"
            threats.append({"seat": seat, "cell": name_of(cell), "kind": kind, "rows": rows})
        for number in _double_threats(position, seat):
            threats.append({"seat": seat, "cell": name_of(position.grid.cell(number)), "kind": "double", "rows": []})
    return {"threats": [] if board["rows"] else threats}


COACH = Coach(chances, reason, picks, overlay)
