"""Monad's bot: it plans the chain of exchanges in a turn, and at the higher levels the turns that follow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from pygames.core.chance import Chance
from pygames.monad.bot.judge import HAND_POINTS, POINTS, WEIGHTED_POINTS, Evaluator, trained_network
from pygames.monad.bot.planning import Plan, Planner
from pygames.monad.bot.position import position_of, seating_of
from pygames.monad.bot.tree import Tree
from pygames.monad.rules import bonus_ranks, closing_action, rank_earned
from pygames.monad.state import Move, State
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

_MID_TURN_WORK_SHARE = 0.3
"""Of the work. A turn is one question for each move, and the first of them matters most."""
_LONG_GAME = 3
"""Monads to win."""


@dataclass(frozen=True)
class Level:
    evaluator: Callable[[], Evaluator]
    max_exchanges: int
    """The most exchanges that it sees in a row."""
    width: int
    positions: int = 0
    """Into how many positions after its own turn it looks."""
    care: float | None = None
    """In a long game `_CAREFUL` moves for it until it leads by so many Monads. A fraction is a share of the moves."""


_CAREFUL = Level(trained_network, max_exchanges=99, width=1)
LEVELS = (
    Level(lambda: HAND_POINTS, max_exchanges=1, width=1, care=0.87),
    Level(lambda: POINTS, max_exchanges=99, width=1, care=1),
    Level(lambda: WEIGHTED_POINTS, max_exchanges=99, width=1, care=3),
    Level(trained_network, max_exchanges=99, width=3, positions=12),
    Level(trained_network, max_exchanges=99, width=12, positions=7000),
)


def plan_turn(state: State, level: Level, budget: Budget, chance: Chance) -> Steps[Plan]:
    if state.exchanged:
        budget.cut_work(_MID_TURN_WORK_SHARE)
    position = position_of(state)
    planner = Planner(level.evaluator(), seating_of(state), budget)
    plans = yield from planner.plans(position, level.width, level.max_exchanges)
    if not level.positions:
        return chance.pick([plan for plan in plans if plan.lead == plans[0].lead])
    return (yield from Tree(planner, position).best(plans, level.positions))


def _for_this_move(state: State, level: Level, chance: Chance) -> Level:
    """A long game multiplies any edge. So there a low level plays carefully, and in its own way only once it leads."""
    if level.care is None or state.goal < _LONG_GAME:
        return level
    needs, side_of = position_of(state).needs, seating_of(state).side_of
    rival = min(need for need, side in zip(needs, side_of, strict=True) if side != side_of[state.seat])
    share = level.care - (rival - needs[state.seat])
    # A caller may give the same seed for each move.
    return _CAREFUL if Chance(chance.bits() + state.moves).fraction() < share else level


def _think(state: State, level: int, budget: Budget, chance: Chance) -> Steps[Move]:
    plan = yield from plan_turn(state, _for_this_move(state, LEVELS[level - 1], chance), budget, chance)
    if not plan.chain:
        return Move(closing_action(state))
    move = plan.chain[0].move()
    # A bonus that brings no card is not worth claiming, and the page does not offer it.
    return replace(move, bonus=bool(bonus_ranks(state, move, rank_earned(state, move))))


BOT: Bot[State, Move] = Bot(_think, work=(600, 1500, 1500, 3000, 60_000))
