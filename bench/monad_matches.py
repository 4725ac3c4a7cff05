"""Two levels of Monad's bot against each other, or one against itself, in one process and by work alone.

    uv run python -m bench.monad_matches 3 2 --deals 50
    uv run python -m bench.monad_matches 5 --deals 200 --goal 1 --spare 12 --work 6000

Two levels play each deal from both seats. One level plays it once, since a second game would go much the same way.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Sequence

import pygames
from pygames.core.chance import Chance
from pygames.core.game import Game
from pygames.monad.bot import BOT
from pygames.search.bot import finish
from pygames.search.budget import Budget
from pygames.thinking import known_to_mover
from pygames.tournament.scoring import wilson_interval


def points_by_seat(game: Game, levels: Sequence[int], most_work: int, chance: Chance) -> list[float]:
    while (seat := game.to_move) is not None:
        budget = Budget(min(most_work, BOT.work[levels[seat] - 1]))
        game = game.after(finish(BOT.think(known_to_mover(game, chance), levels[seat], budget, chance)))
    return [(seat in game.winners) / len(game.winners) for seat in range(len(levels))]


def score(points: float, games: int) -> str:
    low, high = wilson_interval(points, games)
    return f"{points / games:.1%} ({100 * low:.0f} to {100 * high:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("level", type=int)
    parser.add_argument("rival", type=int, nargs="?", help="the level in the other seats")
    parser.add_argument("--deals", type=int, default=50)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--goal", type=int)
    parser.add_argument("--spare", type=int)
    parser.add_argument("--work", type=int, default=BOT.work[-1], help="the most that any level may do for a move")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    seats, seeds = range(args.players), Chance(args.seed)
    games: list[list[float]] = []
    won = 0.0
    for _ in range(args.deals):
        start = pygames.new_game("monad", args.players, seed=seeds.bits(), goal=args.goal, spare=args.spare)
        chance = Chance(seeds.bits())
        for own in seats if args.rival else [0]:
            levels = [args.level if seat == own else args.rival or args.level for seat in seats]
            games.append(points_by_seat(start, levels, args.work, chance))
            won += games[-1][own]
    if args.rival:
        print(f"level {args.level} against {args.rival}: {score(won, len(games))}")
    print("by seat:", ", ".join(score(sum(points), len(games)) for points in zip(*games, strict=True)))
    print(f"{len(games)} games in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
