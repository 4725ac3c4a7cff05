"""A ride in steps, for bots: the spawn point in the first round, then directions. One more than is due is the turbo."""

from __future__ import annotations

from pygames.core.draft import Steps, StepTree
from pygames.monotron.grid import BY_NAME, STEPS, name_of
from pygames.monotron.notation import write_move
from pygames.monotron.rules import Ride, State, free_spawns, length_due


def step_tree(state: State) -> StepTree:
    due, free, trail = length_due(state), state.free, state.rider.trail
    most = due + (due == state.round and state.rider.has_turbo)

    def tree(steps: Steps) -> tuple[str | None, list[str]]:
        if not trail and not steps:
            return None, [name_of(spawn) for spawn in free_spawns(state)]
        head, letters = (trail[-1], steps) if trail else (BY_NAME[steps[0]], steps[1:])
        spawn, ridden = None if trail else head, {head}
        for letter in letters:
            ridden.add(head := head + STEPS[letter])
        move = write_move(state, Ride(spawn, "".join(letters))) if len(steps) >= due else None
        if len(steps) == most:
            return move, []
        return move, [letter for letter, step in STEPS.items() if head + step in free and head + step not in ridden]

    return tree
