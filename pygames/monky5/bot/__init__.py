"""MONKY5's bot. docs/bots.md says how it works."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.chance import Chance
from pygames.monky5.bot.search import Level, Search
from pygames.monky5.bot.weights import WITHOUT_TEMPO
from pygames.monky5.rules import Move, State
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

LEVELS = (
    Level(depth=1, threats=0, noise=120, weights=WITHOUT_TEMPO),
    Level(depth=2, threats=0, noise=80),
    Level(depth=3, threats=2, noise=30),
    Level(depth=6, threats=4, noise=12),
    Level(depth=30, threats=4, noise=6),
)
# Left to themselves, the strong levels would play the same few openings, turned and mirrored.
_OPENING_TILES = 7
_OPENING_NOISE = 70


def think(state: State, level: int, budget: Budget, chance: Chance) -> Steps[Move]:
    settings = LEVELS[level - 1]
    if len(state.group) <= _OPENING_TILES:
        settings = replace(settings, noise=max(settings.noise, _OPENING_NOISE))
    search = Search(state, settings, budget, chance)
    return search.root.move((yield from search.run()))


BOT = Bot(think, work=(1_000, 1_500, 2_000, 8_000, 100_000))
