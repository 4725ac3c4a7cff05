"""Fits the bot's weights to games of the bot against itself, and prints them for pygames/monky5/bot/weights.py.

    uv run --group openspiel python -m bench.monky5.fit --games 400

Each quiet position is labelled with a mean of what later searches said of the game and of its result, the nearer ones
counting more (TD-lambda), and a logistic regression finds the weights. Keep them only if they win in the arena.
"""

from __future__ import annotations

import argparse
import math
from collections.abc import Iterator, Sequence

import numpy as np

import pygames
from pygames.core.chance import Chance
from pygames.monky5.bot.position import position_of
from pygames.monky5.bot.search import Level, Search
from pygames.monky5.bot.shapes import FIVES
from pygames.monky5.bot.weights import WEIGHTS, SideWeights, Weights
from pygames.monky5.rules import State
from pygames.search.bot import finish
from pygames.search.budget import Budget

LEVEL = Level(depth=3, threats=3, noise=30)
WORK = 1200
RANDOM_MOVES = 4
LONGEST_GAME = 60
LAMBDA = 0.75
RIDGE = 3.0
COUNT = 29
_DIGIT = 1 << 12


def weights_of(numbers: Sequence[int]) -> Weights:
    mover, waiter = (
        SideWeights(tuple(side[:6]), tuple(side[6:12]), side[12], side[13]) for side in (numbers[:14], numbers[14:28])
    )
    return Weights(mover, waiter, numbers[28])


def features_of(state: State) -> list[int]:
    """The bot's own evaluation counts them: with powers of `_DIGIT` for weights, they are the digits of the score."""
    score = position_of(state, weights_of([_DIGIT**place for place in range(COUNT)])).evaluate()
    features = []
    for _ in range(COUNT):
        score, digit = divmod(score + _DIGIT // 2, _DIGIT)
        features.append(digit - _DIGIT // 2)
    return features


def samples(seed: int) -> Iterator[tuple[list[int], float]]:
    """From one game: the features of each quiet position, and the chance of the seat to move."""
    game, chance = pygames.new_game("monky5"), Chance(seed)
    for _ in range(RANDOM_MOVES + seed % 4):
        game = game.play(chance.pick(list(game.legal_moves())))
    seen = []
    while not game.over and game.number < LONGEST_GAME:
        search = Search(game.state, LEVEL, Budget(WORK), chance)
        step = finish(search.run(stop_early=False))
        quiet = not any(search.root.marked(seat, FIVES) for seat in (0, 1))
        seen.append((game.state, quiet, 0.5 + math.tanh(search.score / 200) / 2))
        game = game.after(search.root.move(step))
    label = 0.0 if game.winners else 0.5
    for state, quiet, searched in reversed(seen):
        label = LAMBDA * (1 - label) + (1 - LAMBDA) * searched
        if quiet:
            yield features_of(state), label


def fitted(data: Sequence[tuple[list[int], float]]) -> Weights:
    """Newton's method."""
    features, labels = np.array([row for row, _ in data], float), np.array([label for _, label in data])
    weights = np.zeros(COUNT)
    for _ in range(12):
        chances = 1 / (1 + np.exp(-features @ weights))
        curvature = (features.T * chances * (1 - chances)) @ features + RIDGE * np.eye(COUNT)
        weights += np.linalg.solve(curvature, features.T @ (labels - chances) - RIDGE * weights)
    return weights_of([round(100 * weight) for weight in weights.tolist()])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.monky5.fit", description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    data = [sample for game in range(args.games) for sample in samples(args.seed + game)]
    print(f"{len(data)} positions, played with {WEIGHTS}\nWEIGHTS = {fitted(data)}")


if __name__ == "__main__":
    main()
