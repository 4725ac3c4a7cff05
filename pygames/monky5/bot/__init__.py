"""MONKY5's bot. docs/bots.md says how it works."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.chance import Chance
from pygames.monky5.bot.search import Search, Style
from pygames.monky5.bot.weights import TIMELESS
from pygames.monky5.rules import Move, State
from pygames.search.bot import Bot, Steps
from pygames.search.budget import Budget

STYLES = (
    Style(depth=1, threats=0, whim=120, weights=TIMELESS),
    Style(depth=2, threats=0, whim=80),
    Style(depth=3, threats=2, whim=30),
    Style(depth=6, threats=4, whim=12),
    Style(depth=30, threats=4, whim=6),
)
# Left to themselves, the strong levels would play the same few openings, turned and mirrored.
_OPENING_TILES = 7
_OPENING_WHIM = 70


def think(state: State, level: int, budget: Budget, chance: Chance) -> Steps[Move]:
    style = STYLES[level - 1]
    if len(state.group) <= _OPENING_TILES:
        style = replace(style, whim=max(style.whim, _OPENING_WHIM))
    search = Search(state, style, budget, chance)
    return search.root.move((yield from search.run()))


BOT = Bot(think, work=(1_000, 1_500, 2_000, 8_000, 100_000))
