"""A game as one seat knows it, which is all that leaves the referee for a bot's process."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygames.catalogue import rules_of
from pygames.core.chance import Chance
from pygames.core.events import Event
from pygames.core.game import Game
from pygames.core.setup import Setup


@dataclass(frozen=True)
class Observation:
    game: str
    setup: Setup
    played: tuple[Event, ...]
    """The moves that the bot's process has not been told yet."""
    redealt: object = None
    """In a game with secrets, the position with those of the others dealt afresh."""


def observe(game: Game, known_moves: int, chance: Chance) -> Observation:
    """For the seat to move, whose process already knows the first `known_moves` moves."""
    rules, played = game.rules, tuple(game.events()[known_moves:])
    if not rules.secrets:
        return Observation(rules.id, game.setup, played)
    options = {name: value for name, value in game.setup.options.items() if not rules.option(name, value).secret}
    redealt = rules.secrets.redeal(game.state, rules.to_move(game.state), chance)
    return Observation(rules.id, Setup(game.players, options=options), played, redealt)


def game_from_observation(observation: Observation, known: Game | None) -> Game:
    """The game to look ahead in, given the one that the last observation gave, if it was of the same game."""
    rules = rules_of(observation.game)
    if observation.redealt is None:
        game = known or Game.begin(rules, observation.setup)
        for played in observation.played:
            game = game.after(played.move)
        return game
    # The earlier positions are unknown, so the history holds only the moves, and a link can only spell them out.
    game = known or Game(replace(rules, packing=None), observation.setup, observation.redealt, None)
    for played in observation.played:
        game = game.followed_by(played, game.state, None)
    return replace(game, state=observation.redealt)
