"""Monotron's bot. docs/bots.md says how it works."""

from __future__ import annotations

from pygames.core.chance import Chance
from pygames.monotron.bot.beam import Beam, Heuristic, candidate_rides, safety_score
from pygames.monotron.bot.ending import longest_path
from pygames.monotron.bot.position import Path, Position, position_of
from pygames.monotron.bot.territory import territory_lead
from pygames.monotron.bot.tree import Tree
from pygames.monotron.rules import Ride, State
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

# These levels run the beam search alone, and never look at the reply. The first looks only one step ahead.
_BEAM_ONLY = {1: Beam(1, (safety_score,)), 2: Beam(2, (territory_lead, safety_score))}

# By level, the largest random bonus to a ride's chance to win, so that games vary.
_OPENING_NOISE = (0.08, 0.08, 0.08, 0.08, 0.03)
_NOISE = (0.015, 0.015, 0.08, 0.04, 0.015)
_LAST_OPENING_ROUND = 4
_SCORE_PER_CHANCE = 600


def think(state: State, level: int, budget: Budget, chance: Chance) -> Steps[Ride]:
    position = position_of(state)
    return position.ride((yield from _choose_path(position, level, budget, chance)))


def _choose_path(position: Position, level: int, budget: Budget, chance: Chance) -> Steps[Path]:
    if position.trails[position.seat] and position.walled_off(position.seat):
        path = yield from longest_path(position.free, position.heads[position.seat], budget)
        return path[: position.round] if len(path) >= position.round else position.any_path()
    noise = (_OPENING_NOISE if position.round <= _LAST_OPENING_ROUND else _NOISE)[level - 1]
    if beam := _BEAM_ONLY.get(level):
        heuristics = tuple(
            _with_noise(heuristic, int(noise * _SCORE_PER_CHANCE), chance) for heuristic in beam.heuristics
        )
        found = yield from candidate_rides(position, Beam(beam.width, heuristics), budget, chance)
        return max(found, key=lambda ride: heuristics[-1](ride[1]))[0]
    tree = Tree(position, budget, chance, noise)
    yield from tree.search()
    return tree.best_path()


def _with_noise(heuristic: Heuristic, most: int, chance: Chance) -> Heuristic:
    return lambda counts: heuristic(counts) + chance.below(most)


BOT = Bot(think, work=(300, 600, 700, 4_000, 80_000))
