"""A move entered by selecting cards.

A pick is a card of the hand, or a rank on the table (`bi` … `monad`), which selects a way to pay for it in place of
what was selected. The same rank again selects the next way.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from pygames.core.errors import IllegalMove, NotationError
from pygames.core.rules import Entry
from pygames.core.texts import Message, excerpt, message
from pygames.monad.cards import (
    CARDS,
    COMMON,
    MONAD,
    POINTS,
    RANK_BY_WORD,
    RANK_WORDS,
    Cards,
    card_name,
    points_of,
    rank_name,
    rank_of,
    without,
)
from pygames.monad.moves import cards_below, different_commons
from pygames.monad.notation import write_move
from pygames.monad.payments import ways_to_pay
from pygames.monad.rules import (
    LEAPS,
    bonus_ranks,
    check_held,
    closing_action,
    must_exchange,
    rank_earned,
    trades,
)
from pygames.monad.state import EXCHANGES, Action, Move, State
from pygames.monad.view import Board, state_of

_CLOSING_LABELS = {
    Action.END: "monad.offer_end",
    Action.DRAW: "monad.offer_draw",
    Action.FLIP: "monad.offer_flip",
    Action.PASS: "monad.offer_pass",
}


class Gain(TypedDict):
    """What an offer brings."""

    action: str
    ranks: list[int]
    """The piles that it takes from, the main one first: 1 is the deck and 6 the Monads."""
    wasted: int


class CardEntry(Entry):
    selected: list[str]
    gains: list[Gain]
    """One for each offer."""
    affordable: list[str]
    """The ranks that the hand can pay for."""


def entry(board: Board, picks: Sequence[str]) -> CardEntry:
    state = state_of(board)
    selected, wanted = _selection(state, picks)
    affordable = [word for rank, word in RANK_WORDS.items() if _can_pay_with(state, (), rank)]
    if selected:
        moves = [move for move in _exchanges(state, selected) if wanted in (None, rank_earned(state, move))]
    else:
        moves = [] if must_exchange(state) else [Move(closing_action(state))]
    following = [
        card
        for card in dict.fromkeys(without(state.player.hand, selected))
        if any(_can_pay_with(state, (*selected, card), RANK_BY_WORD[word]) for word in affordable)
    ]
    return {
        "next": following if selected else following + affordable,
        "offers": [{"move": write_move(state, move), "label": _label(state, move)} for move in moves],
        "prompt": _prompt(state, selected, moves, wanted) if selected else _opening_prompt(state, bool(affordable)),
        "selected": list(selected),
        "gains": [_gain(state, move) for move in moves],
        "affordable": affordable,
    }


def _selection(state: State, picks: Sequence[str]) -> tuple[Cards, int | None]:
    """The selected cards, and the rank that they were proposed for."""
    selected: Cards = ()
    wanted, again = None, 0
    for pick in picks:
        if pick in RANK_BY_WORD:
            again = again + 1 if RANK_BY_WORD[pick] == wanted else 0
            wanted = RANK_BY_WORD[pick]
            ways = ways_to_pay(state, wanted)
            if not ways:
                raise _cannot_pay_error(state, wanted)
            selected = ways[again % len(ways)]
        elif pick in CARDS:
            selected, wanted = (*selected, pick), None
            check_held(state.player.hand, selected)
        else:
            raise NotationError("monad.no_card", text=excerpt(pick))
    return selected, wanted


def _cannot_pay_error(state: State, rank: int) -> IllegalMove:
    if not state.on_table(rank):
        return IllegalMove("monad.column_empty", rank=rank_name(rank))
    if not state.exchanged and any(LEAPS[count] == rank for count in LEAPS if count <= len(different_commons(state))):
        return IllegalMove("monad.leap_first")
    points = points_of(cards_below(state, rank))
    return IllegalMove(
        "monad.cannot_pay", rank=rank_name(rank), below=rank_name(rank - 1), price=POINTS[rank], n=points
    )


def _can_pay_with(state: State, selected: Cards, rank: int) -> bool:
    """Whether these cards are part of some payment for the rank."""
    if not state.on_table(rank):
        return False
    if all(rank_of(card) < rank for card in selected) and points_of(cards_below(state, rank)) >= POINTS[rank]:
        return True
    if len(set(selected)) < len(selected):
        return False
    commons = different_commons(state)
    for count, leap in LEAPS.items():
        if leap == rank and state.exchanged and len(selected) <= count <= len(commons) and {*selected} <= {*commons}:
            return True
    pairs = trades(state) if len(selected) <= 2 else []
    return any({*selected} <= {*pair} and rank_earned(state, Move(Action.TRADE, pair)) == rank for pair in pairs)


def _exchanges(state: State, cards: Cards) -> list[Move]:
    """All that exactly these cards can get, the best first. A bonus that would bring nothing is left out."""
    tries = [Move(Action.TRADE, cards, bonus=True), Move(Action.TRADE, cards)] if len(cards) == 2 else []
    tries += [Move(Action.LEAP, cards), *(Move(Action.BUY, cards, rank) for rank in reversed(RANK_WORDS))]
    legal = [move for move in tries if _refusal(state, move) is None]
    return [move for move in legal if not move.bonus or len(_gain(state, move)["ranks"]) > 1]


def _refusal(state: State, move: Move) -> Message | None:
    try:
        rank_earned(state, move)
    except IllegalMove as error:
        return error.message
    return None


def _gain(state: State, move: Move) -> Gain:
    if move.action not in EXCHANGES:
        return {"action": move.action.value, "ranks": [COMMON] if move.action is Action.DRAW else [], "wasted": 0}
    rank = rank_earned(state, move)
    return {
        "action": move.action.value,
        "ranks": [rank, *bonus_ranks(state, move, rank)],
        "wasted": points_of(move.cards) - POINTS[rank] if move.action is Action.BUY else 0,
    }


def _label(state: State, move: Move) -> Message:
    if move.action not in EXCHANGES:
        return message(_CLOSING_LABELS[move.action])
    gain = _gain(state, move)
    rank, *bonus = gain["ranks"]
    card = rank_name(MONAD) if rank == MONAD else card_name(state.pile(rank)[0])
    if move.action is Action.LEAP:
        return message("monad.offer_leap", card=card)
    if gain["wasted"]:
        return message("monad.offer_overpay", card=card, n=gain["wasted"])
    if move.action is Action.BUY:
        return message("monad.offer_buy", card=card)
    return message("monad.offer_bonus", card=card, n=len(bonus)) if bonus else message("monad.offer_trade", card=card)


def _opening_prompt(state: State, can_exchange: bool) -> Message:
    action = closing_action(state)
    if must_exchange(state):
        return message("monad.prompt_must")
    if action is Action.END:
        return message("monad.prompt_more") if can_exchange else message("monad.prompt_end")
    if action is Action.DRAW:
        return message("monad.prompt_draw_or") if can_exchange else message("monad.prompt_draw")
    if action is Action.FLIP:
        return message("monad.prompt_flip_or") if can_exchange else message("monad.prompt_flip")
    return message("monad.prompt_pass_or") if can_exchange else message("monad.prompt_pass")


def _prompt(state: State, cards: Cards, moves: list[Move], wanted: int | None) -> Message:
    points = points_of(cards)
    if wanted and len(ways_to_pay(state, wanted)) > 1:
        return message("monad.prompt_other_way", rank=rank_name(wanted))
    if len(cards) >= min(LEAPS) and len(set(cards)) == len(cards) == points and not state.exchanged:
        return message("monad.leap_first")
    if moves:
        return message("monad.prompt_selected", n=len(cards), points=points)
    if len(cards) == 1:
        return message("monad.prompt_second", card=card_name(cards[0]))
    lowest_bought = max(map(rank_of, cards)) + 1
    nearest = Move(Action.TRADE, cards) if len(cards) == 2 else Move(Action.BUY, cards, lowest_bought)
    why = _refusal(state, nearest)
    assert why is not None
    return why
