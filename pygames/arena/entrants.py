"""Who can play in a match: a level of our bot, a baseline, or anybody's function."""

from __future__ import annotations

import os
import random
import re
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from itertools import islice

from pygames.catalogue import extra_of
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.search.bot import LEVELS
from pygames.thinking import BotSearch

Choose = Callable[[Game, int], object]
"""From a game and a seed to a move."""

NAMES = f"level1 to level{LEVELS}, greedy, random, or module:function"
_MAX_MOVES = 1000


class NoSuchBot(Exception):
    """Its text says why."""


@dataclass(frozen=True)
class Entrant:
    name: str
    load: Callable[[], Choose]
    """Called in the entrant's own process, so it has to pickle."""


def entrant(name: str, seconds: float | None = None) -> Entrant:
    """With `seconds`, a level thinks for that much CPU time instead of doing its fixed work."""
    if level := re.fullmatch(f"(?:level)?([1-{LEVELS}])", name.lower()):
        return Entrant(f"level{level[1]}", _Level(int(level[1]), seconds))
    if name.lower() in _BASELINES:
        return Entrant(name.lower(), _BASELINES[name.lower()])
    module, _, function = name.rpartition(":")
    if not module or not function.isidentifier():
        raise NoSuchBot(f'There is no bot "{name}". A bot is {NAMES}.')
    return Entrant(name, _Function(module, function))


@dataclass(frozen=True)
class _Level:
    level: int
    seconds: float | None

    def __call__(self) -> Choose:
        return lambda game, seed: BotSearch(
            game, self.level, seed, self.seconds, fixed_work=self.seconds is None, clock=time.process_time
        ).finish()


@dataclass(frozen=True)
class _Function:
    module: str
    function: str

    def __call__(self) -> Choose:
        """The module is looked for in the current folder first, and may be given as the path of its file."""
        folder, module = os.path.split(self.module.removesuffix(".py"))
        sys.path.insert(0, os.path.abspath(folder))
        function = getattr(import_module(module), self.function)
        if not callable(function):
            raise TypeError(f"{self.function} is not a function")

        def choose(game: Game, seed: int) -> object:
            random.seed(seed)  # so that a match with a seed repeats, for a bot that draws from `random`
            return function(game)

        return choose


def _random() -> Choose:
    return lambda game, seed: game.random_move(random.Random(seed))


def _greedy() -> Choose:
    def choose(game: Game, seed: int) -> str:
        if greedy := extra_of(game.rules, "greedy"):
            return game.rules.write_move(game.state, greedy(game.state, Chance(seed)))
        moves = Chance(seed).shuffled(islice(game.legal_moves(), _MAX_MOVES))
        return max(moves, key=lambda move: game.to_move in game.play(move).winners)

    return choose


_BASELINES = {"greedy": _greedy, "random": _random}
