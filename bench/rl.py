"""Steps a second of each environment under random legal actions, beside PettingZoo's own Connect Four.

uv run --group connect-four python -m bench.rl [--seconds 1] [--rounds 5]
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any

import numpy as np
from pettingzoo.classic.connect_four import connect_four

from pygames import rl
from pygames.catalogue import GAMES

PEER = "Connect Four"


def table_steps(make: Callable[[], Any]) -> Iterator[None]:
    """A step is an observation, a choice from its mask, and the action."""
    env, rng = make(), Random(1)
    while True:
        env.reset(seed=rng.getrandbits(32))
        for _ in env.agent_iter():
            seen, _, terminated, _, _ = env.last()
            if terminated:
                break
            env.step(rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
            yield


def quest_steps() -> Iterator[None]:
    env, rng = rl.quest_env(), Random(1)
    while True:
        if any(env.step(rng.randrange(9))[2:4]):
            env.reset()
        yield


def rate(steps: Iterator[None], seconds: float) -> float:
    began, count = process_time(), 0
    while (spent := process_time() - began) < seconds:
        next(steps)
        count += 1
    return count / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    subjects = {
        PEER: table_steps(connect_four.env),
        f"{PEER}, no wrappers": table_steps(connect_four.raw_env),
        **{game: table_steps(partial(rl.env, game)) for game in GAMES},
        "quest": quest_steps(),
    }
    rounds = [
        {name: rate(steps, arguments.seconds) for name, steps in subjects.items()} for _ in range(arguments.rounds)
    ]
    for name in subjects:
        ratios = [rates[name] / rates[PEER] for rates in rounds]
        print(
            f"{name:26}{median(rates[name] for rates in rounds):8,.0f} steps a second, "
            f"{median(ratios):.2f} times {PEER} ({min(ratios):.2f} to {max(ratios):.2f})"
        )


if __name__ == "__main__":
    main()
