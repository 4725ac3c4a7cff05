"""The slowest answers to a move in a puzzle, in the page's Python under Node and in CPython, by their CPU.

    uv run python -m bench.puzzle_answers [--puzzles N]

At each of the solver's moves it tries that of the solution, the greedy and the level 2 player's, and two at random. An
answer is the verdict and the other side's reply, both searched afresh.
"""

import argparse
import statistics
from random import Random
from typing import Any

from e2e.pyodide import run_in_pyodide
from pygames import puzzles
from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from scripts.build import build
from scripts.puzzles.games import GREEDY, bot_move

TARGET_MS = 100


def tries(puzzle: puzzles.Puzzle) -> list[tuple[str, int, str]]:
    """The puzzle, how many moves of its solution have been played, and the move."""
    game, found = puzzle.game, []
    for played, right in enumerate(puzzle.solution):
        if game.to_move == puzzle.game.to_move:
            moves = [right, *(game.random_move(Random(seed)) for seed in range(2))]
            moves += [game.after(bot_move(game, bot, Chance(0))).moves[-1] for bot in (GREEDY, 2)]
            found += [(puzzle.id, played, move) for move in dict.fromkeys(moves)]
        game = game.play(right)
    return found


def answer_times(moves: list[Any]) -> list[float]:
    import sys
    import time

    from pygames import puzzles
    from pygames.puzzles import proving
    from pygames.search.job import Job

    def node_cpu() -> float:
        used = __import__("js").process.cpuUsage()
        return float(used.user + used.system) / 1e6

    clock, times = node_cpu if sys.platform == "emscripten" else time.process_time, []
    for id_, played, move in moves[:1] + moves:  # the first also imports the prover
        puzzle = puzzles.by_id(id_)
        game, seat = puzzle.game, puzzle.game.state.seat
        for earlier in puzzle.solution[:played]:
            game = game.play(earlier)
        started = clock()
        game = game.play(move)
        turns = puzzle.turns - proving.turns_used(puzzle.game, game)
        reply = proving.stubborn_defence if Job(proving.wins(game, seat, turns)).finish() else proving.refutation
        Job(reply(game, seat, turns)).finish()
        times.append(1000 * (clock() - started))
    return times[1:]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, help="of each game; all by default")
    wanted = parser.parse_args().puzzles
    build()
    for name in GAMES:
        tried = [each for puzzle in Chance(1).shuffled(puzzles.every(name))[:wanted] for each in tries(puzzle)]
        native, wasm = answer_times(tried), run_in_pyodide(answer_times, tried)
        slowest, late = tried[wasm.index(max(wasm))], sum(each > TARGET_MS for each in wasm)
        print(f"{name}: {len(tried)} moves, median {statistics.median(wasm):.1f} ms,", end=" ")
        print(f"slowest {max(wasm):.0f} ms {slowest}, {late} over {TARGET_MS} ms,", end=" ")
        print(f"{sum(wasm) / sum(native):.1f} times CPython's", flush=True)
