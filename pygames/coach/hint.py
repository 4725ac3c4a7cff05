"""A good move for the seat to move, with its reason."""

from __future__ import annotations

from typing import TypedDict

from pygames.coach.baseline import coach_of
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.core.texts import Message
from pygames.search.bot import LEVELS, Steps
from pygames.search.budget import Budget
from pygames.thinking import bot_of, known_to_mover

_SHARE_OF_WORK = 0.5
"""Of the top level's: somebody is waiting."""


class Advice(TypedDict):
    move: str
    reason: Message
    picks: list[str]
    """What a player would pick on the board to enter the move."""


def hint(game: Game, seconds: float | None = None) -> Steps[Advice]:
    """From what that seat knows, and nothing else. Unless `seconds` cuts it short, it is the same each time."""
    chance, bot, coach = Chance(game.number), bot_of(game.rules), coach_of(game)
    state = known_to_mover(game, chance)
    move = yield from bot.think(state, LEVELS, Budget(int(bot.work[-1] * _SHARE_OF_WORK), seconds), chance)
    text = game.rules.write_move(state, move)
    return {"move": text, "reason": coach.reason(state, move), "picks": coach.picks(state, move)}
