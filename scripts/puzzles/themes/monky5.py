from __future__ import annotations

from collections.abc import Sequence

from pygames import Game
from pygames.monky5.group import open_cells
from pygames.monky5.rules import landings, liftable
from pygames.monky5.threats import gaps, open_gaps, threatens


def themes(line: Sequence[Game], winning: Sequence[str]) -> dict[str, bool]:
    start = line[0].state
    solver, rival = start.seat, 1 - start.seat
    moves = [game.last.move for game in line[1::2] if game.last]
    waiting = [game.state for game in line[1:-1:2]]
    threats = [threatens(state, solver) for state in waiting]
    # The last cell was wanted for a row while no tile could be laid there.
    last = moves[-1].cell
    reach = any(last in gaps(game.state, solver) and last not in open_cells(game.state.group) for game in line[:-1])
    free = liftable(start) if moves[0].lifted else []
    could_go = [tile for tile in free if moves[0].cell in landings(start, tile)]
    return {
        "five": len(moves) == 1,
        "counter": any(threatens(game.state, rival) for game in line[:-2:2]),
        "quiet": not all(threats),
        "reach": reach,
        "chain": len(moves) > 2 and all(threats),
        "pin": len(could_go) > len(winning) and 2 * len(free) <= len(start.own),
        "double": any(len(open_gaps(state, solver)) > 1 for state in waiting),
        "moved": any(move.lifted for move in moves),
    }
