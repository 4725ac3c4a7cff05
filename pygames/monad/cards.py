"""The cards. One is written as its colour's letter and its rank's digit: `Y1`, `B2`, `P5`."""

from __future__ import annotations

from collections.abc import Iterable

from pygames.core.texts import Message, message

Card = str
Cards = tuple[Card, ...]

WARM, COOL = "ROY", "PBG"
COLOURS = WARM + COOL
BONUS_PAIRS = ({"R", "P"}, {"O", "B"}, {"Y", "G"})

COMMON, BI, TRI, QUAD, QUINT, MONAD = range(1, 7)
COLUMNS = (BI, TRI, QUAD, QUINT)
POINTS = {COMMON: 1, BI: 3, TRI: 7, QUAD: 16, QUINT: 36, MONAD: 80}
RANK_WORDS = {BI: "bi", TRI: "tri", QUAD: "quad", QUINT: "quint", MONAD: "monad"}
RANK_BY_WORD = {word: rank for rank, word in RANK_WORDS.items()}

# Links number the cards of a hand in this order, so it must never change.
CARDS = tuple(f"{colour}{rank}" for rank in (COMMON, *COLUMNS) for colour in COLOURS)
COMMONS = CARDS[: len(COLOURS)]
COPIES = 4
"""Of each Common in the box. The deal uses one for each player."""
_PLACES = {card: place for place, card in enumerate(CARDS)}

_COLOUR_KEYS = {
    "R": "monad.red",
    "O": "monad.orange",
    "Y": "monad.yellow",
    "P": "monad.purple",
    "B": "monad.blue",
    "G": "monad.green",
}
_RANK_KEYS = ("monad.common", "monad.bi", "monad.tri", "monad.quad", "monad.quint", "monad.monad")


def colour_of(card: Card) -> str:
    return card[0]


def rank_of(card: Card) -> int:
    return int(card[1])


def is_warm(card: Card) -> bool:
    return colour_of(card) in WARM


def is_wild(card: Card, identity: str) -> bool:
    return colour_of(card) == identity and rank_of(card) > COMMON


def points_of(cards: Iterable[Card]) -> int:
    return sum(POINTS[rank_of(card)] for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """The cards less one copy for each of those, where there is one."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def colour_name(colour: str) -> Message:
    return message(_COLOUR_KEYS[colour])


def rank_name(rank: int) -> Message:
    return message(_RANK_KEYS[rank - 1])


def card_name(card: Card) -> Message:
    return message("monad.card", colour=colour_name(colour_of(card)), rank=rank_name(rank_of(card)))
