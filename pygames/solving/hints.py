"""A hint in two steps: the idea and where to look, and then the move."""

from __future__ import annotations

from typing import TypedDict

from pygames.coach.baseline import coach_of
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.core.texts import Message
from pygames.thinking import known_to_mover


class Hint(TypedDict):
    reason: Message
    picks: list[str]
    """To be entered on the board."""
    overlay: object
    """The coach's marks, where the move has no part that could be given away."""
    move: str | None
    """Only at the second step."""


def whole_move(game: Game, text: str) -> Hint:
    played = game.play(text).last
    assert played
    coach, state = coach_of(game), known_to_mover(game, Chance(game.number))
    reason, picks = coach.reason(state, played.move), coach.picks(state, played.move)
    return {"reason": reason, "picks": picks, "overlay": None, "move": text}


def nudge(game: Game, text: str, idea: Message | None) -> Hint:
    """The first third of the move."""
    whole, marks = whole_move(game, text), coach_of(game).overlay
    picks = whole["picks"][: (len(whole["picks"]) + 1) // 3]
    overlay = marks(game.view(game.to_move)["board"]) if marks and not picks else None
    return {"reason": idea or whole["reason"], "picks": picks, "overlay": overlay, "move": None}
