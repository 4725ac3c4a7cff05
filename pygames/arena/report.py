"""A match as people read it: progress while it runs, and then the scores."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from contextlib import closing

from pygames.arena.match import Match, Result, play_match
from pygames.arena.progress import Progress
from pygames.tournament.scoring import wilson_interval

_MAX_FORFEITS_SHOWN = 5


def points_of(entrant: int, results: Sequence[Result]) -> float:
    return sum(points for r in results for who, points in zip(r.entrants, r.points, strict=True) if who == entrant)


def run_with_progress(
    match: Match, jobs: int | None = None, on_result: Callable[[Result], None] = lambda result: None
) -> list[Result]:
    """Play a match, with its forfeits and, in a terminal, a progress bar on standard error.

    `on_result` gets each game as it ends, so that a match which is broken off has not been for nothing.
    """
    results: list[Result] = []
    count, progress = match.length(), Progress()
    progress.show(0, count)
    try:
        with closing(play_match(match, jobs)) as games:
            for result in games:
                results.append(result)
                on_result(result)
                done = len(results)
                if result.forfeit and sum(bool(r.forfeit) for r in results) <= _MAX_FORFEITS_SHOWN:
                    progress.clear()
                    print(f"Game {result.number + 1}, move {result.game.number + 1}: {result.forfeit}", file=sys.stderr)
                progress.show(done, count, f"{points_of(0, results) / done:.0%}")
    finally:
        progress.clear()
    return sorted(results, key=lambda result: result.number)


def report(match: Match, results: Sequence[Result]) -> str:
    games, sides = len(results), match.sides()
    width = max(len(entrant.name) for entrant in match.entrants)
    forfeits = sum(bool(result.forfeit) for result in results)
    title = f"{results[0].game.rules.title}, {match.players} players, {games} games, seed {match.seed}"
    lines = [title + (f", {forfeits} forfeited" if forfeits else "")]
    for index, entrant in enumerate(match.entrants):
        times = [seconds for result in results for who, seconds in result.move_times if who == index]
        pace = f"  {sum(times) / len(times):.3f} s a move" if times else ""
        lines.append(f"{entrant.name:{width}}  {_score(points_of(index, results), games)}{pace}")
    by_side = (
        f"{'+'.join(str(seat + 1) for seat in seats)}: {sum(result.points[side] for result in results) / games:.0%}"
        for side, seats in enumerate(sides)
    )
    return "\n".join([*lines, f"By seat  {'  '.join(by_side)}"])


def _score(points: float, games: int) -> str:
    low, high = wilson_interval(points, games)
    return f"{points / games:6.1%}  (95%: {100 * low:.0f} to {100 * high:.0f})"
