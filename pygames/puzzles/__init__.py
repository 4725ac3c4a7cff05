"""Positions in which the player to move wins by force. The names in `__all__` are public and stay."""

from pygames.puzzles.library import by_id, daily, every
from pygames.puzzles.puzzle import Puzzle

__all__ = ["Puzzle", "by_id", "daily", "every"]
