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
from types import ModuleType

from pygames.catalogue import extra_of
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.core.reading import as_text
from pygames.search.bot import LEVELS
from pygames.thinking import BotSearch

Choose = Callable[[Game, int], object]
"""From a game and a seed to a move."""

NAMES = f"level1 to level{LEVELS}, greedy, random, a .py file, or module:function"
BUILT_IN = (*(f"level{level}" for level in range(1, LEVELS + 1)), "greedy", "random")
_MAX_MOVES = 1000


class NoSuchBot(Exception):
    """Its text says why."""


class NoFunction(Exception):
    """Its text is the name that a bot's module lacks."""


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
    if name.lower().endswith(".py"):
        if not os.path.isfile(name):
            raise NoSuchBot(f'There is no file "{name}".')
        return file_entrant(name, name)
    module, _, function = name.rpartition(":")
    if not module or not function.isidentifier():
        raise NoSuchBot(f'There is no bot "{name}". A bot is {NAMES}.')
    return Entrant(name, _Function(module, function, is_file=module.endswith(".py") and os.path.isfile(module)))


def file_entrant(name: str, path: str, function: str = "choose") -> Entrant:
    return Entrant(name, _Function(path, function, is_file=True))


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
    is_file: bool

    def __call__(self) -> Choose:
        random.seed(0)  # for what a bot draws as it is imported
        function = getattr(_run_file(self.module) if self.is_file else _import(self.module), self.function, None)
        if not callable(function):
            raise NoFunction(self.function)

        def choose(game: Game, seed: int) -> object:
            random.seed(seed)  # so that a match with a seed repeats, for a bot that draws from `random`
            return function(game)

        return choose


def _import(name: str) -> ModuleType:
    """The module is looked for in the current folder first."""
    folder, module = os.path.split(name.removesuffix(".py"))
    sys.path.insert(0, os.path.abspath(folder))
    return import_module(module)


def _run_file(path: str) -> ModuleType:
    """The file may have any name. It can import its neighbours, but their names do not hide the standard library."""
    path = os.path.abspath(path)
    folder, name = os.path.split(os.path.splitext(path)[0])
    installed = (at for at, place in enumerate(sys.path) if place.endswith("-packages"))
    sys.path.insert(next(installed, len(sys.path)), folder)
    taken = name in sys.stdlib_module_names or name in sys.modules
    module = ModuleType(f"{name}_bot" if taken else name)
    module.__file__ = path
    sys.modules[module.__name__] = module
    with open(path, "rb") as file:
        content = file.read()
    source = as_text(content, len(content)).removeprefix("\ufeff")
    exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    return module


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
