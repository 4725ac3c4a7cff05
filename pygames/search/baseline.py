"""A bot for any game, from its rules alone: each move is tried with random games to the end."""

from __future__ import annotations

from collections.abc import Generator
from itertools import islice
from typing import Any

from pygames.core.chance import Chance
from pygames.core.rules import AnyRules
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

_MOST_MOVES = 40
_LONGEST_GAME = 200


def baseline(rules: AnyRules) -> Bot[Any, Any]:
    def some_moves(state: object) -> list[object]:
        return list(islice(rules.legal_moves(state), _MOST_MOVES))

    def play_out(state: object, seat: int, budget: Budget, chance: Chance) -> Generator[None, None, float]:
        for _ in range(_LONGEST_GAME):
            if outcome := rules.outcome(state):
                return (seat in outcome.winners) / len(outcome.winners) if outcome.winners else 0.5
            if not budget.spend():
                break
            state = rules.apply(state, chance.pick(some_moves(state)))
            yield
        return 0.5

    def think(state: object, level: int, budget: Budget, chance: Chance) -> Steps[object]:
        seat, moves = rules.to_move(state), chance.shuffled(some_moves(state))
        scores = [0.0] * len(moves)
        while len(moves) > 1 and budget.spend():
            for index, move in enumerate(moves):
                scores[index] += yield from play_out(rules.apply(state, move), seat, budget, chance)
        return moves[scores.index(max(scores))]

    return Bot(think, work=(100, 400, 1500, 5000, 15000))
