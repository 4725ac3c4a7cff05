"""The evaluation. Each seat has a score, partners add theirs, and the softmax of the sides' scores is their chance."""

from __future__ import annotations

import json
import os
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache

from pygames.monad.bot import features, network
from pygames.monad.bot.position import COMMONS, HIGH_SHIFT, Position, Seating

SCORE_UNIT = 1000
"""Scores are whole numbers, so that they are the same on any machine. This much is one unit of log-odds."""
WIN_SCORE = 1000 * SCORE_UNIT
NETWORK_FILE = os.path.join(os.path.dirname(__file__), "network.json")
_CACHE_SIZE = 1 << 13


class Evaluator:
    """Adds up the weights of a seat's features, caching each group, and turns the sum into a score."""

    def __init__(self, weight: Callable[[str], int], score: Callable[[int], int] = int) -> None:
        def cached(find_features: Callable[..., list[str]]) -> Callable[..., int]:
            return lru_cache(_CACHE_SIZE)(lambda *arguments: sum(map(weight, find_features(*arguments))))

        self._score = score
        self._needed = cached(features.of_monads_needed)
        self._held = cached(features.of_held_commons)
        self._coming = cached(features.of_coming_commons)
        self._high = cached(features.of_high_cards)
        self._column = cached(features.of_column)

    def seats(self, seating: Seating, position: Position) -> list[int]:
        """For a position at the start of a turn."""
        hands, needs, (deck, bis, tris, quads, quints), discard, mover, _, _, _ = position
        identities, sides, _, rivals, spare = seating
        players, column = len(hands), self._column
        drawn, first_without_draw, rounds = features.coming_draws(deck, discard, players)
        bis, tris, quads, quints = bis[:3], tris[:3], quads[:3], quints[:3]
        scores = []
        for seat, hand in enumerate(hands):
            identity, place = identities[seat], (seat - mover) % players
            to_move, commons, high = not place, hand & COMMONS, hand >> HIGH_SHIFT
            can_open = features.best_trade(high, identity) > 0
            scores.append(
                self._score(
                    self._needed(needs, seat, len(sides), place, rounds, not deck, spare)
                    + self._held(commons, to_move, can_open)
                    + self._coming(commons + drawn[place], place == first_without_draw, can_open)
                    + self._high(high, identity, rivals[seat], to_move)
                    + column(bis, 1, high & 63, identity, to_move)
                    + column(tris, 2, high >> 6 & 63, identity, to_move)
                    + column(quads, 3, high >> 12 & 63, identity, to_move)
                    + column(quints, 4, high >> 18, identity, to_move)
                )
            )
        return scores

    def sides(self, seating: Seating, position: Position) -> list[int]:
        scores = self.seats(seating, position)
        return scores if len(scores) == len(seating.sides) else [scores[0] + scores[2], scores[1] + scores[3]]


def _linear_evaluator(weights: Mapping[str, int]) -> Evaluator:
    return Evaluator(defaultdict(int, weights).__getitem__)


_CARDS = {"held common": 15, "bi": 45, "tri": 105, "quad": 240, "quint": 540, "needed monad": -1200}
HAND_POINTS = _linear_evaluator(_CARDS)
"""Counts the points in the hand."""
_COMING = _CARDS | {"coming common": 15, "coming colour": 8, "bi": 60, "tri": 120, "quad": 255}
POINTS = _linear_evaluator(_COMING)
"""Counts the Commons that are still to be drawn too."""
WEIGHTED_POINTS = _linear_evaluator(
    _COMING | {"held common": 30, "coming common": 30, "bi": 70, "tri": 130, "quad": 265}
)
"""Knows that Commons are worth more than their points."""


def network_evaluator(weights: Mapping[str, Sequence[int]]) -> Evaluator:
    packed = defaultdict(int, {name: network.packed(row) for name, row in weights.items()})
    return Evaluator(packed.__getitem__, network.output)


@cache
def trained_network() -> Evaluator:
    with open(NETWORK_FILE, encoding="utf-8") as file:
        return network_evaluator(json.load(file))


def lead(evaluator: Evaluator, seating: Seating, position: Position, seat: int) -> int:
    """How far a seat's side is ahead: of the one other side, or of halfway between the best and the mean of several."""
    if 0 in position.needs:
        is_shared = position.needs.count(0) > len(seating.sides[0])
        return -WIN_SCORE if position.needs[seat] else 0 if is_shared else WIN_SCORE
    others = evaluator.sides(seating, position)
    own = others.pop(seating.side_of[seat])
    return own - others[0] if len(others) == 1 else own - (max(others) + sum(others) // len(others)) // 2
