"""The baseline: it draws or flips whenever allowed and otherwise exchanges greedily."""

from __future__ import annotations

from pygames.core.chance import Chance
from pygames.monad.cards import COLUMNS, MONAD, POINTS, points_of
from pygames.monad.moves import cards_below, trades_and_leaps
from pygames.monad.payments import cheapest_buy
from pygames.monad.rules import bonus_ranks, closing_action, must_exchange, rank_earned
from pygames.monad.state import Action, Move, State
from pygames.search.bot import Greedy


def points_gained(state: State, move: Move) -> int:
    rank = rank_earned(state, move)
    return sum(POINTS[taken] for taken in (rank, *bonus_ranks(state, move, rank))) - points_of(move.cards)


def _greedy_move(state: State, chance: Chance) -> Move:
    closing = closing_action(state)
    if closing in (Action.DRAW, Action.FLIP):
        return Move(closing)
    # A buy never gains points, so it is made only for a Monad or where the rules leave no choice.
    ranks = (*COLUMNS, MONAD) if must_exchange(state) else (MONAD,)
    moves = list(trades_and_leaps(state))
    for rank in filter(state.on_table, ranks):
        if cards := cheapest_buy(state.player, cards_below(state, rank), POINTS[rank]):
            moves.append(Move(Action.BUY, cards, rank))
    worthwhile = [move for move in moves if points_gained(state, move) > 0 or rank_earned(state, move) == MONAD]
    if not worthwhile and not must_exchange(state):
        return Move(closing)
    return max(chance.shuffled(worthwhile or moves), key=lambda move: points_gained(state, move))


GREEDY: Greedy[State, Move] = _greedy_move
