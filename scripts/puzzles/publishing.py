"""Adds the best finds to the package. A puzzle that is there stays as it is, and so does the daily schedule."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from pygames.catalogue import GAMES
from pygames.core.chance import Chance
from pygames.puzzles.library import DATA
from pygames.puzzles.puzzle import Puzzle, read_puzzle, write_puzzle
from scripts.puzzles.grading import rating
from scripts.puzzles.mining import Find

_WEEK = 7
_FEWEST_WEEKS = 53


def publish(name: str, finds: Sequence[Find], total: int, folder: Path = Path(DATA)) -> list[Puzzle]:
    """Fills the game's puzzles up to `total`, and gives them all."""
    puzzles = _stored(name, folder)
    taken = {puzzle.id for game in GAMES for puzzle in _stored(game, folder)}
    for find in _best_first(finds):
        if len(puzzles) < total and find["id"] not in taken:
            taken.add(find["id"])
            puzzles.append(_puzzle(name, find))
    puzzles.sort(key=lambda puzzle: (puzzle.rating, puzzle.id))
    _write(folder / f"{name}.txt", [write_puzzle(puzzle) for puzzle in puzzles])
    if len(puzzles) >= _FEWEST_WEEKS * _WEEK and not (daily := folder / f"{name}-daily.txt").exists():
        _write(daily, [" ".join(week) for week in weeks(puzzles)])
    return puzzles


def weeks(puzzles: Sequence[Puzzle]) -> list[tuple[str, ...]]:
    """Of puzzles in the order of their rating. Mondays get the easiest seventh, and so on."""
    share = len(puzzles) // _WEEK
    days = (Chance(day).shuffled(puzzles[day * share : (day + 1) * share]) for day in range(_WEEK))
    return [tuple(puzzle.id for puzzle in week) for week in zip(*days, strict=True)]


def _best_first(finds: Sequence[Find]) -> list[Find]:
    """A rare theme counts for a puzzle. Against it count many winning moves, an obvious move that wins a turn later,
    and being solved by the greedy player."""
    themes = Counter(theme for find in finds for theme in find["themes"])

    def flaws(find: Find) -> float:
        rarest = min(themes[theme] for theme in find["themes"])
        easy_ways = find["slower"] + (not find["misses"][0])
        return rarest / len(finds) + find["winning"] / find["legal"] + easy_ways / 2

    return sorted(finds, key=flaws)


def _puzzle(name: str, find: Find) -> Puzzle:
    puzzle = Puzzle(find["id"], name, 0, find["turns"], tuple(find["themes"]), find["options"], find["packed"])
    return replace(puzzle, rating=rating(name, find["misses"], puzzle.solution, find["winning"] / find["legal"]))


def _stored(name: str, folder: Path) -> list[Puzzle]:
    path = folder / f"{name}.txt"
    return [read_puzzle(name, line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def _write(path: Path, lines: Sequence[str]) -> None:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
