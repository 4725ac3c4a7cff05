"""A beam search for a few candidate rides, out of up to hundreds of thousands.

Rides grow a step at a time, and only the best are kept: some for their lead in territory, and some for their safety.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygames.core.chance import Chance
from pygames.monotron.bot.bitboard import BIT, NEIGHBOURS, board_of
from pygames.monotron.bot.position import Path, Position
from pygames.monotron.bot.territory import (
    CellCounts,
    RideEnd,
    count_cells_roughly,
    count_cells_with_forks,
    territory_lead,
)
from pygames.monotron.bot.value import rival_steps_of, weighted_room
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_BATCH = 64
_BATCH_WORK = 8
"""A unit of work is one position whose cells are counted, and a batch of them costs this much more."""

Heuristic = Callable[[CellCounts], int]


def safety_score(counts: CellCounts) -> int:
    return weighted_room(counts) - counts[1]


class Beam(NamedTuple):
    width: int
    """How many rides each heuristic keeps at each step."""
    heuristics: tuple[Heuristic, ...] = (territory_lead, safety_score)


def candidate_rides(
    position: Position, beam: Beam, budget: Budget, chance: Chance, known: Iterable[Path] = ()
) -> Steps[list[tuple[Path, CellCounts]]]:
    """At least one legal ride for the seat to move, each with the counts after it. `known` are rides from a similar
    position, which are added if legal. Once the budget is spent the beam narrows to one ride."""
    seat = position.seat
    rivals, rival_steps = position.rivals(seat), rival_steps_of(position, seat)

    def counted(ends: Sequence[RideEnd], complete: bool) -> Steps[list[CellCounts]]:
        all_counts: list[CellCounts] = []
        for at in range(0, len(ends), _BATCH):
            batch = ends[at : at + _BATCH]
            all_counts += (count_cells_with_forks if complete else count_cells_roughly)(batch, rivals, rival_steps)
            budget.spend(len(batch) * (1 + complete) + _BATCH_WORK)
            yield
        return all_counts

    found: list[tuple[Path, CellCounts]] = []
    growing: dict[RideEnd, Path] = {(position.free, position.heads[seat]): ()}
    for length in range(1, position.round + position.turbos[seat] + 1):
        grown = {
            (free ^ BIT[cell], cell): (*path, cell)
            for (free, head), path in growing.items()
            for cell in NEIGHBOURS[head]
            if free & BIT[cell]
        }
        if length >= position.round:
            grown.update(_legal_among(position, known, length))
        ends = list(grown)
        if chance.below(2):
            ends.reverse()  # so that ties do not always fall the same way
        all_counts = yield from counted(ends, complete=length >= position.round)
        if length >= position.round:
            found += zip((grown[end] for end in ends), all_counts, strict=True)
        width = beam.width if budget.used() < 1 else 1
        heads = [head for _, head in ends]
        kept = (at for score in beam.heuristics for at in best_indices(list(map(score, all_counts)), heads, width))
        growing = {ends[at]: grown[ends[at]] for at in kept}
    if found:
        return found
    path = position.any_path()
    head = path[-1] if path else position.heads[seat]
    all_counts = yield from counted([(position.free ^ board_of(path), head)], complete=True)
    return [(path, all_counts[0])]


def best_indices(scores: Sequence[float], heads: Sequence[int], count: int) -> list[int]:
    """The indices of the best scores. Few may end on the same cell, so that the beam stays diverse."""
    per_head = 1 + count // 12
    taken: dict[int, int] = {}
    best: list[int] = []
    for at in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        same = taken[heads[at]] = taken.get(heads[at], 0) + 1
        if same <= per_head:
            best.append(at)
            if len(best) == count:
                break
    return best


def _legal_among(position: Position, paths: Iterable[Path], length: int) -> Iterable[tuple[RideEnd, Path]]:
    for path in paths:
        if len(path) == length and path[0] in NEIGHBOURS[position.heads[position.seat]]:
            cells = board_of(path)
            if position.free & cells == cells:
                yield (position.free ^ cells, path[-1]), path
