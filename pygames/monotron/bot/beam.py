"""The few rides worth a thought, out of up to hundreds of thousands.

Rides grow a step at a time, and only the best live on: some for the ground they take, and some for their shelter.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pygames.core.chance import Chance
from pygames.monotron.bot.bitboard import BIT, NEIGHBOURS, board_of
from pygames.monotron.bot.race import Path, Race
from pygames.monotron.bot.territory import End, Survey, close_survey, lead, rough_survey
from pygames.monotron.bot.value import shelter, stride_of
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_BATCH = 64
_BATCH_WORK = 8
"""A unit of work is one position surveyed, and a batch of them costs this much more."""

Taste = Callable[[Survey], int]


def wary(ground: Survey) -> int:
    return shelter(ground) - ground[1]


class Beam(NamedTuple):
    width: int
    """How many rides each taste keeps at each step."""
    tastes: tuple[Taste, ...] = (lead, wary)


def rides(
    race: Race, beam: Beam, budget: Budget, chance: Chance, known: Iterable[Path] = ()
) -> Steps[list[tuple[Path, Survey]]]:
    """At least one legal ride for the seat to move, each with the ground after it. `known` are rides from a like
    position, which join the rest if they fit. Once the budget is spent the beam narrows to one ride."""
    seat = race.seat
    rivals, stride = race.rivals(seat), stride_of(race, seat)

    def surveyed(ends: Sequence[End], complete: bool) -> Steps[list[Survey]]:
        grounds: list[Survey] = []
        for at in range(0, len(ends), _BATCH):
            batch = ends[at : at + _BATCH]
            grounds += (close_survey if complete else rough_survey)(batch, rivals, stride)
            budget.spend(len(batch) * (1 + complete) + _BATCH_WORK)
            yield
        return grounds

    found: list[tuple[Path, Survey]] = []
    growing: dict[End, Path] = {(race.free, race.heads[seat]): ()}
    for length in range(1, race.round + race.turbos[seat] + 1):
        grown = {
            (free ^ BIT[cell], cell): (*path, cell)
            for (free, head), path in growing.items()
            for cell in NEIGHBOURS[head]
            if free & BIT[cell]
        }
        if length >= race.round:
            grown.update(_fitting(race, known, length))
        ends = list(grown)
        if chance.below(2):
            ends.reverse()  # so that ties do not always fall the same way
        grounds = yield from surveyed(ends, complete=length >= race.round)
        if length >= race.round:
            found += zip((grown[end] for end in ends), grounds, strict=True)
        width = beam.width if budget.used() < 1 else 1
        kept = (at for taste in beam.tastes for at in best_of(list(map(taste, grounds)), [e[1] for e in ends], width))
        growing = {ends[at]: grown[ends[at]] for at in kept}
    if found:
        return found
    path = race.any_path()
    grounds = yield from surveyed([(race.free ^ board_of(path), path[-1] if path else race.heads[seat])], complete=True)
    return [(path, grounds[0])]


def best_of(scores: Sequence[float], heads: Sequence[int], count: int) -> list[int]:
    """The indices of the best scores. Few may share a head, or they would all be one idea."""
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


def _fitting(race: Race, paths: Iterable[Path], length: int) -> Iterable[tuple[End, Path]]:
    for path in paths:
        if len(path) == length and path[0] in NEIGHBOURS[race.heads[race.seat]]:
            cells = board_of(path)
            if race.free & cells == cells:
                yield (race.free ^ cells, path[-1]), path
