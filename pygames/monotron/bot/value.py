"""The static evaluation of a position.

Only arithmetic and square roots are used here: they give the same bits on every machine, as `exp` does not.
"""

from __future__ import annotations

from math import fsum, sqrt
from operator import mul

from pygames.monotron.bot.bitboard import CRASHED
from pygames.monotron.bot.position import Position
from pygames.monotron.bot.territory import CellCounts, count_cells_with_forks
from pygames.monotron.bot.weights import WEIGHTS

Chances = tuple[float, ...]
"""Each seat's chance to win."""


def squash(score: float) -> float:
    """From any number to one between -1 and 1."""
    return score / sqrt(1 + score * score)


def rival_steps_of(position: Position, seat: int) -> int:
    """The most steps that the next ride of any of this seat's rivals can have."""
    rivals = [other for other in position.riding if other != seat]
    return max((position.round + (other < position.seat) + position.turbos[other] for other in rivals), default=1)


def features(counts: CellCounts, position: Position, rider: int, rival: int) -> tuple[float, ...]:
    """A duel as it looks to the rider who waits. `weights.py` names these, in the same order."""
    mine, theirs, held, safe, exposed = counts
    # The earlier seat has already used this round's cells, and the later one has not.
    margin = mine - theirs + (position.round if rider < rival else 0)
    contested = mine - held
    in_contact = 1.0 if exposed else 0.0
    need = position.round + 1
    return (
        in_contact,
        in_contact * position.round / 10,
        in_contact * (rider < rival),
        in_contact * (position.turbos[rider] - position.turbos[rival]) * position.round / 10,
        in_contact * squash(margin / 40),
        squash(margin / (4 + exposed / 2)),
        (1 - in_contact) * squash(margin / 4),
        squash((margin - 2 * contested) / 20),
        in_contact * squash((margin - 2 * (mine - safe)) / 20),
        in_contact * sqrt(mine) / 10,
        in_contact * sqrt(theirs) / 10,
        in_contact * sqrt(held) / 10,
        in_contact * sqrt(safe) / 10,
        in_contact * (held < need),
        in_contact * (safe < need),
        in_contact * (safe < need) * position.round / 10,
        float(theirs < need),
    )


def duel_chance(counts: CellCounts, position: Position, rider: int, rival: int) -> float:
    return 0.5 + 0.5 * squash(fsum(map(mul, WEIGHTS.values(), features(counts, position, rider, rival))))


def weighted_room(counts: CellCounts) -> int:
    """A rider's room, weighted by how safe it is from rivals."""
    mine, _, held, safe, _ = counts
    return mine + 2 * held + safe


def cell_counts_of(position: Position, seat: int) -> CellCounts:
    return count_cells_with_forks(
        [(position.free, position.heads[seat])], position.rivals(seat), rival_steps_of(position, seat)
    )[0]


def duel_chances(position: Position, seat: int, chance: float) -> Chances:
    """The chances where two are riding and this seat has that one."""
    return tuple(
        0.0 if head == CRASHED else chance if at == seat else 1 - chance for at, head in enumerate(position.heads)
    )


def static_value(position: Position) -> Chances:
    seats, riding = range(len(position.heads)), position.riding
    if sure := position.winners or (riding if len(riding) == 1 else ()):
        return tuple((seat in sure) / len(sure) for seat in seats)
    if len(riding) == 2:
        (waiting,) = (seat for seat in riding if seat != position.seat)
        return duel_chances(
            position, waiting, duel_chance(cell_counts_of(position, waiting), position, waiting, position.seat)
        )
    strengths = [0] * len(seats)
    for seat in riding:
        counts = cell_counts_of(position, seat)
        strengths[seat] = (1 + (4 * counts[0] if seat == position.seat else weighted_room(counts))) ** 2
    return tuple(strength / sum(strengths) for strength in strengths)
