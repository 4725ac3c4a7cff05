"""A complete search for a forced win, from a game's rules alone. A faster one is `PROVER` in a game's `prover.py`."""

from __future__ import annotations

from typing import Generic

from pygames.core.rules import AnyRules, Move, Outcome, State
from pygames.search.bot import Steps

MOVE_WORK = (None,) * 10
"""A move by the rules, with its share of listing them, takes as long as ten units."""


class Prover(Generic[State, Move]):
    """Whether one side wins, whatever all the others do together. A shared win does not count.

    `turns` are those that the side may still use, with the one that is under way. A search yields once for each unit of
    work, which is about 25 µs, so whoever runs it can limit the work by counting.
    """

    def __init__(self, rules: AnyRules, side: tuple[int, ...]) -> None:
        self.rules, self.side = rules, side

    def wins(self, state: State, turns: int) -> Steps[bool]:
        if outcome := self.rules.outcome(state):
            return self.is_won(outcome)
        return bool((yield from self.good_moves(state, turns))) == self.attacks(state)

    def good_moves(self, state: State, turns: int, most: int = 1) -> Steps[list[Move]]:
        """Up to `most` moves that win, if the side is to move, or else that stop it. The most natural come first."""
        attacks = self.attacks(state)
        found: list[Move] = []
        for move in self.rules.legal_moves(state) if turns or not attacks else ():
            yield from MOVE_WORK
            after = self.rules.apply(state, move)
            ends_turn = attacks and self.rules.to_move(after) != self.rules.to_move(state)
            if (yield from self.wins(after, turns - ends_turn)) == attacks:
                found.append(move)
                if len(found) == most:
                    break
        return found

    def any_move(self, state: State) -> Steps[Move]:
        """A move for a seat that has no good one."""
        yield
        move: Move = next(self.rules.legal_moves(state))
        return move

    def attacks(self, state: State) -> bool:
        return self.rules.to_move(state) in self.side

    def is_won(self, outcome: Outcome) -> bool:
        return outcome.winners == self.side
