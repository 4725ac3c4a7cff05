"""A move in words, for the log, and what the open play tells of each hand."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from itertools import combinations
from typing import TypedDict

from pygames.core.log import LoggedMove, Wording
from pygames.core.texts import Message, message
from pygames.monad.cards import (
    BI,
    COLUMNS,
    COMMON,
    MONAD,
    POINTS,
    QUINT,
    Card,
    Cards,
    card_name,
    points_of,
    rank_of,
    without,
)
from pygames.monad.notation import parse_move
from pygames.monad.rules import LEAPS, pair_rank
from pygames.monad.state import EXCHANGES, Action, Move
from pygames.monad.view import Board

_COUNT_KEYS = ("monad.commons", "monad.bis", "monad.tris", "monad.quads", "monad.quints")
_FACE_DOWN = f"?{COMMON}"
_A_MONAD = f"?{MONAD}"


class Exchanged(TypedDict):
    """A card that has no colour, or shows none, has a question mark for one."""

    paid: list[str]
    taken: str
    bonus: list[str]


class MoveFacts(TypedDict):
    seat: int
    action: str
    exchanged: Exchanged | None
    points: list[int]
    """Of each hand after the move. Higher cards are taken in the open, and a Common is one point in any colour."""
    ready: list[int]
    """The seats that are known to hold the price of a Monad, or a trade for one."""


@dataclass(frozen=True, slots=True)
class _Known:
    identities: tuple[str, ...]
    high_cards: tuple[Cards, ...]
    points: tuple[int, ...]
    columns: tuple[Cards, ...]
    deck: int
    discard: int
    exchanged: bool = False
    draws: int = 0
    """In a row, up to now."""


def _start(board: Board) -> _Known:
    seats = board["seats"]
    identities, points = tuple(seat["identity"] for seat in seats), tuple(seat["cards"] for seat in seats)
    columns = tuple(map(tuple, board["columns"]))
    return _Known(identities, ((),) * len(seats), points, columns, board["deck"], len(board["discard"]))


def _step(before: _Known, seat: int, text: str) -> tuple[_Known, LoggedMove]:
    move, exchanged = parse_move(text.lower()), None
    logged: LoggedMove = {"text": None}
    known = replace(before, exchanged=move.action in EXCHANGES, draws=0)
    if move.action in EXCHANGES:
        exchanged = _exchanged(before, seat, move)
        known, logged["text"] = _after_exchange(known, seat, exchanged), _exchange_in_words(move, exchanged)
    elif move.action is Action.DRAW:
        known = replace(known, points=_plus(known.points, seat, 1), deck=known.deck - 1, draws=before.draws + 1)
        logged["text"] = message("monad.log_draws", n=known.draws) if before.draws else message("monad.log_draw")
    elif move.action is Action.FLIP:
        known, logged["text"] = replace(known, deck=known.discard, discard=0), message("monad.log_flip")
    elif move.action is Action.PASS:
        logged["text"] = message("monad.log_pass")
    if before.exchanged or known.draws > 1:
        logged["joins"] = "turn" if before.exchanged else "run"
    ready = [
        at
        for at, points in enumerate(known.points)
        if points >= POINTS[MONAD] or _trades_for_monad(known.high_cards[at], known.identities[at])
    ]
    logged["facts"] = MoveFacts(
        seat=seat, action=move.action.value, exchanged=exchanged, points=list(known.points), ready=ready
    )
    return known, logged


def _exchanged(known: _Known, seat: int, move: Move) -> Exchanged:
    if move.action is Action.TRADE:
        rank = (pair_rank(move.cards[0], move.cards[1], known.identities[seat]) or 0) + 1
    else:
        rank = move.bought or LEAPS[len(move.cards)]
    piles = ((_FACE_DOWN,) * min(known.deck, 1), *known.columns, (_A_MONAD,))
    bonus = [pile[0] for pile in reversed(piles[: rank - 2]) if pile] if move.bonus else []
    return {"paid": list(move.cards), "taken": piles[rank - 1][0], "bonus": bonus}


def _after_exchange(known: _Known, seat: int, exchanged: Exchanged) -> _Known:
    paid, got = exchanged["paid"], without([exchanged["taken"], *exchanged["bonus"]], [_A_MONAD])
    high_cards = list(known.high_cards)
    high_cards[seat] = without(high_cards[seat], paid) + without(got, [_FACE_DOWN])
    return replace(
        known,
        high_cards=tuple(high_cards),
        points=_plus(known.points, seat, points_of(got) - points_of(paid)),
        columns=tuple(without(known.columns[rank - BI], got) + _of_rank(paid, rank) for rank in COLUMNS),
        deck=known.deck - got.count(_FACE_DOWN),
        discard=known.discard + len(_of_rank(paid, COMMON)),
    )


def _exchange_in_words(move: Move, exchanged: Exchanged) -> Message:
    piles = filter(None, (_of_rank(exchanged["paid"], rank) for rank in range(QUINT, 0, -1)))
    paid = list(map(_name_of_pile, piles))
    key = {Action.TRADE: "monad.log_trade", Action.BUY: "monad.log_buy", Action.LEAP: "monad.log_leap"}[move.action]
    text = message(key, paid=_listed(paid), card=_name(exchanged["taken"]))
    bonus = list(map(_name, exchanged["bonus"]))
    return message("monad.log_bonus", trade=text, cards=_listed(bonus)) if bonus else text


def _name(card: Card) -> Message:
    if card == _A_MONAD:
        return message("monad.a_monad")
    return message("monad.a_common") if card == _FACE_DOWN else message("monad.the_card", card=card_name(card))


def _name_of_pile(cards: Cards) -> Message:
    """Of cards of one rank. A Common's colour is there to see on the discard pile."""
    rank = rank_of(cards[0])
    if len(cards) > 1:
        return message(_COUNT_KEYS[rank - 1], n=len(cards))
    return _name(_FACE_DOWN if rank == COMMON else cards[0])


def _listed(items: list[Message]) -> Message:
    *first, last = items
    if not first:
        return last
    return message("monad.and", first=reduce(lambda a, b: message("monad.comma", first=a, last=b), first), last=last)


@lru_cache(maxsize=64)
def _trades_for_monad(cards: Cards, identity: str) -> bool:
    return any(pair_rank(first, second, identity) == QUINT for first, second in combinations(cards, 2))


def _of_rank(cards: list[Card], rank: int) -> Cards:
    return tuple(card for card in cards if rank_of(card) == rank)


def _plus(points: tuple[int, ...], seat: int, gain: int) -> tuple[int, ...]:
    return (*points[:seat], points[seat] + gain, *points[seat + 1 :])


WORDING = Wording(_start, _step)
