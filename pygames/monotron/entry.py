"""A ride entered step by step. Only steps from which the turn can be completed are offered.

A pick is a spawn point, a step (`U`, `D`, `L`, `R`), the turbo (`+`), or a cell to ride towards.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygames.core.errors import IllegalMove, NotationError
from pygames.core.rules import Entry
from pygames.core.texts import Message, excerpt, message
from pygames.monotron.grid import BY_NAME, STEPS, distance, longest, name_of
from pygames.monotron.notation import write_move
from pygames.monotron.rules import Ride, State, cells_of, free_spawns, length_due
from pygames.monotron.view import Board, state_of

TURBO = "+"


class RideEntry(Entry):
    picks: list[str]
    """The spawn point and the steps so far, one for each cell of `path`."""
    path: list[str]
    left: int
    turbo: bool
    crash: bool


@dataclass(frozen=True)
class _Draft:
    state: State
    due: int
    ride: Ride

    @property
    def started(self) -> bool:
        return bool(self.state.rider.trail) or self.ride.spawn is not None

    @property
    def left(self) -> int:
        return self.due - self.ride.length

    @property
    def cells(self) -> tuple[int, ...]:
        return cells_of(self.state, self.ride) if self.started else ()

    @property
    def head(self) -> int:
        return (self.state.rider.trail + self.cells)[-1]

    def can_finish(self) -> bool:
        if not self.started:
            return any(self.try_pick(name_of(spawn)) for spawn in free_spawns(self.state))
        return longest(self.state.free - set(self.cells), self.head, self.left) == self.left

    def try_pick(self, pick: str) -> _Draft | None:
        try:
            return self.with_pick(pick)
        except IllegalMove:
            return None

    def with_pick(self, pick: str) -> _Draft:
        if pick == TURBO:
            if not self.state.rider.has_turbo or self.due > self.state.round:
                raise IllegalMove("monotron.turbo_gone")
            draft = replace(self, due=self.state.round + 1)
            if not draft.can_finish():
                raise IllegalMove("monotron.turbo_room")
            return draft
        if pick not in STEPS and pick not in BY_NAME:
            raise NotationError("monotron.no_cell", cell=excerpt(pick))
        if not self.left:
            raise IllegalMove("monotron.complete")
        if pick in BY_NAME and self.started:
            return self._towards(BY_NAME[pick])
        ride = Ride(self.ride.spawn, self.ride.steps + pick) if pick in STEPS else Ride(BY_NAME[pick], "")
        cell = cells_of(self.state, ride)[-1]
        draft = replace(self, ride=ride)
        if not draft.can_finish():
            raise IllegalMove("monotron.dead_end", cell=name_of(cell), n=draft.left)
        return draft

    def _towards(self, goal: int) -> _Draft:
        """As far towards a cell as the turn allows, straight on where there is a choice."""
        draft = self
        while letters := draft._closer_to(goal):
            ahead = next(filter(None, map(draft.try_pick, letters)), None)
            if ahead is None:
                return self.with_pick(letters[0]) if draft is self else draft
            draft = ahead
        return draft

    def _closer_to(self, goal: int) -> list[str]:
        head = self.head
        letters = [letter for letter, step in STEPS.items() if distance(head + step, goal) < distance(head, goal)]
        return sorted(letters, key=lambda letter: letter != self.ride.steps[-1:])


def entry(board: Board, picks: Sequence[str]) -> RideEntry:
    state = state_of(board)
    draft = _Draft(state, length_due(state), Ride(None, ""))
    for pick in picks:
        draft = draft.with_pick(pick)
    choices = list(STEPS) if draft.started else board["spawns"]
    path = [name_of(cell) for cell in draft.cells]
    crash = draft.due < state.round
    label = message("monotron.crash") if crash else message("monotron.ride")
    return {
        "next": [pick for pick in [*choices, TURBO] if draft.try_pick(pick)],
        "offers": [] if draft.left else [{"move": write_move(state, draft.ride), "label": label}],
        "prompt": _prompt(draft),
        "picks": path[: draft.ride.spawn is not None] + list(draft.ride.steps),
        "path": path,
        "left": draft.left,
        "turbo": draft.due > state.round,
        "crash": crash,
    }


def _prompt(draft: _Draft) -> Message:
    if not draft.started:
        return message("monotron.prompt_spawn")
    if draft.due < draft.state.round:
        return message("monotron.prompt_doomed", n=draft.left) if draft.left else message("monotron.prompt_crash")
    return message("monotron.prompt_steps", n=draft.left) if draft.left else message("monotron.prompt_confirm")
