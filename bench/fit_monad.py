"""Fits the network of Monad's bot by self-play, and writes it to pygames/monad/bot/network.json.

    uv run --group openspiel python -m bench.fit_monad --afresh --rounds 120

Each round plays games at tables of every kind with the current network, a turn deep. It then moves the weights so that
the chances in recent positions agree with what followed them (TD(lambda), with Adam).
"""

from __future__ import annotations

import argparse
import json
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

import pygames
from pygames.core.chance import Chance
from pygames.monad.bot.judge import NETWORK_FILE, SCORE_UNIT, Evaluator, network_evaluator
from pygames.monad.bot.network import UNITS
from pygames.monad.bot.planning import Planner
from pygames.monad.bot.position import Position, Seating, position_of, seating_of
from pygames.monad.dealing import left_in_box
from pygames.search.bot import finish
from pygames.search.budget import Budget


class TableKind(NamedTuple):
    players: int
    teams: bool
    turns: int
    """In a round."""
    batch: int


_KINDS = (
    TableKind(2, False, 12_000, 512),
    TableKind(3, False, 1200, 48),
    TableKind(4, False, 1200, 48),
    TableKind(4, True, 1200, 48),
)
_LONGEST_GAME = 400
_UNEVEN = 0.5
"""The share of games in which the sides need different numbers of Monads, which self-play alone seldom brings about."""
_SPARE = 0.55
"""The share of games with spare Commons, where there are any. Half of those have all of them."""
_EXPLORATION_RATE = 0.05
_LAMBDA = 0.88
_ROUNDS_KEPT = 20
_STEPS = 200
_DECAY = 0.01
_MAX_FEATURES = 400
_HOARDER = {"seat": 8000, "needed monad": -1000, "held common": 200, "bi": 270, "tri": 350, "quad": 500, "quint": 750}
"""The first unit's weights at the start. Self-play that starts from points alone is slow to discover hoarding."""
_SIGNS: Any = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Samples(NamedTuple):
    """A round's positions, in the order of play."""

    counts: Any
    """Of each feature, by position and seat."""
    ends: Any
    """For each position, the last one that follows from it by the best play."""
    winners: Any
    """By position and side. All are zero while a game goes on."""


def self_play(evaluator: Evaluator, kind: TableKind, chance: Chance) -> Iterator[tuple[Seating, list[Position]]]:
    """One game, in runs of positions. An exploring move ends a run: what follows says nothing of what came before."""
    most = len(left_in_box(kind.players))
    spare = min(most, 1 + chance.below(2 * most)) if chance.fraction() < _SPARE else 0
    state = pygames.new_game("monad", kind.players, seed=chance.bits(), teams=kind.teams, spare=spare).state
    seating, position, goal = seating_of(state), position_of(state), 1 + chance.below(state.goal)
    uneven = chance.fraction() < _UNEVEN
    needs = [1 + chance.below(state.goal) if uneven else goal for _ in seating.sides]
    planner = Planner(evaluator, seating, Budget())
    run = [position._replace(needs=tuple(needs[side] for side in seating.side_of))]
    for _ in range(_LONGEST_GAME):
        plans = finish(planner.plans(run[-1], width=1))
        run.append(plans[0].after)
        if 0 in run[-1].needs:
            break
        if len(plans) > 1 and chance.fraction() < _EXPLORATION_RATE:
            yield seating, run
            run = [plans[1 + int((len(plans) - 1) * chance.fraction() ** 2)].after]
    yield seating, run


class Trainer:
    def __init__(self, weights: dict[str, list[int]], seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._rows = {name: row for row, name in enumerate(weights)}
        self._weights: Any = np.zeros((_MAX_FEATURES, UNITS), np.float32)
        self._weights[: len(weights)] = np.array(list(weights.values())) / SCORE_UNIT
        unused = ~self._weights.any(axis=0)
        self._weights[:, unused] = self._random.normal(0, 0.004, (_MAX_FEATURES, unused.sum()))
        self._mean, self._variance, self._steps = np.zeros_like(self._weights), np.zeros_like(self._weights), 0
        # A seat's "score" by this evaluator is the count of each of its features, a byte each.
        self._counter = Evaluator(lambda name: 1 << 8 * self._rows.setdefault(name, len(self._rows)))
        self._seen: dict[TableKind, deque[Samples]] = {kind: deque(maxlen=_ROUNDS_KEPT) for kind in _KINDS}

    def weights(self) -> dict[str, list[int]]:
        whole = np.rint(self._weights * SCORE_UNIT).astype(int).tolist()
        return {name: whole[row] for name, row in sorted(self._rows.items())}

    def play(self, evaluator: Evaluator, kind: TableKind, chance: Chance) -> int:
        """Remembers a round of games, and says how many there were."""
        seats: list[int] = []
        ends: list[int] = []
        winners: list[list[bool]] = []
        games = 0
        while len(ends) < kind.turns:
            games += 1
            for seating, run in self_play(evaluator, kind, chance):
                ends += [len(ends) + len(run) - 1] * len(run)
                seats += (seat for position in run for seat in self._counter.seats(seating, position))
                winners += ([position.needs[side[0]] == 0 for side in seating.sides] for position in run)
        counts = np.frombuffer(b"".join(seat.to_bytes(_MAX_FEATURES, "little") for seat in seats), np.uint8)
        self._seen[kind].append(Samples(counts.reshape(len(ends), kind.players, -1), np.array(ends), np.array(winners)))
        return games

    def learn(self, rate: float) -> None:
        for _ in range(_STEPS):
            gradient = sum(self._gradient(kind) for kind in _KINDS)
            self._steps += 1
            self._mean += 0.1 * (gradient - self._mean)
            self._variance += 0.001 * (gradient * gradient - self._variance)
            step = self._mean / (np.sqrt(self._variance / (1 - 0.999**self._steps)) + 0.03)
            self._weights -= rate * (step + _DECAY * self._weights)

    def _gradient(self, kind: TableKind) -> Any:
        """Of the cross-entropy between a batch of positions and, for each, one that came a random time later."""
        counts, ends, winners = self._seen[kind][self._random.integers(len(self._seen[kind]))]
        now = self._random.integers(len(ends), size=kind.batch)
        later = np.minimum(now + self._random.geometric(1 - _LAMBDA, kind.batch), ends[now])
        inputs = counts[np.concatenate([now, later])].reshape(-1, _MAX_FEATURES).astype(np.float32)
        hidden = np.maximum(inputs @ self._weights, 0)
        scores = (hidden @ _SIGNS).reshape(2 * kind.batch, -1, winners.shape[1]).sum(axis=1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        guess, target = np.split(odds / odds.sum(axis=1, keepdims=True), 2)
        leaders = winners[later].sum(axis=1, keepdims=True)
        target = np.where(leaders, winners[later] / np.maximum(leaders, 1), target)
        errors = np.tile((guess - target) * (later > now)[:, None], 1 + kind.teams).reshape(-1, 1)
        return inputs[: len(errors)].T @ (errors * (hidden[: len(errors)] > 0) * _SIGNS)


def write(weights: dict[str, list[int]], path: Path) -> None:
    rows = (f"{json.dumps(name)}:{json.dumps(row, separators=(',', ':'))}" for name, row in weights.items())
    path.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--afresh", action="store_true", help="start from a hoarder, not from the stored network")
    parser.add_argument("--rounds", type=int, default=45)
    parser.add_argument("--rate", type=float, default=0.0003, help="of learning, which falls to nothing by the end")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    path, chance = Path(NETWORK_FILE), Chance(args.seed)
    hoarder = {name: [weight] + [0] * (UNITS - 1) for name, weight in _HOARDER.items()}
    fit = Trainer(hoarder if args.afresh else json.loads(path.read_text("utf-8")), args.seed)
    for number in range(args.rounds):
        evaluator = network_evaluator(fit.weights())
        games = sum(fit.play(evaluator, kind, chance) for kind in _KINDS)
        # It starts slowly, or it would overfit the first few rounds.
        fit.learn(args.rate * min(1 - number / args.rounds, (1 + number) / 8))
        write(weights := fit.weights(), path)
        print(f"round {number + 1}: {games} games, {len(weights)} features, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
