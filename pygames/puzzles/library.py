"""The stored puzzles, and which of them belongs to a date. A game's file is read when it is first needed."""

from __future__ import annotations

import datetime
import os
from functools import cache

from pygames.catalogue import GAMES, rules_of
from pygames.core.errors import OptionError, RecordError
from pygames.core.texts import excerpt
from pygames.puzzles.ids import read_id
from pygames.puzzles.puzzle import Puzzle, read_puzzle

DATA = os.path.join(os.path.dirname(__file__), "data")


def every(game: str) -> tuple[Puzzle, ...]:
    """A game's puzzles, the easiest first."""
    return tuple(_puzzles(rules_of(game).id).values())


def by_id(id: str) -> Puzzle:
    """The puzzle of this id, whichever game it is of."""
    wanted = read_id(id)
    for game in GAMES:
        if puzzle := _puzzles(game).get(wanted):
            return puzzle
    raise RecordError("puzzles.unknown_id", text=wanted)


def daily(game: str, date: datetime.date) -> Puzzle:
    """The puzzle of that date, for everybody and in every release. They get harder from Monday to Sunday."""
    rules = rules_of(game)
    if not isinstance(date, datetime.date):
        raise OptionError("puzzles.not_a_date", value=excerpt(date))
    if not (schedule := _schedule(rules.id)):
        raise OptionError("puzzles.none", game=rules.title)
    # Day 1 was a Monday, and a schedule is whole weeks.
    return _puzzles(rules.id)[schedule[(date.toordinal() - 1) % len(schedule)]]


@cache
def _puzzles(game: str) -> dict[str, Puzzle]:
    puzzles = (read_puzzle(game, line) for line in _text(f"{game}.txt").splitlines())
    return {puzzle.id: puzzle for puzzle in puzzles}


@cache
def _schedule(game: str) -> list[str]:
    return _text(f"{game}-daily.txt").split()


def _text(name: str) -> str:
    """Empty for a game that has no puzzles."""
    try:
        with open(os.path.join(DATA, name), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""
