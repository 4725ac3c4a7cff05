"""A level of Monad Quest as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces

from pygames.core.errors import IllegalMove
from pygames.core.setup import whole
from pygames.core.texts import excerpt
from pygames.quest import start
from pygames.quest.physics import TICKS_PER_SECOND
from pygames.rl.quest_sight import COLUMNS, NUMBERS, PLANES, ROWS, Sight
from pygames.rl.rendering import RENDER_MODES, checked_render_mode, rendered
from pygames.rl.turn import action_number

ID = "pygames/Quest-v0"
KEYS = ("", "L", "R", "U", "LU", "RU", "D", "LD", "RD", "X")
PORTAL_REWARD, GEM_REWARD, DEATH_REWARD = 1.0, 0.1, -0.1

Observation = dict[str, Any]


def quest_env(level: str = "first-steps", **options: Any) -> QuestEnv:
    """As `gymnasium.make` gives it, without the wrappers. `level` is a campaign level's id, or a level's text."""
    made = gymnasium.make(ID, level=level, **options).unwrapped
    assert isinstance(made, QuestEnv)
    return made


class QuestEnv(gymnasium.Env[Observation, Any]):
    """An action holds keys for `ticks` ticks. An episode ends at the portal, or is cut off after `seconds` of play."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": TICKS_PER_SECOND // 4}  # noqa: RUF012

    def __init__(
        self, level: str = "first-steps", ticks: int = 4, seconds: int = 180, render_mode: str | None = None
    ) -> None:
        self.run = self._start = start(level)
        self._ticks = whole(1, TICKS_PER_SECOND)("ticks", ticks)
        self._last_tick = whole(1, 86_400)("seconds", seconds) * TICKS_PER_SECOND
        self._sight = Sight(self.run.level)
        self.render_mode = checked_render_mode(render_mode)
        self.action_space = spaces.Discrete(len(KEYS))
        self.observation_space = spaces.Dict(
            cells=spaces.Box(0, 1, (ROWS, COLUMNS, len(PLANES)), np.int8),
            player=spaces.Box(-1, 1, (NUMBERS,), np.float32),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Nothing in a level is left to chance, so the seed changes nothing."""
        super().reset(seed=seed)
        self.run = self._start
        return self._report()

    def step(self, action: object) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        number, before = action_number(action), self.run
        if number not in range(len(KEYS)):
            raise IllegalMove("core.no_such_step", step=excerpt(str(action)), steps=f"0 to {len(KEYS) - 1}")
        for _ in range(self._ticks):
            self.run = self.run.step(KEYS[number])
        run = self.run
        reward = PORTAL_REWARD * (run.done - before.done) + GEM_REWARD * (run.gems - before.gems)
        reward += DEATH_REWARD * (run.deaths - before.deaths)
        observation, info = self._report()
        return observation, reward, run.done, not run.done and run.ticks >= self._last_tick, info

    def render(self) -> Any:
        """The level as it is written, with the player where they are now."""
        rows = [list(row.replace("@", ".").ljust(self.run.level.spec.columns, ".")) for row in self.run.level.spec.rows]
        column, row = self.run.cell
        if 0 <= row < len(rows) and 0 <= column < len(rows[row]):
            rows[row][column] = "@"
        return rendered(self.render_mode, "\n".join(map("".join, rows)))

    def _report(self) -> tuple[Observation, dict[str, Any]]:
        run = self.run
        if self.render_mode == "human":
            self.render()
        observation = {"cells": self._sight.cells(run), "player": self._sight.numbers(run)}
        return observation, {"gems": run.gems, "deaths": run.deaths, "ticks": run.ticks}


gymnasium.register(ID, f"{__name__}:QuestEnv")
