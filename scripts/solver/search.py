"""A best-first search over runs that changes keys only every tenth of a second, as a person can.

There are far too many states to try them all. So each gets a rough description, and the search prefers states whose
description it has met least often, and among those the ones nearest to the goal.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Final

from pygames.quest.body import feet_cell
from pygames.quest.level import Level, swept_bounds
from pygames.quest.movement import DOWN, LEFT, RESET, RIGHT, UP
from pygames.quest.physics import PIXEL, TILE
from pygames.quest.run import Run, tick
from pygames.quest.tiles import AIR, BLOCKS, ROW_STRIDE, WALLS, cell_at, column_and_row

HOLD: Final = 6
"""Ticks for which keys stay as they are."""
REPEAT_COST: Final = 8
"""Meeting a description once more counts like being this many tiles further from the goal."""
FAR: Final = 200
"""What a gem is worth, in tiles."""
CHECKPOINT: Final = 45
HALF: Final = TILE // 2

_FLOORS: Final = BLOCKS | {"ledge", "ladder", "lift", "rail_across"}
_LEVEL: Final = (RIGHT, LEFT, 0)
_UPWARD: Final = (RIGHT | UP, LEFT | UP, UP)
_DOWNWARD: Final = (RIGHT | DOWN, LEFT | DOWN, DOWN)


@dataclass
class Goal:
    gems: Sequence[int] = ()
    """The cells of the gems to collect before the portal, in the order to try."""
    safe_checkpoints: Collection[int] = ()
    """Checkpoints that are as good as the portal."""
    crates: Sequence[int] = ()
    """If there are any, the goal is to have a crate in each of these cells, instead of the portal."""
    rest_on: int | None = None
    """With `crates`: the player also has to stand on the one in this cell, with every crumbling block whole."""
    by_any_means: bool = False
    """For showing that there is no way: also try the reset key, and tell jumps apart by the rise left in them."""


@dataclass
class SearchResult:
    keys: bytes | None
    exhausted: bool
    """Nothing was left to try."""
    expanded: int
    reached: set[int]
    """The cells that the player's feet were in."""
    furthest: Run


class Node:
    def __init__(self, run: Run, parent: Node | None, keys: int) -> None:
        self.run = run
        self.parent = parent
        self.keys = keys
        self.checkpoints: tuple[int, ...] = parent.checkpoints if parent else ()
        if run.checkpoint not in self.checkpoints:
            self.checkpoints += (run.checkpoint,)


def search(first: Run, goal: Goal, budget: int, repeats: int) -> SearchResult:
    """Expand at most `budget` states, and at most `repeats` of each description."""
    heuristic = Heuristic(first.level, goal)
    nodes = [Node(first, None, 0)]
    queue: list[tuple[int, int]] = [(0, 0)]
    met: dict[int, int] = {}
    seen: set[int] = set()
    reached: set[int] = set()
    furthest, nearest, expanded = first, 1 << 30, 0
    while queue and expanded < budget:
        node = nodes[heappop(queue)[1]]
        expanded += 1
        for keys in heuristic.choices(node):
            run = node.run
            for _ in range(HOLD):
                run = tick(run, keys)
                if run.failing:
                    break
            if run.failing:
                continue
            if run.collected & heuristic.wanted == heuristic.wanted and _arrived(run, goal):
                return SearchResult(keys_to(Node(run, node, keys)), False, expanded, reached, run)
            if run.done:
                continue
            cell = feet_cell(run.body, run.state)
            rough = heuristic.describe(run, cell)
            count = met.get(rough, 0)
            body = run.body
            if count >= repeats:
                continue
            fine = hash((rough, body.x // (2 * PIXEL), body.y // (2 * PIXEL), body.vx // 200 + 9, body.up_held))
            if fine in seen:
                continue
            seen.add(fine)
            met[rough] = count + 1
            reached.add(cell)
            distance = heuristic.distance(run, cell)
            if distance < nearest:
                furthest, nearest = run, distance
            child = Node(run, node, keys)
            cost = count * REPEAT_COST + distance + run.ticks // 40 - CHECKPOINT * len(child.checkpoints)
            heappush(queue, (cost, len(nodes)))
            nodes.append(child)
    return SearchResult(None, not queue, expanded, reached, furthest)


def _arrived(run: Run, goal: Goal) -> bool:
    if goal.rest_on and (run.state.crumbling or feet_cell(run.body, run.state) != goal.rest_on - ROW_STRIDE):
        return False
    if goal.crates:
        return run.body.grounded and not run.state.slides and all(cell in run.state.crates for cell in goal.crates)
    return run.done or run.checkpoint in goal.safe_checkpoints


def keys_to(last: Node) -> bytes:
    parts = []
    node = last
    while node.parent is not None:
        parts.append(bytes([node.keys]) * (node.run.ticks - node.parent.run.ticks))
        node = node.parent
    return b"".join(reversed(parts))


class Heuristic:
    """What the search knows about a level beforehand."""

    def __init__(self, level: Level, goal: Goal) -> None:
        self._level = level
        self._thorough = goal.by_any_means
        self._crate_targets = [column_and_row(cell) for cell in goal.crates]
        self._crates: dict[int, int] | None = None
        self._crates_key = 0
        self._bits = [1 << level.gems[cell] for cell in goal.gems]
        self.wanted = sum(self._bits)
        exits = [cell for cell, tile in level.grid.items() if tile.kind == "portal"] + list(goal.safe_checkpoints)
        self._distances = [distances_to(level, [cell]) for cell in goal.gems] + [distances_to(level, exits)]
        legs = [self._distances[n + 1].get(cell, 0) + FAR for n, cell in enumerate(goal.gems)]
        self._afterwards = [sum(legs[n:]) for n in range(len(legs) + 1)]
        self._periods = _periods(level)
        self._ladders = around(level.ladders, 1)
        low = [cell + ROW_STRIDE for cell in level.blocks if cell + ROW_STRIDE not in level.blocks]
        self._low = around([cell for cell in low if level.grid.get(cell + ROW_STRIDE, AIR).kind in _FLOORS], 1)

    def choices(self, node: Node) -> tuple[int, ...]:
        run, body = node.run, node.run.body
        cell = feet_cell(body, run.state)
        choices: tuple[int, ...] = _LEVEL
        ladder = cell in self._ladders
        if ladder or (body.vy < 160 and not body.grounded if body.up_held else body.coyote_left > 0 or body.grounded):
            choices += _UPWARD
        if ladder or cell in self._low or self._under_crate(run, cell):
            choices += _DOWNWARD
        if self._thorough and node.parent is not None and node.parent.run.checkpoint != run.checkpoint:
            choices += (RESET,)
        return choices

    def _under_crate(self, run: Run, cell: int) -> bool:
        above = cell + (ROW_STRIDE if run.state.flipped else -ROW_STRIDE)
        return above - 1 in run.state.crates or above + 1 in run.state.crates

    def describe(self, run: Run, cell: int) -> int:
        """On a floor or ladder, where the player can wait and aim, it is finer in place and time than in the air."""
        body, state = run.body, run.state
        if body.grounded or body.climbing:
            moment = 2 * HOLD
            motion = (
                3 + body.x // HALF % 2 + 2 * ((body.y - 1) // HALF % 2) + 4 * (body.pushing > 0) + 8 * body.climbing
            )
            below = cell - ROW_STRIDE if state.flipped else cell + ROW_STRIDE
            motion += 16 * (max(0, state.crumbling.get(below, 0) - run.clock) // HOLD)
            if below in state.crates and state.crumbling:  # a place to wait until the blocks have grown back
                regrown = max(state.crumbling.values()) + self._level.physics.regrow_ticks
                motion += 16 * ((regrown - run.clock) // HOLD)
        else:
            moment = 6 * HOLD
            motion = 0 if body.vy < -300 else 1 if body.vy < 300 else 2
            if self._thorough and body.rising >= HOLD:
                motion = -2
            motion -= 5 * body.launched
        phase = run.clock % self._periods.get(cell, 1) // moment
        time_left = max(0, max(state.timers) - run.clock) // (2 * moment)
        if state.crates is not self._crates:
            self._crates, self._crates_key = state.crates, hash(frozenset(state.crates))
        situation = self._crates_key, state.colours_on, state.switched, state.flipped, run.collected & self.wanted
        return hash((cell, motion, body.height, phase, time_left, situation, run.clock == 0))

    def distance(self, run: Run, cell: int) -> int:
        leg = 0
        while leg < len(self._bits) and run.collected & self._bits[leg]:
            leg += 1
        if self._crate_targets and leg == len(self._bits):
            crates = [column_and_row(crate) for crate in run.state.crates]
            ways = [min([abs(x - u) + abs(y - v) for u, v in crates], default=FAR) for x, y in self._crate_targets]
            return 4 * sum(ways)
        return self._distances[leg].get(cell, FAR) + self._afterwards[leg]


def distances_to(level: Level, targets: list[int]) -> dict[int, int]:
    """In tiles, for a player who could fly and pass every door."""
    columns, rows = level.spec.columns, len(level.spec.rows)
    distances = dict.fromkeys(targets, 0)
    edge = deque(targets)
    while edge:
        cell = edge.popleft()
        for neighbour in (cell - 1, cell + 1, cell - ROW_STRIDE, cell + ROW_STRIDE):
            column, row = column_and_row(neighbour)
            inside = -2 <= column < columns + 2 and -8 <= row < rows + 8
            if inside and neighbour not in distances and level.grid.get(neighbour, AIR).kind not in WALLS:
                distances[neighbour] = distances[cell] + 1
                edge.append(neighbour)
    return distances


def _periods(level: Level) -> dict[int, int]:
    """Where timing matters, and how soon it repeats."""
    periods: dict[int, int] = {}
    for entity in level.entities:
        if entity.period > 1:
            left, right, top, bottom = swept_bounds(entity)
            margin = 5 if entity.kind == "lift" else 2
            for row in range(top - margin, bottom + margin + 1):
                for column in range(left - margin, right + margin + 1):
                    cell = cell_at(column, row)
                    periods[cell] = max(periods.get(cell, 1), entity.period)
    return periods


def around(cells: Collection[int], reach: int) -> set[int]:
    steps = range(-reach, reach + 1)
    return {cell + row * ROW_STRIDE + column for cell in cells for row in steps for column in steps}
