"""The coach of a game that has none of its own, from the rules alone."""

from __future__ import annotations

from itertools import islice
from typing import Any

from pygames.catalogue import extra_of
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.core.texts import Message, message
from pygames.search.bot import Steps
from pygames.search.coach import Coach

_MOST_MOVES = 40
_STEPS = 300
"""The moves of random play that are spent on one position."""
_MOST_ENTRIES = 200


def coach_of(game: Game) -> Coach[Any, Any, Any]:
    return extra_of(game.rules, "coach") or _baseline(game)


def _baseline(game: Game) -> Coach[Any, Any, Any]:
    rules, seats = game.rules, range(len(game.players))

    def chances(start: object, chance: Chance) -> Steps[list[float]]:
        """The shares of random games from here. One even game is counted in, so that a few prove little."""
        sides = rules.sides(game.setup)
        points, games, state = [1 / len(sides)] * len(seats), 1, start
        for _ in range(_STEPS):
            state = rules.apply(state, chance.pick(list(islice(rules.legal_moves(state), _MOST_MOVES))))
            if outcome := rules.outcome(state):
                points = [had + won for had, won in zip(points, shares(game, outcome.winners), strict=True)]
                games, state = games + 1, start
            yield
        return [had / games for had in points]

    def reason(state: object, move: object) -> Message:
        outcome = rules.outcome(rules.apply(state, move))
        return message("coach.wins" if outcome and rules.to_move(state) in outcome.winners else "coach.best_found")

    def picks(state: object, move: object) -> list[str]:
        """The shortest way to enter the move, if a short search finds one."""
        board, text = rules.view(state, rules.to_move(state)), rules.write_move(state, move)
        drafts: list[list[str]] = [[]]
        for draft in islice(drafts, _MOST_ENTRIES):
            entry = rules.entry(board, draft)
            if any(offer["move"] == text for offer in entry["offers"]):
                return draft
            drafts += ([*draft, pick] for pick in entry["next"])
        return []

    return Coach(chances, reason, picks)


def shares(game: Game, winners: tuple[int, ...]) -> list[float]:
    """Each seat's part in a result. The sides that win together, or draw, divide the game."""
    sides = game.rules.sides(game.setup)
    scoring = [side for side in sides if side[0] in winners] or sides
    return [any(seat in side for side in scoring) / len(scoring) for seat in range(len(game.players))]
