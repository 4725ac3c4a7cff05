"""How hard a puzzle is, estimated from which bots solve it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from math import log2

from pygames import Game
from pygames.core.chance import Chance
from pygames.puzzles import proving
from pygames.search.bot import finish
from scripts.puzzles.candidates import ANSWER_WORK, Proof
from scripts.puzzles.games import GREEDY, bot_move

BOTS = (GREEDY, 1, 2, 3)
_STRONG_BOT = 4


def rating(name: str, missed: Sequence[int], solution: Sequence[str], winning_share: float) -> int:
    """By how many bots fail. The length and the odds of a guess order the puzzles that the same bots solve."""
    failing = sum(count > 0 for count in missed)
    return 10 * round((520 + 150 * failing + 160 * _length(name, solution) - 30 * log2(winning_share)) / 10)


def _length(name: str, solution: Sequence[str]) -> float:
    """The solver's moves beyond those of the shortest puzzles. In Monotron, a bend in the first ride is half a move."""
    if name == "monotron":
        straights = len(list(groupby(solution[0].strip("+x"))))
        return len(solution) // 2 - 1 + (straights - 2) / 2
    return len(solution) - 3 if name == "monad" else len(solution) // 2


def misses(proof: Proof) -> list[int]:
    """For each bot and then the strong one, at how many of the solver's moves it would throw the win away.

    The strong one is slow, so it is asked only where the one below it missed.
    """
    start, counts = proof.line[0], [0] * (len(BOTS) + 1)
    for game in proof.line:
        if game.to_move == start.to_move and not _is_formality(game):
            turns = proof.turns - proving.turns_used(start, game)
            missed = [not _finds(bot, game, turns) for bot in BOTS]
            missed.append(missed[-1] and not _finds(_STRONG_BOT, game, turns))
            counts = [count + miss for count, miss in zip(counts, missed, strict=True)]
    return counts


def _finds(bot: int, game: Game, turns: int) -> bool:
    after = game.after(bot_move(game, bot, Chance(game.number)))
    left = turns - proving.turns_used(game, after)
    return bool(finish(proving.wins(after, game.state.seat, left, 4 * ANSWER_WORK)))


def _is_formality(game: Game) -> bool:
    """The ride that completes the round in which the rival has crashed."""
    return game.rules.id == "monotron" and any(rider.crashed for rider in game.state.riders)
