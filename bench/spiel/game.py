"""A simulation wrapped as an OpenSpiel game."""

from __future__ import annotations

from functools import cache

import pyspiel

from bench.spiel.simulation import Simulation

_LONGEST_GAME = 10_000


@cache
def spiel_game(name: str, players: int, actions: int, secrets: bool) -> pyspiel.Game:
    kinds = pyspiel.GameType
    game_type = kinds(
        short_name=f"pygames_{name}",
        long_name=name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC if secrets else kinds.ChanceMode.DETERMINISTIC,
        information=kinds.Information.IMPERFECT_INFORMATION if secrets else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players,
        min_num_players=players,
        provides_information_state_string=secrets,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=actions,
        max_chance_outcomes=0,
        num_players=players,
        min_utility=-1.0,
        max_utility=1.0,
        max_game_length=_LONGEST_GAME,
    )
    return _Game(game_type, info, {})


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Its states are made from our positions, never from the start."""


class SpielState(pyspiel.State):  # type: ignore[misc]
    """Answers the searches' questions itself: the inherited methods would go through C++ and back, and the inherited
    `clone` through `deepcopy`, all on OpenSpiel's time."""

    def __init__(self, game: pyspiel.Game, simulation: Simulation) -> None:
        super().__init__(game)
        self._game, self.simulation = game, simulation

    def current_player(self) -> int:
        player = self.simulation.player()
        return int(pyspiel.PlayerId.TERMINAL) if player is None else player

    def is_terminal(self) -> bool:
        return self.simulation.player() is None

    def is_chance_node(self) -> bool:
        return False

    def legal_actions(self, player: int | None = None) -> list[int]:
        return self.simulation.actions()

    def apply_action(self, action: int) -> None:
        self.simulation.apply(action)

    def returns(self) -> list[float]:
        return self.simulation.returns()

    def clone(self) -> SpielState:
        return SpielState(self._game, self.simulation.copy())

    def information_state_string(self, player: int | None = None) -> str:
        return self.simulation.information_state()
