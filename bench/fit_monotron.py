"""Fits the weights of Monotron's bot by self-play, and writes them to pygames/monotron/bot/weights.py.

uv run --group openspiel python -m bench.fit_monotron

Each position that a search looked into is an example: the static value should have been what the search found
(TreeStrap, by Veness, Silver, Uther and Blair). Exact values enter where a line ends in a crash or a walled-off room.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

import pygames
from pygames.core.chance import Chance
from pygames.monotron.bot import value, weights
from pygames.monotron.bot.beam import Beam, candidate_rides
from pygames.monotron.bot.position import position_of
from pygames.monotron.bot.tree import Node, Tree
from pygames.search.bot import finish
from pygames.search.budget import Budget

Example = tuple[tuple[float, ...], float, float]
"""Features, the chance that the search found, and the example's weight."""

_WORK = 3000
_EXPLORATION_RATE = 0.25
"""How often a game goes on with a ride that was not the best, so that it sees what weaker players get into."""


def self_play(chance: Chance) -> Iterator[Example]:
    position = position_of(pygames.new_game("monotron").state)
    while len(position.riding) == 2 and not position.winners and not position.walled_off(position.seat):
        tree = Tree(position, Budget(_WORK), chance)
        finish(tree.search())
        yield from examples(tree.root)
        explores = chance.fraction() < _EXPLORATION_RATE
        position = position.after(
            chance.pick(finish(candidate_rides(position, Beam(2), Budget(), chance)))[0]
            if explores
            else tree.best_path()
        )


def examples(node: Node) -> Iterator[Example]:
    position, waiting = node.position, 1 - node.position.seat
    if (node.visits or node.solved) and len(position.riding) == 2 and not position.winners:
        features = value.features(value.cell_counts_of(position, waiting), position, waiting, position.seat)
        yield features, node.value[waiting], (node.visits + 1) ** 0.5
    for child in node.children:
        yield from examples(child)


def fit(data: list[Example], start: Any) -> tuple[Any, float]:
    """Least squares by damped Gauss-Newton steps."""
    features, found, weight = (np.array(column) for column in zip(*data, strict=True))
    fitted = start
    for _ in range(12):
        score = features @ fitted
        error = found - (0.5 + 0.5 * score / np.sqrt(1 + score**2))
        slope = features * (0.5 * (1 + score**2) ** -1.5)[:, None]
        weighted = slope.T * weight
        fitted = fitted + 0.7 * np.linalg.solve(weighted @ slope + np.eye(len(fitted)), weighted @ error - fitted)
    return fitted, float(np.sqrt(np.average(error**2, weights=weight)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=50, help="in each round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance = Chance(args.seed)
    earlier: list[Example] = []
    for number in range(1, args.rounds + 1):
        data = [example for _ in range(args.games) for example in self_play(chance)]
        fitted, error = fit(earlier + data, np.array([*weights.WEIGHTS.values()]))
        earlier = data
        weights.WEIGHTS.update(zip(weights.WEIGHTS, fitted.round(3).tolist(), strict=True))
        print(f"round {number}: {len(data)} examples, error {error:.4f}", flush=True)
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in weights.WEIGHTS.items())
    Path(weights.__file__).write_text(f'"""Written by bench/fit_monotron.py."""\n\nWEIGHTS = {{\n{lines}}}\n')


if __name__ == "__main__":
    main()
