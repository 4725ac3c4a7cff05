"""A bot's search for a move, run to its end or slice by slice."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

from pygames.catalogue import extra_of
from pygames.core.chance import SEEDS, Chance, fresh_seed
from pygames.core.errors import IllegalMove, OptionError
from pygames.core.game import Game
from pygames.core.rules import AnyRules
from pygames.core.setup import whole
from pygames.core.texts import excerpt
from pygames.search.baseline import baseline
from pygames.search.bot import LEVELS, Bot, Steps
from pygames.search.budget import Budget
from pygames.search.job import Job

# In the page, a slow phone gets a weaker move rather than a long wait.
PAGE_SECONDS = 2.2


def choose_move(game: Game, level: int = 3, seed: int | None = None, seconds: float | None = None) -> str:
    """A bot's move for the seat to move, at a level from 1 to 5.

    Without `seconds` the bot does a fixed amount of work, so within a release a seed gives the same move anywhere.
    """
    if seconds is not None and (
        isinstance(seconds, bool) or not isinstance(seconds, int | float) or not 0 < seconds < 1e9
    ):
        raise OptionError("core.not_seconds", value=excerpt(seconds))
    return BotSearch(game, level, seed, seconds, fixed_work=seconds is None).finish()


def known_to_mover(game: Game, chance: Chance) -> Any:
    """The position with all that the seat to move cannot know dealt afresh."""
    rules = game.rules
    return rules.secrets.redeal(game.state, rules.to_move(game.state), chance) if rules.secrets else game.state


def bot_of(rules: AnyRules) -> Bot[Any, Any]:
    return extra_of(rules, "bot") or baseline(rules)


class BotSearch(Job[str]):
    """A search under way. It ends when its level's work is done, if that counts, or when its seconds are up."""

    def __init__(
        self,
        game: Game,
        level: int,
        seed: int | None = None,
        seconds: float | None = None,
        *,
        fixed_work: bool = True,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        if not isinstance(game, Game):
            raise OptionError("core.not_a_game", value=excerpt(game))
        level = whole(1, LEVELS)("level", level)
        chance = Chance(fresh_seed() if seed is None else whole(-SEEDS + 1, SEEDS - 1)("seed", seed))
        if game.to_move is None:
            raise IllegalMove("core.over")
        bot = bot_of(game.rules)
        budget = Budget(bot.work[level - 1] if fixed_work else None, seconds, clock)

        def search() -> Steps[str]:
            move = yield from bot.think(known_to_mover(game, chance), level, budget, chance)
            return game.rules.write_move(game.state, move)

        super().__init__(search())
