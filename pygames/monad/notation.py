"""A move as text (`trade G3 Y3 bonus`, `buy tri R2 O2 G1`, `draw`), and as bits for a link."""

from __future__ import annotations

from pygames.core.bits import Packer, Unpacker
from pygames.core.errors import NotationError
from pygames.core.texts import excerpt
from pygames.monad.cards import BI, CARDS, COMMON, POINTS, RANK_BY_WORD, RANK_WORDS, Cards, points_of, rank_of, without
from pygames.monad.rules import LEAPS, closing_action, is_bonus_pair
from pygames.monad.state import EXCHANGES, Action, Move, State

_ACTIONS = {action.value: action for action in Action}


def read_move(state: State, text: str) -> Move:
    return parse_move(text)


def parse_move(text: str) -> Move:
    verb, *words = text.replace(",", " ").split() or [""]
    action = _ACTIONS.get(verb)
    if action is None or (words and action not in EXCHANGES):
        raise NotationError("monad.notation", text=excerpt(text))
    if action is Action.TRADE:
        bonus = words[-1:] == ["bonus"]
        cards = _read_cards(words[:-1] if bonus else words)
        if len(cards) != 2:
            raise NotationError("monad.notation_trade")
        return Move(action, cards, bonus=bonus)
    if action is Action.BUY:
        if len(words) < 2 or words[0] not in RANK_BY_WORD:
            raise NotationError("monad.notation_buy")
        return Move(action, _read_cards(words[1:]), RANK_BY_WORD[words[0]])
    if action is Action.LEAP and not words:
        raise NotationError("monad.notation_leap")
    return Move(action, _read_cards(words))


def write_move(state: State, move: Move) -> str:
    bought = [RANK_WORDS[move.bought]] if move.bought else []
    return " ".join([move.action.value, *bought, *move.cards, *(["bonus"] if move.bonus else [])])


def _read_cards(words: list[str]) -> Cards:
    for word in words:
        if word.upper() not in CARDS:
            raise NotationError("monad.no_card", text=excerpt(word))
    return tuple(word.upper() for word in words)


def pack(state: State, move: Move, bits: Packer) -> None:
    """One bit for a move that ends the turn. Each paid card is a choice among those that could stand in its place."""
    bits.put(move.action in EXCHANGES, 2)
    if move.action not in EXCHANGES:
        return
    bits.put(EXCHANGES.index(move.action), len(EXCHANGES))
    if move.action is Action.BUY:
        bits.put(move.bought - BI, len(RANK_WORDS))
    for count in range(len(move.cards) + 1):
        so_far = Move(move.action, move.cards[:count], move.bought)
        if _is_enough(so_far) and move.action is not Action.TRADE:
            bits.put(count < len(move.cards), 2)
        if count < len(move.cards):
            choices = _choices(state, so_far)
            bits.put(choices.index(move.cards[count]), len(choices))
    if move.action is Action.TRADE and is_bonus_pair(*move.cards):
        bits.put(move.bonus, 2)


def unpack(state: State, bits: Unpacker) -> Move:
    if not bits.take(2):
        return Move(closing_action(state))
    action = EXCHANGES[bits.take(len(EXCHANGES))]
    move = Move(action, (), BI + bits.take(len(RANK_WORDS)) if action is Action.BUY else 0)
    while not _is_enough(move) or (action is not Action.TRADE and bits.take(2)):
        choices = _choices(state, move)
        move = Move(action, (*move.cards, choices[bits.take(len(choices))]), move.bought)
    if action is Action.TRADE and is_bonus_pair(*move.cards):
        return Move(action, move.cards, bonus=bool(bits.take(2)))
    return move


def _is_enough(move: Move) -> bool:
    if move.action is Action.BUY:
        return points_of(move.cards) >= POINTS[move.bought]
    return len(move.cards) >= (2 if move.action is Action.TRADE else min(LEAPS))


def _choices(state: State, move: Move) -> list[str]:
    left = dict.fromkeys(without(state.player.hand, move.cards))
    if move.action is Action.LEAP:
        return [card for card in left if rank_of(card) == COMMON and card not in move.cards]
    return [card for card in left if move.action is Action.TRADE or rank_of(card) < move.bought]
