"""Who is ahead, and what a move achieves."""

from __future__ import annotations

import math

from pygames.core.chance import Chance
from pygames.core.texts import Message, message
from pygames.monad.bot import Level, plan_turn
from pygames.monad.bot.features import coming_draws
from pygames.monad.bot.judge import SCORE_UNIT, trained_network
from pygames.monad.bot.planning import Plan
from pygames.monad.bot.position import after_closing, commons_in, position_of, seating_of
from pygames.monad.cards import COLOURS, MONAD, POINTS, card_name, is_wild, points_of, rank_name, rank_of
from pygames.monad.moves import different_commons, legal_moves
from pygames.monad.rules import LEAPS, apply, bonus_ranks, outcome, rank_earned
from pygames.monad.state import EXCHANGES, Action, Move, State
from pygames.monad.view import Board
from pygames.search.bot import Steps, finish
from pygames.search.budget import Budget
from pygames.search.coach import Coach

_UNCERTAINTY = 0.02
"""Mixed into each estimate, so that only a proved result is shown as certain."""


def chances(state: State, chance: Chance) -> Steps[list[float]]:
    """As they stand once the seat to move has made the best of its turn."""
    seating = seating_of(state)
    after = (yield from _best_plan(state)).after
    if leaders := sum(after.needs[side[0]] == 0 for side in seating.sides):
        return [(need == 0) / leaders for need in after.needs]
    odds = [math.exp(score / SCORE_UNIT) for score in trained_network().sides(seating, after)]
    return [(1 - _UNCERTAINTY) * odds[side] / math.fsum(odds) + _UNCERTAINTY / len(odds) for side in seating.side_of]


def reason(state: State, move: Move) -> Message:
    if move.action not in EXCHANGES:
        return _reason_to_stop(state, move.action)
    rank, after = rank_earned(state, move), apply(state, move)
    if rank == MONAD:
        return message("monad.why_wins") if outcome(after) else message("monad.why_monad")
    card, identity = state.pile(rank)[0], state.player.identity
    rest = () if outcome(after) else finish(_best_plan(after)).chain
    if (highest := max((exchange.row + 1 for exchange in rest), default=0)) == MONAD:
        return message("monad.why_chain", rank=rank_name(highest))
    if move.bonus:
        return message("monad.why_bonus", n=len(bonus_ranks(state, move, rank)))
    if move.action is Action.LEAP:
        return message("monad.why_leap", n=len(move.cards), rank=rank_name(rank), points=POINTS[rank])
    if move.action is Action.TRADE and rank_of(move.cards[0]) != rank_of(move.cards[1]):
        return message("monad.why_wild", below=rank_name(rank - 1), rank=rank_name(rank))
    if not state.exchanged and (leap := LEAPS.get(len(different_commons(after)))) and after.on_table(leap):
        return message("monad.why_opens_leap", rank=rank_name(leap))
    if is_wild(card, identity):
        return message("monad.why_own_wild", card=card_name(card))
    if highest > rank:
        return message("monad.why_chain", rank=rank_name(highest))
    side_of = seating_of(state).side_of
    for seat, player in enumerate(state.players):
        if side_of[seat] != side_of[state.seat] and is_wild(card, player.identity):
            return message("monad.why_rival_wild", card=card_name(card), seat=seat)
    return message("monad.why_points", paid=points_of(move.cards), rank=rank_name(rank), points=POINTS[rank])


def _reason_to_stop(state: State, action: Action) -> Message:
    if not any(move.action in EXCHANGES for move in legal_moves(state)):
        return message("monad.why_only")
    seating, after = seating_of(state), after_closing(position_of(state))
    if after.needs[state.seat] == 0:
        return message("monad.why_ends")
    if action is Action.PASS:
        return message("monad.why_keep")
    if action is Action.DRAW:
        return message("monad.why_draw", n=len(different_commons(state)))
    players = len(after.hands)
    drawn, first_without_draw, _ = coming_draws(after.piles[0], after.discard, players)
    commons, seat_without_draw = (
        sum(commons_in(after.hands[state.seat] + drawn[-1])),
        (after.seat + first_without_draw) % players,
    )
    if commons * players > (total := len(COLOURS) * players + state.spare):
        return message("monad.why_holds", n=commons, total=total)
    if seating.side_of[seat_without_draw] != seating.side_of[state.seat]:
        return message("monad.why_dry", seat=seat_without_draw)
    return message("monad.why_flip") if action is Action.FLIP else message("monad.why_keep")


def _best_plan(state: State) -> Steps[Plan]:
    return plan_turn(state, Level(trained_network, max_exchanges=99, width=4), Budget(), Chance(0))


COACH: Coach[State, Move, Board] = Coach(chances, reason, picks=lambda state, move: list(move.cards))
