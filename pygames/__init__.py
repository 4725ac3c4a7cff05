"""Four games for the browser, and the engine behind them.

The names in `__all__`, and those of `pygames.puzzles`, `.quest` and `.rl`, are public and stay. All else is internal.
"""

from pygames.core.errors import GameError, IllegalMove, NotationError, OptionError, RecordError
from pygames.core.game import Game
from pygames.loading import load
from pygames.starting import new_game
from pygames.thinking import choose_move

__all__ = [
    "Game",
    "GameError",
    "IllegalMove",
    "NotationError",
    "OptionError",
    "RecordError",
    "choose_move",
    "load",
    "new_game",
]
