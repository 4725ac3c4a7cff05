"""Moves that a person types or a bot returns."""

from __future__ import annotations

from pygames.core.errors import NotationError
from pygames.core.events import read_forfeit
from pygames.core.game import Game
from pygames.core.reading import plain


def play_chosen(game: Game, move: str) -> Game:
    """As `game.play`, but for `timeout 1`, which stands in records and is nobody's to choose."""
    if (forfeit := read_forfeit(plain(move))) and forfeit[0] == "timeout":
        raise NotationError("core.timeout_no_move")
    return game.play(move)
