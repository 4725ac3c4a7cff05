"""Finds the forced wins that a player missed in a game."""

from __future__ import annotations

from collections.abc import Sequence

from pygames.core.game import Game
from pygames.puzzles import proving
from pygames.search.bot import Steps
from pygames.training.own import OwnPuzzle, from_game, most_turns

WORK = 4000
"""For one position. A win that takes more to prove could not be judged quickly either."""
_WORK_FOR_A_GAME = 60_000
_WORK_AMONG_MORE = 15_000
"""The provers are made for duels. Among more players a unit of work takes several times as long."""
_MOST_FOUND = 3


def missed_wins(game: Game, seats: Sequence[int]) -> Steps[list[OwnPuzzle]]:
    """From the end backwards, as far as the work goes. A win that was missed again and again is one puzzle."""
    found: dict[tuple[int, str], OwnPuzzle] = {}
    is_duel = len(game.players) == 2

    def search() -> Steps[None]:
        for number, event in reversed(list(enumerate(game.events()))):
            if len(found) == _MOST_FOUND:
                return
            if event.seat not in seats or event.kind != "move":
                continue
            yield
            before, after = game.at(number), game.at(number + 1)
            if not (turns := (yield from proving.fewest_turns(before, most_turns(game), WORK))):
                continue
            # A win that takes one turn longer was not missed, and nor was one that may still be there.
            left = turns - proving.turns_used(before, after)
            if (yield from proving.wins(after, event.seat, left, WORK)) is not False:
                continue
            if is_duel and (yield from proving.wins(after, event.seat, left + 1, WORK)):
                continue
            if move := (yield from proving.winning_move(before, turns, 2 * WORK)):
                found.setdefault((event.seat, move), from_game(before, turns))

    yield from proving.within(_WORK_FOR_A_GAME if is_duel else _WORK_AMONG_MORE, search())
    return list(reversed(found.values()))
