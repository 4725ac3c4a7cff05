"""Alpha-beta search over the most promising moves, in which the answer to a threat costs no depth.

With more than two players it does, and the others are taken for one side, but each keeps to the moves
that appeal to it most.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass

from pygames.core.chance import Chance
from pygames.monky5.bot.moves import UNLIMITED, candidate_moves, defences, forcing_moves
from pygames.monky5.bot.position import PackedMove, Position, position_of
from pygames.monky5.bot.shapes import FIVES
from pygames.monky5.bot.weights import WEIGHTS, Weights
from pygames.monky5.rules import REPETITIONS, State
from pygames.search.bot import Steps
from pygames.search.budget import Budget

WIN = 100_000
DECIDED = WIN - 1000
"""A score beyond this is a win, and falls short of `WIN` by the number of moves before the winning one."""
_DRAW = -30
_MAX_PLY = 48
_WORK_IN_A_SLICE = 150
_TABLE_BYTES = 16_000_000

Key = tuple[int, tuple[int, ...]]


@dataclass(frozen=True)
class Level:
    depth: int
    """The most moves that it looks ahead, apart from threats."""
    threats: int
    """How many threats in a row it tries at the end of a line."""
    noise: int
    """The largest random bonus to a move's score, so that games vary."""
    width: int = 9
    weights: Weights = WEIGHTS


class _OutOfBudget(Exception):
    pass


class Search:
    """One decision. `best` and `score`, which is that of the seat to move, hold whenever the search is stopped."""

    def __init__(self, state: State, settings: Level, budget: Budget, chance: Chance) -> None:
        self.root = position_of(state, settings.weights)
        self._grid = grid = self.root.grid
        self._level, self._budget, self._chance = settings, budget, chance
        self._turns_left = state.turns_left
        self._drawn = {
            (seat, tuple(map(grid.mask, tiles)))
            for (seat, tiles), times in Counter((*state.earlier, (state.seat, state.tiles))).items()
            if times == REPETITIONS - 1 and all(map(grid.holds, tiles))
        }
        self._table: dict[Key, tuple[int, int, int, PackedMove]] = {}
        self._table_size = _TABLE_BYTES // (400 + grid.players * (grid.plane // 7 + 40))
        self._killers: dict[int, PackedMove] = {}
        self._work_charged = 0
        self.best = candidate_moves(self.root, 1, 1)[0]
        self.score = self.root.evaluate()

    def run(self, *, stop_early: bool = True) -> Steps[PackedMove]:
        """With `stop_early`, it ends as soon as no other move is left, and leaves that one's score inexact."""
        try:
            return (yield from self._decide(stop_early))
        finally:
            self._grid.clear_caches()

    def _decide(self, stop_early: bool) -> Steps[PackedMove]:
        root = self.root
        for tile, cells in root.wins(root.seat):
            self.best, self.score = (tile, cells.bit_length() - 1), WIN
            return self.best
        yield
        threatened = root.marked((root.seat + 1) % self._grid.players, FIVES)
        steps = (
            defences(root, 3 * self._level.width, 4) if threatened else candidate_moves(root, 3 * self._level.width, 4)
        )
        self.best = steps[0] if steps else self.best
        if len(steps) <= 1 and stop_early and root.has_stock(root.seat):
            return self.best
        with suppress(_OutOfBudget):
            yield from self._deepen(steps or [self.best], stop_early)
            if self.score < -DECIDED:
                # Against a threat nothing but a defence can help, unless the game can end in a draw first.
                everything = (defences if threatened and not self._drawn else candidate_moves)(
                    root, UNLIMITED, UNLIMITED
                )
                if others := [step for step in everything if step not in steps]:
                    yield from self._deepen([self.best, *others], stop_early)
        return self.best

    def _deepen(self, steps: list[PackedMove], stop_early: bool) -> Generator[None, None, None]:
        players = self._grid.players
        noises = {step: self._chance.below(self._level.noise + 1) for step in steps}
        # With more players, a line ends when the turn has come round.
        depths = range(1, self._level.depth + 1)
        for depth in depths if players == 2 else [1, *(players * rounds for rounds in depths[: len(depths) // 2])]:
            alpha, lost, best = -WIN, [], steps[0]
            for rank, step in enumerate(steps):
                # If the budget ends here, an untried move is better than one that is known to lose.
                self.best = step if alpha < -DECIDED else best
                threshold = alpha - noises[step] if abs(alpha) < DECIDED else alpha
                score = yield from self._score_move(self.root, step, rank, depth, threshold, WIN, 0)
                if score < -DECIDED:
                    lost.append(step)
                if score > threshold:
                    best, self.score = step, score
                    alpha = score + noises[step] if abs(score) < DECIDED else score
            self.best = best
            if abs(self.score) > DECIDED or (stop_early and len(lost) == len(steps) - 1):
                return
            steps = [self.best, *(step for step in steps if step != self.best and step not in lost)]

    def _score_move(
        self, position: Position, step: PackedMove, rank: int, depth: int, alpha: int, beta: int, ply: int
    ) -> Steps[int]:
        """The score of a move. All but the first are only tested against the best so far, the late ones less deeply."""
        child, searcher = position.after(step), self._grid.searcher
        if position.seat != searcher != child.seat:
            return (yield from self._alpha_beta(child, depth - 1, alpha, beta, ply + 1))
        if rank and depth > 1:
            late = depth > 2 and rank > 2 and self._grid.players == 2 and not child.marked(position.seat, FIVES)
            reduction = late + (late and depth > 4 and rank > 5)
            score = -(yield from self._alpha_beta(child, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1))
            if score <= alpha or (score >= beta and not reduction):
                return score
        return -(yield from self._alpha_beta(child, depth - 1, -beta, -alpha, ply + 1))

    def _alpha_beta(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> Steps[int]:
        """The score of a position for the side to move, exact if it lies between `alpha` and `beta`."""
        grid, seat = self._grid, position.seat
        if grid.work > self._work_charged + _WORK_IN_A_SLICE:
            work, self._work_charged = grid.work - self._work_charged, grid.work
            # The first look at each move is always finished, so that no budget is too small to avoid a loss in one.
            if not self._budget.spend(work) and ply > 1:
                raise _OutOfBudget
            yield
        sign = 1 if seat == grid.searcher else -1
        key = seat, position.own
        if ply >= self._turns_left or (self._drawn and key in self._drawn):
            return sign * _DRAW
        if position.marked(seat, FIVES) and any(position.wins(seat)):
            return WIN - ply
        if ply >= _MAX_PLY:
            return sign * position.evaluate()

        following = (seat + 1) % grid.players
        threatened = position.marked(following, FIVES)
        best = -WIN
        if depth <= 0 and not threatened:
            best = sign * position.evaluate()
            if best >= beta or depth <= -self._level.threats or grid.players > 2:
                return best
            for step in forcing_moves(position):
                child = position.after(step)
                if child.marked(seat, FIVES):
                    best = max(
                        best, -(yield from self._alpha_beta(child, depth - 1, -beta, -max(alpha, best), ply + 1))
                    )
                    if best >= beta:
                        break
            return best

        first = self._killers.get(ply)
        if known := self._table.get(key):
            known_depth, lowest, highest, first = known
            if known_depth >= depth and (lowest >= beta or highest <= alpha or lowest == highest):
                return _adjust_win_distance(highest if highest <= alpha else lowest, -ply)
        if threatened:
            steps = defences(position, 3, 2 if depth > 0 else 1)
            if not steps:
                return WIN - ply - 1 if grid.searcher not in (seat, following) else ply + 1 - WIN
            depth += grid.players == 2
        elif grid.players == 2 or sign == 1:
            steps = candidate_moves(position, self._level.width, 2)
        else:
            steps = candidate_moves(position, 2 if ply < grid.players and not _any_threat(position) else 1, 1)
        if first in steps and first is not None:
            steps.remove(first)
            steps.insert(0, first)

        best_step = steps[0]
        for rank, step in enumerate(steps):
            score = yield from self._score_move(position, step, rank, depth, max(alpha, best), beta, ply)
            if score > best:
                best, best_step = score, step
                if best >= beta:
                    self._killers[ply] = step
                    break
        if len(self._table) >= self._table_size:
            self._table.clear()
        stored = _adjust_win_distance(best, ply)
        depth -= bool(threatened) and grid.players == 2
        self._table[key] = depth, stored if best > alpha else -WIN, stored if best < beta else WIN, best_step
        return best


def _adjust_win_distance(score: int, plies: int) -> int:
    """A score as seen from so many moves further on, which matters to a win or a loss."""
    return score + plies if score > DECIDED else score - plies if score < -DECIDED else score


def _any_threat(position: Position) -> bool:
    return any(position.marked(seat, FIVES) for seat in range(position.grid.players))
