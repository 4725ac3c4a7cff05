"""A finished game looked at again: who was ahead, and the moves that turned it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Generator
from itertools import accumulate
from typing import TypedDict

from pygames.coach.baseline import coach_of, shares
from pygames.coach.hint import Advice, hint
from pygames.core.chance import Chance
from pygames.core.events import Event
from pygames.core.game import Game, View
from pygames.core.game_view import position_view
from pygames.core.rules import Entry
from pygames.search.bot import Steps

_LEAST_LOSS = 0.05
"""A move that costs less of a chance than this turned nothing."""
_MOST_CHECKED = 6
_MOST_FOUND = 4
_MOST_OF_A_SEAT = 2


class TurningPoint(TypedDict):
    number: int
    """How many moves came before it."""
    seat: int
    played: str
    better: Advice
    chance_played: float
    chance_better: float
    view: View
    entry: Entry
    """With `view`, what the mover would have seen with the better move entered."""
    played_entry: Entry
    """The same with the move that was played."""


class Review(TypedDict):
    sides: list[list[int]]
    ahead: list[list[float]]
    """At the start and after each move, every side's chance to win."""
    turns: list[TurningPoint]
    deciding: int | None
    """The number of the turn that cost somebody the game: the reader, if they did not win it."""
    progress: float
    """From 0 to 1. Until it is 1, the lists above grow."""


def review_of(game: Game, readers: Collection[int] = ()) -> Generator[Review | None, None, Review]:
    """Yields the review whenever it has grown. `readers` are the seats that it is made for."""
    sides = [list(side) for side in game.rules.sides(game.setup)]
    review: Review = {"sides": sides, "ahead": [], "turns": [], "deciding": None, "progress": 0.0}

    def by_side(chances: list[float]) -> list[float]:
        return [round(chances[side[0]], 3) for side in review["sides"]]

    history, by_seat = game.history(), []
    for position in history:
        by_seat.append((yield from _chances(position)))
        review["ahead"].append(by_side(by_seat[-1]))
        review["progress"] = len(by_seat) / len(history) / 2
        yield review
    moves = [(number, event) for number, event in enumerate(game.events()) if event.kind == "move"]
    # Hindsight: where nothing is luck, a position was at least as good as what its mover made of it. So a blow that
    # the coach had overlooked counts against the move that allowed it.
    for number, event in () if game.rules.secrets else reversed(moves):
        if by_seat[number + 1][event.seat] > by_seat[number][event.seat]:
            by_seat[number] = by_seat[number + 1]
            review["ahead"][number] = by_side(by_seat[number])
    losses = {number: by_seat[number][event.seat] - by_seat[number + 1][event.seat] for number, event in moves}
    beaten = {seat for seat, share in enumerate(by_seat[-1]) if share < 1}
    blamed = beaten & set(readers) or beaten
    best_after = list(accumulate(reversed(by_seat[1:]), lambda later, now: list(map(max, later, now))))[::-1]

    def weight(move: tuple[int, Event]) -> tuple[bool, float, float]:
        """What was never won back weighs most."""
        number, seat = move[0], move[1].seat
        return seat in blamed, max(0, by_seat[number][seat] - best_after[number][seat]), losses[number]

    suspects = sorted((move for move in moves if losses[move[0]] >= _LEAST_LOSS), key=weight, reverse=True)
    found: Counter[int] = Counter()
    checked = 0
    for number, event in suspects:
        if checked == _MOST_CHECKED or found.total() == _MOST_FOUND:
            break
        if found[event.seat] == _MOST_OF_A_SEAT:
            continue
        # A fall may be bad luck, or a game that was lost already. It counts if a move does better.
        better = yield from hint(history[number])
        with_played = by_seat[number + 1][event.seat]
        with_better = (yield from _chances(history[number].play(better["move"])))[event.seat]
        if better["move"] != event.text and with_better - with_played >= _LEAST_LOSS:
            found[event.seat] += 1
            board = history[number].view(event.seat)["board"]
            played_picks = coach_of(game).picks(history[number].state, event.move)
            turn: TurningPoint = {
                "number": number,
                "seat": event.seat,
                "played": event.text,
                "better": better,
                "chance_played": round(with_played, 3),
                "chance_better": round(with_better, 3),
                "view": position_view(game, event.seat, number),
                "entry": game.rules.entry(board, better["picks"]),
                "played_entry": game.rules.entry(board, played_picks),
            }
            if review["deciding"] is None and event.seat in blamed:
                review["deciding"] = number
            review["turns"] = sorted([*review["turns"], turn], key=lambda turn: turn["number"])
        checked += 1
        review["progress"] = 0.5 + checked / (_MOST_CHECKED + 1) / 2
        yield review
    review["progress"] = 1.0
    return review


def _chances(game: Game) -> Steps[list[float]]:
    if game.over:
        return shares(game, game.winners)
    return (yield from coach_of(game).chances(game.state, Chance(game.number)))
