"""A game as the set-up screen asks for it."""

from __future__ import annotations

from dataclasses import replace
from typing import NotRequired, TypedDict

from pygames.core.chance import fresh_seed
from pygames.core.game import Game
from pygames.core.setup import Value, read_time_control
from pygames.starting import new_game, with_id


class GameSettings(TypedDict):
    game: str
    names: list[str]
    options: dict[str, Value]
    time_control: NotRequired[str]
    """As in a record: `180+2`."""


def game_from(settings: GameSettings) -> Game:
    game = with_id(new_game(settings["game"], settings["names"], seed=None, **settings["options"]), fresh_seed())
    return replace(game, setup=replace(game.setup, time_control=read_time_control(settings.get("time_control", ""))))
