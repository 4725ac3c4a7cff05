"""A breadth-first search for a fast way to the portal, with or without gems, at the pace of the other search.

It keeps the first state of each rough description, and of those that are equally early the one with the fewest changes
of keys, so that the run is one that a person could copy.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Final

from pygames.quest.body import feet_cell
from pygames.quest.run import Run, tick
from scripts.solver.search import HOLD, Goal, Heuristic, Node, SearchResult, around, keys_to

PATIENCE: Final = 60
"""Ticks for which those who are a milestone behind are still followed, in the roughest search."""
ROUTE_WIDTH: Final = 2


def fastest(
    first: Run, known: Sequence[Run], until: Callable[[Run], bool], same_crates: bool, same_route: bool, repeats: int
) -> SearchResult:
    """To the portal, or to the first state for which `until` holds.

    `known` is a run through the level. It gives the order of the checkpoints, and where each crate may go.

    With `same_crates`, the crates may rest only in arrangements that they have in that run.
    With `same_route`, the player keeps within a few tiles of where that run has been with the same switches thrown.
    With both, each change of a crate or a colour is a milestone, as a checkpoint always is.
    """
    heuristic = Heuristic(first.level, Goal())

    def milestone(run: Run) -> Hashable:
        if same_crates and same_route:
            return run.checkpoint, frozenset(run.state.crates), run.state.colours_on
        return run.checkpoint

    stages = {milestone(run): run.ticks for run in known}
    patience = PATIENCE * repeats**2
    arrangements = {frozenset(run.state.crates.items()) for run in known}
    places = frozenset().union(*arrangements)
    route = {
        (cell, run.state.switched, run.state.flipped)
        for run in known[::HOLD]
        for cell in around([feet_cell(run.body, run.state)], ROUTE_WIDTH)
    }

    def strays(run: Run, cell: int) -> bool:
        if same_route and (cell, run.state.switched, run.state.flipped) not in route:
            return True
        crates = run.state.crates.items()
        return not run.state.slides and not (frozenset(crates) in arrangements if same_crates else crates <= places)

    layer = [(0, Node(first, None, 0))]
    met: Counter[tuple[int, int]] = Counter()
    arrivals: dict[int, int] = {}
    reached: set[int] = set()
    furthest, expanded = first, 0
    while layer:
        expanded += len(layer)
        furthest = layer[0][1].run
        least = max((stage for stage, ticks in arrivals.items() if ticks + patience < furthest.ticks), default=0)
        moves = [
            (changes + (keys ^ node.keys).bit_count(), node, keys)
            for changes, node in layer
            for keys in heuristic.choices(node)
        ]
        layer = []
        for changes, node, keys in sorted(moves, key=lambda move: move[0]):
            run = node.run
            for _ in range(HOLD):
                run = tick(run, keys)
            if run.done or (until(run) and not run.deaths):
                return SearchResult(keys_to(Node(run, node, keys)), False, expanded, reached, run)
            stage = stages.get(milestone(run), least)
            if run.deaths or stage < least:
                continue
            cell, body = feet_cell(run.body, run.state), run.body
            description = heuristic.describe(run, cell), round(body.vx / 500)
            # Waiting changes the description only every other time.
            if met[description] >= repeats + 2 * (not keys and body.grounded and not body.vx) or strays(run, cell):
                continue
            met[description] += 1
            arrivals.setdefault(stage, run.ticks)
            reached.add(cell)
            layer.append((changes, Node(run, node, keys)))
    return SearchResult(None, True, expanded, reached, furthest)
