"""The rules of play."""

from __future__ import annotations

from dataclasses import replace
from itertools import combinations

from pygames.core.errors import IllegalMove
from pygames.core.rules import Outcome
from pygames.core.texts import message
from pygames.monad.cards import (
    BONUS_PAIRS,
    COLUMNS,
    COMMON,
    MONAD,
    POINTS,
    QUAD,
    QUINT,
    TRI,
    Card,
    Cards,
    colour_name,
    colour_of,
    in_order,
    is_warm,
    is_wild,
    points_of,
    rank_name,
    rank_of,
    without,
)
from pygames.monad.state import EXCHANGES, Action, Move, MoveResult, Player, State, sides_of

LAST_MOVE = 3000
LEAPS = {4: TRI, 5: QUAD, 6: QUINT}


def apply(state: State, move: Move) -> State:
    return _exchange(state, move) if move.action in EXCHANGES else _finish_turn(state, move)


def outcome(state: State) -> Outcome | None:
    sides = sides_of(len(state.players), state.teams)
    monads = [sum(state.players[seat].monads for seat in side) for side in sides]
    if max(monads) >= state.goal:
        reason = message("monad.goal_reached", n=state.goal)
    elif all(player.passed for player in state.players):
        reason = message("monad.all_passed")
    elif state.moves >= LAST_MOVE:
        reason = message("monad.last_move")
    else:
        return None
    leaders = (seat for side, count in zip(sides, monads, strict=True) if count == max(monads) for seat in side)
    return Outcome(tuple(sorted(leaders)), reason)


def rank_earned(state: State, move: Move) -> int:
    """The rank that a trade, buy or leap gets. Raises IllegalMove."""
    check_held(state.player.hand, move.cards)
    if move.action is Action.TRADE:
        rank = _rank_traded_for(state, move)
    elif move.action is Action.BUY:
        rank = _rank_bought(move)
    else:
        rank = _rank_leapt_to(state, move.cards)
    if not state.on_table(rank):
        raise IllegalMove("monad.column_empty", rank=rank_name(rank))
    return rank


def check_held(hand: Cards, cards: Cards) -> None:
    for card in cards:
        if card not in hand:
            raise IllegalMove("monad.not_held", card=card)
        if cards.count(card) > hand.count(card):
            raise IllegalMove("monad.too_few_held", card=card, n=hand.count(card))


def pair_rank(first: Card, second: Card, identity: str) -> int | None:
    """The rank that two cards stand for in a trade, if they make one."""
    if is_warm(first) == is_warm(second):
        return None
    if rank_of(first) == rank_of(second) or is_wild(second, identity):
        return rank_of(first)
    return rank_of(second) if is_wild(first, identity) else None


def is_bonus_pair(first: Card, second: Card) -> bool:
    return rank_of(first) == rank_of(second) > COMMON and {colour_of(first), colour_of(second)} in BONUS_PAIRS


def bonus_ranks(state: State, move: Move, rank: int) -> list[int]:
    """What the bonus adds to an exchange for this rank. It loses the ranks that are missing."""
    return [below for below in range(rank - 2, 0, -1) if state.on_table(below)] if move.bonus else []


def ranks_taken(state: State, move: Move, rank: int) -> list[int]:
    """The piles whose top card a legal exchange for this rank takes."""
    bonus = bonus_ranks(state, move, rank)
    return bonus if rank == MONAD else [rank, *bonus]


def trades(state: State) -> list[Cards]:
    """Each pair in the hand that can be traded now."""
    player = state.player
    return [
        pair
        for pair in combinations(dict.fromkeys(player.hand), 2)
        if (rank := pair_rank(*pair, player.identity)) and state.on_table(rank + 1)
    ]


def forced_buy(state: State) -> int | None:
    """A rank that two cards of the rank just below it, and any others, would buy. That rules out a pass."""
    for rank in (*COLUMNS, MONAD):
        lower = [card for card in state.player.hand if rank_of(card) < rank]
        just_below = sum(rank_of(card) == rank - 1 for card in lower)
        if state.on_table(rank) and just_below >= 2 and points_of(lower) >= POINTS[rank]:
            return rank
    return None


def closing_action(state: State) -> Action:
    """Of end, draw, flip and pass, only one can ever be open. The pass may still be forbidden."""
    if state.exchanged:
        return Action.END
    return Action.DRAW if state.deck else Action.FLIP if state.discard else Action.PASS


def must_exchange(state: State) -> bool:
    return closing_action(state) is Action.PASS and bool(trades(state) or forced_buy(state))


def _rank_traded_for(state: State, move: Move) -> int:
    first, second = move.cards
    if is_warm(first) == is_warm(second):
        raise IllegalMove("monad.both_warm") if is_warm(first) else IllegalMove("monad.both_cool")
    rank = pair_rank(first, second, state.player.identity)
    if rank is None:
        raise IllegalMove("monad.ranks_differ", colour=colour_name(state.player.identity))
    if move.bonus:
        if rank_of(first) != rank_of(second):
            raise IllegalMove("monad.bonus_wild")
        if rank == COMMON:
            raise IllegalMove("monad.bonus_commons")
        if not is_bonus_pair(first, second):
            raise IllegalMove("monad.bonus_colours")
        if state.bonus_used:
            raise IllegalMove("monad.bonus_used")
    return rank + 1


def _rank_bought(move: Move) -> int:
    rank = move.bought
    if len(move.cards) < 2:
        raise IllegalMove("monad.buy_two")
    if any(rank_of(card) >= rank for card in move.cards):
        raise IllegalMove("monad.buy_lower", rank=rank_name(rank))
    if points_of(move.cards) < POINTS[rank]:
        raise IllegalMove("monad.buy_short", rank=rank_name(rank), price=POINTS[rank], n=points_of(move.cards))
    return rank


def _rank_leapt_to(state: State, cards: Cards) -> int:
    if len(cards) not in LEAPS or any(rank_of(card) != COMMON for card in cards):
        raise IllegalMove("monad.leap_commons")
    if len(set(cards)) < len(cards):
        raise IllegalMove("monad.leap_colours")
    if not state.exchanged:
        raise IllegalMove("monad.leap_first")
    return LEAPS[len(cards)]


def _exchange(state: State, move: Move) -> State:
    rank, player = rank_earned(state, move), state.player
    ranks = ranks_taken(state, move, rank)
    taken = tuple(state.pile(taken)[0] for taken in ranks)

    def paid(of_rank: int) -> Cards:
        return tuple(card for card in move.cards if rank_of(card) == of_rank)

    def left(of_rank: int) -> Cards:
        return state.pile(of_rank)[1:] if of_rank in ranks else state.pile(of_rank)

    # A paid card tells the others something only if they did not know of such a card in this hand.
    surprises = without(move.cards, without(player.hand, player.unseen))
    player = Player(
        player.identity,
        in_order(without(player.hand, move.cards) + taken),
        without(player.unseen, surprises),
        player.monads + (rank == MONAD),
    )
    after = replace(
        state,
        players=_with_player(state, player),
        columns=tuple(left(column) + paid(column) for column in COLUMNS),
        deck=left(COMMON),
        discard=state.discard + paid(COMMON),
        exchanged=True,
        bonus_used=state.bonus_used or move.bonus,
        moves=state.moves + 1,
        last=MoveResult(state.seat, move, taken, rank == MONAD),
    )
    return _with_secret(after, state.seat, state.deck[0]) if state.secret_deck and COMMON in ranks else after


def _finish_turn(state: State, move: Move) -> State:
    _check_closing(state, move.action)
    player, deck, discard = state.player, state.deck, state.discard
    drawn = deck[:1] if move.action is Action.DRAW else ()
    if move.action is Action.FLIP:
        deck, discard = discard, ()
    passed = move.action is Action.PASS
    player = Player(
        player.identity, in_order(player.hand + drawn), () if passed else player.unseen, player.monads, passed
    )
    after = replace(
        state,
        players=_with_player(state, player),
        deck=deck[len(drawn) :],
        discard=discard,
        seat=(state.seat + 1) % len(state.players),
        exchanged=False,
        bonus_used=False,
        moves=state.moves + 1,
        last=MoveResult(state.seat, move, drawn, False),
        secret_deck=state.secret_deck and move.action is not Action.FLIP,
    )
    return _with_secret(after, state.seat, drawn[0]) if state.secret_deck and drawn else after


def _with_secret(state: State, seat: int, card: Card) -> State:
    """Notes that only this seat knows the spare card that it has just taken."""
    players, received = list(state.players), list(state.received)
    players[seat] = replace(players[seat], unseen=in_order((*players[seat].unseen, card)))
    received[seat] += (card,)
    return replace(state, players=tuple(players), received=tuple(received))


def _check_closing(state: State, action: Action) -> None:
    if action is Action.END and not state.exchanged:
        raise IllegalMove("monad.end_early")
    if action is not Action.END and state.exchanged:
        raise IllegalMove("monad.end_due")
    if action is Action.DRAW and not state.deck:
        raise IllegalMove("monad.no_deck")
    if action is Action.FLIP and state.deck:
        raise IllegalMove("monad.flip_deck")
    if action is Action.FLIP and not state.discard:
        raise IllegalMove("monad.flip_nothing")
    if action is Action.PASS:
        if state.deck:
            raise IllegalMove("monad.pass_draw")
        if state.discard:
            raise IllegalMove("monad.pass_flip")
        if trades(state):
            raise IllegalMove("monad.pass_trade")
        if rank := forced_buy(state):
            raise IllegalMove("monad.pass_buy", rank=rank_name(rank))


def _with_player(state: State, player: Player) -> tuple[Player, ...]:
    return (*state.players[: state.seat], player, *state.players[state.seat + 1 :])
