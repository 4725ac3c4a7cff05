"""Monad as one row of counts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import numpy as np

from pygames.monad.cards import CARDS, COLOURS, COLUMNS, RANK_WORDS, colour_of
from pygames.monad.view import Board
from pygames.rl.encoding import Array, from_seat

WORDS = (*CARDS, "trade", "buy", "leap", "end", "draw", "flip", "pass", "bonus", *RANK_WORDS.values())
_NUMBERS = {word: number for number, word in enumerate(WORDS)}
_COPIES, _COMMONS, _ALL_CARDS, _MONADS = 4, 24, 48, 10

_SEAT = [*[_COPIES] * len(CARDS), *[1] * len(COLOURS), _ALL_CARDS, _MONADS, 1, 1, 1]
_PILES = [1] * len(COLOURS) * (len(COLUMNS) * len(COLOURS) + _COMMONS)
_TABLE = [_COMMONS, _MONADS, 1, 1, 1]


class MonadEncoding:
    steps = len(WORDS)

    def __init__(self, board: Board) -> None:
        high = _SEAT * len(board["seats"]) + _PILES + _TABLE + [_COPIES] * (2 * len(WORDS) + len(CARDS))
        self.high = np.array(high, np.int8)

    def observe(self, board: Board, seat: int, steps: Sequence[str]) -> Array:
        row, last = bytearray(), board["last"]
        for at, player in from_seat(list(enumerate(board["seats"])), seat):
            row += _counts(player["hand"] or (), len(CARDS)) + _colours([player["identity"]], 1)
            row.extend((player["cards"], player["monads"], player["passed"], at == board["turn"]))
            row.append(last is not None and at == last["seat"])
        for column in board["columns"]:
            row += _colours(column, len(COLOURS))
        row += _colours(board["discard"], _COMMONS)
        row.extend((board["deck"], board["goal"], board["teams"], board["exchanged"], board["bonus_used"]))
        row += _counts([last["action"], *last["paid"]] if last else (), len(WORDS))
        row += _counts(filter(None, last["taken"]) if last else (), len(CARDS))
        row += _counts(steps, len(WORDS))
        return np.frombuffer(row, np.int8)

    def number(self, board: Board, steps: Sequence[str]) -> list[int]:
        return [_NUMBERS[step] for step in steps]


def _counts(words: Iterable[str], size: int) -> bytearray:
    counts = bytearray(size)
    for word in words:
        counts[_NUMBERS[word]] += 1
    return counts


def _colours(cards: Sequence[str], places: int) -> bytearray:
    """For each place in a pile, a 1 at the colour of its card."""
    marks = bytearray(places * len(COLOURS))
    for place, card in enumerate(cards):
        marks[place * len(COLOURS) + COLOURS.index(colour_of(card))] = 1
    return marks
