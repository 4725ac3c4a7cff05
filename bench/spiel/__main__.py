"""Plays level 5 against OpenSpiel, or tunes OpenSpiel's exploration constant.

uv run --group openspiel python -m bench.spiel monotron --seconds 0.05 --times 10
"""

from __future__ import annotations

import argparse
import time
from random import Random

import pygames
from bench.spiel.searches import OpenSpiel
from bench.spiel.simulation import adapter_of
from pygames.arena.entrants import Entrant, entrant
from pygames.arena.match import Match
from pygames.arena.report import report, run_with_progress
from pygames.catalogue import GAMES


def random_games_a_second(game: pygames.Game) -> float:
    simulation, random = adapter_of(game.rules.id).simulation(game.state), Random(1)
    started, games = time.process_time(), 0
    while (spent := time.process_time() - started) < 2:
        simulation.copy().roll_out(random)
        games += 1
    return games / spent


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.spiel", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--seconds", type=float, default=0.05, help="level 5's CPU time for a move")
    parser.add_argument("--times", type=float, default=1, help="how many times as long OpenSpiel thinks")
    parser.add_argument("--tune", type=float, nargs="+", metavar="C", help="play these constants against the current")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()

    def spiel(exploration: float) -> Entrant:
        return Entrant(f"OpenSpiel c={exploration:g}", OpenSpiel(args.game, args.seconds * args.times, exploration))

    current = spiel(adapter_of(args.game).exploration)
    options = dict(option.split("=", 1) for option in args.option)
    speed = random_games_a_second(pygames.new_game(args.game, seed=args.seed, **options))
    print(f"OpenSpiel plays {speed:.0f} random games in a second of CPU, from the first position", flush=True)
    for first in map(spiel, args.tune) if args.tune else [entrant("level5", args.seconds)]:
        match = Match(args.game, [first, current], args.games, seed=args.seed, options=options, limit=3600)
        print(report(match, run_with_progress(match, args.jobs)), flush=True)


if __name__ == "__main__":
    main()
