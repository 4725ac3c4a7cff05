"""`python -m scripts.puzzles GAME --seconds S --total N` mines for so long, and then adds the best finds."""

from __future__ import annotations

import argparse
from collections import Counter

from pygames.puzzles.themes import THEMES
from scripts.puzzles.mining import mine, read_finds
from scripts.puzzles.publishing import publish


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.puzzles", description=__doc__)
    parser.add_argument("game", choices=THEMES)
    parser.add_argument("--seconds", type=float, default=0, help="the CPU time to mine for")
    parser.add_argument("--total", type=int, default=0, help="how many puzzles the game is to have")
    arguments = parser.parse_args()
    found = mine(arguments.game, arguments.seconds)
    puzzles = publish(arguments.game, read_finds(arguments.game), arguments.total)
    print(f"{found} finds, {len(puzzles)} puzzles")
    print("turns:", dict(sorted(Counter(puzzle.turns for puzzle in puzzles).items())))
    print("themes:", dict(Counter(theme for puzzle in puzzles for theme in puzzle.themes).most_common()))


if __name__ == "__main__":
    main()
