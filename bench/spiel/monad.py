"""Monad for OpenSpiel, on our bot's fast position.

An action is one move. It chooses among the same exchanges as our bot, so that its search is not spread over thousands
of ways to pay that differ only in colour.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from random import Random
from typing import Self

from bench.spiel.simulation import Adapter, Simulation
from pygames.core.chance import Chance
from pygames.monad.bot.options import may_close, options
from pygames.monad.bot.position import after_closing, after_exchange, position_of, seating_of
from pygames.monad.hidden import redeal
from pygames.monad.rules import LAST_MOVE, closing_action
from pygames.monad.state import Move, State

CLOSE = 0
"""End, draw, flip or pass. The exchanges are numbered from 1."""
_MOST_ACTIONS = 256


class MonadSimulation(Simulation):
    def __init__(self, state: State) -> None:
        self._state, self._seating, self._position, self._moves = (
            state,
            seating_of(state),
            position_of(state),
            state.moves,
        )
        self._list_options()

    def _list_options(self) -> None:
        self.options = options(self._position, self._seating.identities[self._position.seat])

    def player(self) -> int | None:
        position = self._position
        return None if 0 in position.needs or self._moves >= LAST_MOVE else position.seat

    def actions(self) -> list[int]:
        first = CLOSE if may_close(self._position, self._seating.identities[self._position.seat]) else CLOSE + 1
        return list(range(first, len(self.options) + 1))

    def apply(self, action: int) -> None:
        position = self._position
        self._position = (
            after_closing(position)
            if action == CLOSE
            else after_exchange(self._seating, position, self.options[action - 1])
        )
        self._moves += 1
        self._list_options()

    def copy(self) -> Self:
        return copy(self)

    def returns(self) -> list[float]:
        needs = self._position.needs
        leaders = sum(needs[side[0]] == min(needs) for side in self._seating.sides)
        return [2 * (need == min(needs)) / leaders - 1 for need in needs]

    def information_state(self) -> str:
        position = self._position
        return repr((self._moves, position.hands[position.seat], position[1:]))

    def resampled(self, random: Random) -> Self:
        """Asked only at the root, since a move is a single action."""
        return type(self)(redeal(self._state, self._state.seat, Chance(random.getrandbits(64))))


def _move(state: State, actions: Sequence[int]) -> Move | None:
    if not actions:
        return None
    return Move(closing_action(state)) if actions[0] == CLOSE else MonadSimulation(state).options[actions[0] - 1].move()


ADAPTER = Adapter(MonadSimulation, _move, _MOST_ACTIONS, exploration=3.0)
