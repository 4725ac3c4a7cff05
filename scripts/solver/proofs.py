"""What is shown about every campaign level, and the searches that show it."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Final, TypedDict

from pygames.quest.level import Level, build
from pygames.quest.level_text import LevelSpec
from pygames.quest.physics import CURRENT, TILE
from pygames.quest.run import Run, start_run, tick
from pygames.quest.tiles import TILES, cell_at, column_and_row
from scripts.solver.fastest import fastest
from scripts.solver.search import Goal, SearchResult, distances_to, search

FOLDER: Final = Path(__file__).parent / "results"

CLUMSY: Final = replace(CURRENT, run_speed=335, coyote_ticks=1, hazard_grace=0, timer_ticks=45, crumble_ticks=24)
"""A player who is slower, gets no grace at edges or from hazards, and has a quarter less time. If this one can collect
every gem, the real one has room for error."""

CAREFUL: Final = replace(CURRENT, coyote_ticks=1, hazard_grace=0)
"""A player who never jumps from beyond an edge or grazes a hazard. A gold run is one that this player can make."""

ATTEMPTS: Final = ((120_000, 1), (400_000, 3))
"""The budget of states, and how many of each description to try."""


class Proof(TypedDict):
    """Keys are written as in a solution."""

    version: str
    """Of the level."""
    no_way_without: dict[str, int]
    """For each mechanism, the states that the search tried before it had none left; 0 if `is_locked_out` shows it."""
    clumsy: str
    """Collects every gem under the clumsy physics."""
    from_checkpoints: dict[str, str]
    """From each checkpoint as the reset key leaves it, to the portal or to a checkpoint listed before it."""


@dataclass(frozen=True)
class Waypoint:
    crates: tuple[tuple[int, int], ...]
    gems: tuple[int, ...] = ()
    rest_on: tuple[int, int] | None = None
    """The crate on which to wait until every crumbling block has grown back."""
    checkpoint: str = ""
    """The search from this checkpoint is given the waypoint too."""

    def goal(self, gems: Sequence[int] = ()) -> Goal:
        rest_on = cell_at(*self.rest_on) if self.rest_on else None
        return Goal(gems=gems, crates=[cell_at(*crate) for crate in self.crates], rest_on=rest_on)


@dataclass(frozen=True)
class Notes:
    needs: tuple[str, ...] = ()
    """Of a puzzle: the mechanisms that it cannot be finished without, each as its characters.
    `x@62,19` says so of the stretch from that checkpoint to the next."""
    gems: tuple[int, ...] = ()
    """The order in which to look for the gems, by their numbers. By default it is from left to right."""
    waypoints: tuple[Waypoint, ...] = ()
    """For a level with too many ways to arrange its crates."""
    same_route: bool = False
    """There is too much to try for the gold run, which then keeps near the solution."""
    last_steps: tuple[Callable[[Run], bool], ...] = ()
    """What the gold run brings about in turn after the last checkpoint, by any route."""


def read_proof(level_id: str) -> Proof:
    proof: Proof = json.loads((FOLDER / f"{level_id}.json").read_text(encoding="utf-8"))
    return proof


def place(cell: int) -> str:
    return "{},{}".format(*column_and_row(cell))


def checkpoints(level: Level) -> list[int]:
    return [cell for cell, tile in level.grid.items() if tile.kind == "checkpoint"]


def replay(run: Run, keys: bytes) -> Iterator[Run]:
    for held in keys:
        run = tick(run, held)
        yield run


def without(spec: LevelSpec, mechanism: str) -> Level:
    """The level with a mechanism out of order: a crate cannot be moved, a block never crumbles, the rest is gone."""
    broken = str.maketrans({character: "#" if character in "x%" else "." for character in mechanism})
    return build(replace(spec, rows=tuple(row.translate(broken) for row in spec.rows)))


def is_locked_out(level: Level) -> bool:
    """Whether doors that nothing can open keep even a player who could fly from the portal. That needs no search."""
    wired = {tile.colour for tile in level.grid.values() if tile.kind in ("switch", "timer", "plate")}
    shut = {ord(name): "#" for name, tile in TILES.items() if tile.kind == "door" and tile.colour not in wired}
    walled = build(replace(level.spec, rows=tuple(row.translate(shut) for row in level.spec.rows)))
    reached = distances_to(walled, [level.start])
    # Both reach up through doors, and a checkpoint behind one would let the player in with the reset key.
    return not any(
        cell_at(entity.x // TILE, y // TILE) in reached
        for entity in level.entities
        if entity.kind == "portal" or (entity.kind == "checkpoint" and entity.cell not in reached)
        for y in range(entity.y, entity.y + entity.height)
    )


def collect_all(level: Level, notes: Notes) -> SearchResult:
    cells = list(level.gems)
    order = [cells[number] for number in notes.gems] or sorted(cells, key=column_and_row)
    goals = [waypoint.goal([cells[number] for number in waypoint.gems]) for waypoint in notes.waypoints]
    return _reach_in_turn(start_run(level), [*goals, Goal(gems=order)])


def _reach_in_turn(run: Run, goals: list[Goal]) -> SearchResult:
    keys, expanded = b"", 0
    for goal in goals:
        outcome = _search_with_retries(run, goal)
        if outcome.keys is None:
            return outcome
        *_, run = replay(run, outcome.keys)
        keys, expanded = keys + outcome.keys, expanded + outcome.expanded
    return replace(outcome, keys=keys, expanded=expanded)


def fastest_way(level: Level, solution: bytes, notes: Notes) -> SearchResult:
    """`solution` is played under the real physics, whatever those of the level."""
    if any(waypoint.rest_on for waypoint in notes.waypoints):
        # Breadth first, those who wait for the floor are crowded out by those who do not, and are doomed.
        return _reach_in_turn(start_run(level), [*(waypoint.goal() for waypoint in notes.waypoints), Goal()])
    known = list(replay(start_run(build(level.spec)), solution))
    same_crates = bool(notes.waypoints)
    # The largest searches go from checkpoint to checkpoint, so that only a stretch that fails is tried more finely.
    met = list(dict.fromkeys(run.checkpoint for run in known))[1:] if same_crates and notes.same_route else []
    stretches: list[tuple[Callable[[Run], bool], bool]] = [(partial(_is_at, cell), True) for cell in met]
    stretches += [(step, False) for step in notes.last_steps]
    stretches.append((lambda run: run.done, notes.same_route and not notes.last_steps))
    run, keys, expanded = start_run(level), b"", 0
    for until, same_route in stretches:
        for repeats in (1, 2, 4):
            outcome = fastest(run, known, until, same_crates, same_route, repeats)
            if outcome.keys is not None:
                break
        else:
            return outcome
        run, keys, expanded = outcome.furthest, keys + outcome.keys, expanded + outcome.expanded
    return replace(outcome, keys=keys, expanded=expanded)


def _is_at(checkpoint: int, run: Run) -> bool:
    return run.checkpoint == checkpoint


def from_checkpoint(level: Level, checkpoint: int, safe_checkpoints: list[int], notes: Notes) -> SearchResult:
    goals = [waypoint.goal() for waypoint in notes.waypoints if waypoint.checkpoint == place(checkpoint)]
    return _reach_in_turn(start_run(level, checkpoint), [*goals, Goal(safe_checkpoints=safe_checkpoints)])


def any_way(first: Run, safe_checkpoints: Collection[int] = (), repeats: int = 2) -> SearchResult:
    """To the portal or a safe checkpoint, by any means, the reset key included."""
    return search(first, Goal(safe_checkpoints=safe_checkpoints, by_any_means=True), 900_000, repeats)


def _search_with_retries(first: Run, goal: Goal) -> SearchResult:
    for budget, repeats in ATTEMPTS:
        outcome = search(first, goal, budget, repeats)
        if outcome.keys is not None:
            break
    return outcome
