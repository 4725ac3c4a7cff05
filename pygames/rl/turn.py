"""A game with a half-made move, as observations and actions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from numbers import Integral
from typing import Any, SupportsIndex

import numpy as np

from pygames.core.draft import Draft
from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.texts import excerpt
from pygames.loading import load
from pygames.rl.encoding import Array, Encoding
from pygames.rl.monad import MonadEncoding
from pygames.rl.monky5 import Monky5Encoding
from pygames.rl.monotron import MonotronEncoding

ENCODINGS: dict[str, type[Encoding[Any]]] = {
    "monotron": MonotronEncoding,
    "monky5": Monky5Encoding,
    "monad": MonadEncoding,
}
STOP = "stop"
"""The last action. It plays a finished move that could go on."""

Observation = dict[str, Array]


class Turn:
    """Like a game, it never changes."""

    def __init__(
        self, game: Game, encoding: Encoding[Any] | None = None, draft: Draft | None = None, board: object = None
    ) -> None:
        self.game = game
        self._board = board or game.rules.view(game.state, game.to_move)
        self.encoding = encoding or ENCODINGS[game.rules.id](self._board)
        self._draft = draft or (None if game.over else game.draft())

    @property
    def steps(self) -> Sequence[str]:
        return self._draft.steps if self._draft else ()

    @cached_property
    def actions(self) -> dict[int, str]:
        """The legal actions, each with its step."""
        if not self._draft:
            return {}
        steps = self._draft.next_steps
        actions = dict(zip(self.encoding.number(self._board, steps), steps, strict=True))
        return actions if self._draft.move is None else {**actions, self.encoding.steps: STOP}

    def observe(self, seat: int) -> Observation:
        """Only the seat to move learns of its steps, and of what it can do."""
        game, mask = self.game, np.zeros(self.encoding.steps + 1, np.int8)
        if seat == game.to_move:
            mask[list(self.actions)] = 1
            seen = self.encoding.observe(self._board, seat, self.steps)
        else:
            seen = self.encoding.observe(game.rules.view(game.state, seat), seat, ())
        return {"observation": seen, "action_mask": mask}

    def after(self, action: object) -> Turn:
        """A move that cannot go on is played at once."""
        if not self._draft:
            raise IllegalMove("core.over")
        step = self.actions.get(action_number(action))
        if step is None:
            legal = excerpt(" ".join(map(str, sorted(self.actions))), 200)
            raise IllegalMove("core.no_such_step", step=excerpt(str(action)), steps=legal)
        draft = self._draft if step == STOP else self._draft.extended(step)
        if (step == STOP or not draft.next_steps) and (move := draft.move):
            return Turn(self.game.play(move), self.encoding)
        return Turn(self.game, self.encoding, draft, self._board)

    def __deepcopy__(self, memo: object) -> Turn:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return _restored, (self.game.record(), self.steps)


def action_number(action: object) -> int:
    """From an integer or an array of one, as policies give them. Anything else is -1, which no action is."""
    number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
    return int(number) if isinstance(number, Integral) else -1


def choose_move(game: Game, policy: Callable[[Observation], SupportsIndex]) -> str:
    """The move that a policy makes, which is asked for one action after another."""
    seat, turn = game.to_move, Turn(game)
    if seat is None:
        raise IllegalMove("core.over")
    while turn.game is game:
        turn = turn.after(policy(turn.observe(seat)))
    return turn.game.moves[-1]


def _restored(record: str, steps: Sequence[str]) -> Turn:
    game = load(record)
    return Turn(game, draft=game.draft().extended(*steps) if steps else None)
