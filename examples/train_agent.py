"""Teaches an agent MONKY5 by REINFORCE, and measures it against random moves. It needs the extra `rl`.

python examples/train_agent.py [GAMES]
"""

import random
import sys

import numpy as np

import pygames
from pygames import rl

REACH = 3  # a cell is judged by the tiles within so many cells of it
RATE = 0.1


def policy(weights, seen):
    """The legal actions, what lies around the cell of each, and the chance of picking it."""
    actions = np.flatnonzero(seen["action_mask"])
    tiles = np.pad(seen["observation"][:, :, :2], [(REACH, REACH + 1), (REACH, REACH), (0, 0)])  # mine and theirs
    windows = np.lib.stride_tricks.sliding_window_view(tiles, (2 * REACH + 1,) * 2, (0, 1))
    around = windows[np.divmod(actions, len(seen["observation"]))].reshape(len(actions), -1)
    scores = around @ weights
    odds = np.exp(scores - scores.max())
    return actions, around, odds / odds.sum()


def train(games, seed=1):
    env, rng = rl.env("monky5"), np.random.default_rng(seed)
    weights, usual = np.zeros(2 * (2 * REACH + 1) ** 2), 0.0
    for number in range(games):
        env.reset()
        learner, gradient, actions_taken = env.agents[number % 2], np.zeros_like(weights), 0
        while not env.game.over:
            if env.agent_selection != learner:
                env.play(env.game.random_move(rng))
                continue
            actions, around, chances = policy(weights, env.observe(learner))
            pick = rng.choice(len(actions), p=chances)
            gradient += around[pick] - chances @ around
            actions_taken += 1
            env.step(actions[pick])
        result = env.rewards[learner] * 0.95**actions_taken  # the sooner, the more it counts
        weights += RATE * (result - usual) * gradient
        usual += 0.05 * (result - usual)
    return weights


def score(weights, games, seed=2):
    """The share of the points against random moves, with each seat in turn."""

    def likeliest(seen):
        actions, _, chances = policy(weights, seen)
        return actions[chances.argmax()]

    rng, points = random.Random(seed), 0.0
    for number in range(games):
        game, seat = pygames.new_game("monky5"), number % 2
        while not game.over:
            game = game.play(rl.choose_move(game, likeliest) if game.to_move == seat else game.random_move(rng))
        points += seat in game.winners if game.winners else 0.5
    return points / games


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    print(f"After {games} games of training, it scores {score(train(games), 200):.1%} in 200 games against random.")
