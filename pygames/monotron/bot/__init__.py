"""Monotron's bot. docs/bots.md says how it works."""

from __future__ import annotations

from pygames.core.chance import Chance
from pygames.monotron.bot.beam import Beam, Taste, rides, wary
from pygames.monotron.bot.ending import longest_path
from pygames.monotron.bot.race import Path, Race, race_of
from pygames.monotron.bot.territory import lead
from pygames.monotron.bot.tree import Tree
from pygames.monotron.rules import Ride, State
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

# These levels think of their own ride and never of the answer to it, and the first only of its next step.
_SHORT_SIGHTED = {1: Beam(1, (wary,)), 2: Beam(2, (lead, wary))}

# How much of its chance to win the bot gives away at most, so that nobody can learn one game by heart.
_OPENING_WHIMS = (0.08, 0.08, 0.08, 0.08, 0.03)
_WHIMS = (0.015, 0.015, 0.08, 0.04, 0.015)
_LAST_OF_OPENING = 4
_TASTE_PER_CHANCE = 600


def think(state: State, level: int, budget: Budget, chance: Chance) -> Steps[Ride]:
    race = race_of(state)
    return race.ride((yield from _path(race, level, budget, chance)))


def _path(race: Race, level: int, budget: Budget, chance: Chance) -> Steps[Path]:
    if race.trails[race.seat] and race.walled_off(race.seat):
        path = yield from longest_path(race.free, race.heads[race.seat], budget)
        return path[: race.round] if len(path) >= race.round else race.any_path()
    whim = (_OPENING_WHIMS if race.round <= _LAST_OF_OPENING else _WHIMS)[level - 1]
    if beam := _SHORT_SIGHTED.get(level):
        tastes = tuple(_moody(taste, int(whim * _TASTE_PER_CHANCE), chance) for taste in beam.tastes)
        found = yield from rides(race, Beam(beam.width, tastes), budget, chance)
        return max(found, key=lambda ride: tastes[-1](ride[1]))[0]
    tree = Tree(race, budget, chance, whim)
    yield from tree.grow()
    return tree.choice()


def _moody(taste: Taste, most: int, chance: Chance) -> Taste:
    return lambda ground: taste(ground) + chance.below(most)


BOT = Bot(think, work=(300, 600, 700, 4_000, 80_000))
