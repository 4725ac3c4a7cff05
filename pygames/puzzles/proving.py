"""Forced wins in any position of any game. Each search is a generator, which a `Job` runs in slices.

`seat` is the one who is to win, against all the others together. `turns` are those that it may still use, with the one
that is under way. `work` limits a search, in units of about 25 µs of CPython; one that runs out gives None. In Monad a
win is proved only within the turn under way, and never from a card that the seat cannot see.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from pygames.catalogue import extra_of, rules_of
from pygames.core.game import Game
from pygames.search.bot import Steps
from pygames.search.prover import Prover

T = TypeVar("T")

_POLISH = 60
"""The work for each try at a reply that is better than it needs to be."""


def wins(game: Game, seat: int, turns: int, work: int | None = None) -> Steps[bool | None]:
    """Whether the seat wins by force within so many turns, whoever is to move."""
    prover = prover_for(game, seat)
    if game.outcome:
        return prover.is_won(game.outcome)
    return (yield from within(work, prover.wins(game.state, turns)))


def fewest_turns(game: Game, most: int, work: int | None = None) -> Steps[int | None]:
    """The fewest turns, up to `most`, in which the seat to move wins by force. None if no such win was found."""

    def search(seat: int) -> Steps[int | None]:
        for turns in range(1, most + 1):
            if (yield from wins(game, seat, turns)):
                return turns
        return None

    return None if game.to_move is None else (yield from within(work, search(game.to_move)))


def winning_move(game: Game, turns: int, work: int | None = None) -> Steps[str | None]:
    """A move of the seat to move that wins soonest, and within so many turns. None if there is none."""
    if game.to_move is None:
        return None
    return (yield from within(work, _first_good_move(game, game.to_move, range(1, turns + 1))))


def stubborn_defence(game: Game, seat: int, turns: int, work: int | None = None) -> Steps[str | None]:
    """The reply that holds out longest against a seat that wins within so many turns.

    None if the game is over or that seat is still to move.
    """
    prover = prover_for(game, seat)
    if game.over or prover.attacks(game.state):
        return None

    def search() -> Steps[str]:
        move = yield from _first_good_move(game, seat, reversed(range(1, turns)))
        return move or game.rules.write_move(game.state, (yield from prover.any_move(game.state)))

    return (yield from within(work, search()))


def refutation(game: Game, seat: int, turns: int, work: int | None = None) -> Steps[str | None]:
    """A reply after which the seat no longer wins within so many turns. None if there is none, if the game is over, or
    if that seat is still to move, as it is after a wrong exchange in Monad.

    Where it is cheap to find, the reply wins, or at least holds out for longer than it has to.
    """
    if game.over or prover_for(game, seat).attacks(game.state):
        return None

    def search() -> Steps[str | None]:
        if len(game.players) == 2 and (move := (yield from winning_move(game, 2, _POLISH))):
            return move
        for more in (2, 1):
            if move := (yield from within(_POLISH, _first_good_move(game, seat, [turns + more]))):
                return move
        return (yield from _first_good_move(game, seat, [turns]))

    return (yield from within(work, search()))


def solution(game: Game, turns: int, work: int | None = None) -> Steps[list[str] | None]:
    """The quickest win of the seat to move against the most stubborn defence, to the end of the game."""

    def search(seat: int) -> Steps[list[str] | None]:
        now, moves = game, []
        while not now.over:
            left = turns - turns_used(game, now)
            move = (yield from stubborn_defence(now, seat, left)) or (yield from winning_move(now, left))
            if move is None:
                return None
            now = now.play(move)
            moves.append(move)
        return moves

    return None if game.to_move is None else (yield from within(work, search(game.to_move)))


def turns_used(start: Game, game: Game) -> int:
    """How many turns the seat to move at `start` has finished by the time of `game`, which follows from it."""
    seat, used = start.to_move, 0
    for number in range(start.number + 1, game.number + 1):
        after = game.at(number)
        if after.last and after.last.kind == "move":
            used += after.last.seat == seat != after.to_move
    return used


def prover_for(game: Game, seat: int) -> Prover[Any, Any]:
    (side,) = (tuple(side) for side in game.rules.sides(game.setup) if seat in side)
    return _prover_class(game.rules.id)(game.rules, side)


@cache
def _prover_class(game: str) -> type[Prover[Any, Any]]:
    return extra_of(rules_of(game), "prover") or Prover


def within(work: int | None, search: Steps[T]) -> Steps[T | None]:
    """The result of a search, or None if it takes more work than this."""
    result: T | None = None

    def run() -> Steps[None]:
        nonlocal result
        result = yield from search

    yield from islice(run(), None if work is None else work + 1)
    return result


def _first_good_move(game: Game, seat: int, limits: Iterable[int]) -> Steps[str | None]:
    """A good move of the seat to move, under the first of these limits on the turns that allows one."""
    prover = prover_for(game, seat)
    for turns in limits:
        for move in (yield from prover.good_moves(game.state, turns)):
            return game.rules.write_move(game.state, move)
    return None
