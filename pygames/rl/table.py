"""A table game as a PettingZoo environment."""

from __future__ import annotations

from collections.abc import Sequence
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from pygames.core.chance import Chance, fresh_seed
from pygames.core.game import Game
from pygames.rl.rendering import RENDER_MODES, checked_render_mode, rendered
from pygames.rl.turn import Observation, Turn
from pygames.starting import new_game


def env(game: str, players: int | Sequence[str] = 2, *, render_mode: str | None = None, **options: Any) -> TableEnv:
    """The environment of a table game, which takes what `new_game` takes."""
    return TableEnv(game, players, render_mode=render_mode, **options)


class TableEnv(AECEnv[str, Observation, Any]):
    """An action is one step of a move, so an agent often acts several times in a row."""

    def __init__(
        self,
        game: str,
        players: int | Sequence[str] = 2,
        *,
        render_mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self._turn = Turn(new_game(game, players, seed=seed, **options))
        self._options = options
        self._seeds = Chance(fresh_seed() if seed is None else int(seed))
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {"name": f"{self.game.rules.id}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(len(self.game.players))]
        high, actions = self._turn.encoding.high, self._turn.encoding.steps + 1
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(0, high, dtype=np.int8), action_mask=spaces.Box(0, 1, (actions,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._begin()

    @property
    def game(self) -> Game:
        """As of the last whole move. It holds every secret, so it is for the trainer and not for an agent."""
        return self._turn.game

    @property
    def legal_actions(self) -> dict[int, str]:
        """Each with the step that it stands for."""
        return dict(self._turn.actions)

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as in `new_game`, and fixes the deals of the later resets that have none."""
        deal = self._seeds.bits() if seed is None else index(seed)
        game = new_game(self.game.rules.id, self.game.players, seed=deal, **self._options)
        if seed is not None:
            self._seeds = Chance(deal)
        self._turn = Turn(game, self._turn.encoding)
        self._begin()

    def observe(self, agent: str) -> Observation:
        return self._turn.observe(self.possible_agents.index(agent))

    def step(self, action: object) -> None:
        """An action that the mask forbids raises IllegalMove, and changes nothing."""
        if self.terminations.get(self.agent_selection) or self.truncations.get(self.agent_selection):
            self._was_dead_step(action)
        else:
            self._advance(self._turn.after(action))

    def play(self, move: str) -> None:
        """A whole move in place of its steps, such as a built-in bot's."""
        self._advance(Turn(self.game.play(move), self._turn.encoding))

    def render(self) -> str | None:
        return rendered(self.render_mode, str(self.game))

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def _advance(self, turn: Turn) -> None:
        moved, self._turn = turn.game is not self.game, turn
        self._select()
        if moved and self.render_mode == "human":
            self.render()

    def _select(self) -> None:
        seat, winners = self.game.to_move, self.game.winners
        if seat is not None:
            self.agent_selection = self.possible_agents[seat]
            return
        if 0 < len(winners) < len(self.agents):
            self.rewards = {agent: 1.0 if at in winners else -1.0 for at, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
