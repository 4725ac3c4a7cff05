"""The page's calls to the coach. A search goes on by one slice with each call, and a new one drops the old."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygames.catalogue import extra_of, rules_of
from pygames.coach import hint as hints
from pygames.coach.hint import Advice
from pygames.coach.review import Review, blank_review, fill
from pygames.core.chance import fresh_seed
from pygames.core.errors import IllegalMove
from pygames.loading import load
from pygames.local import turns
from pygames.local.opening import Opened, fresh
from pygames.local.results import PRACTICE
from pygames.local.save import Save, Seat, read_save
from pygames.search.bot import STAND_IN
from pygames.search.job import Job
from pygames.starting import with_id

__all__ = ["hint", "overlay", "retry", "review", "stop"]

_LONGEST_WAIT = 2.0

_hints: dict[str, Job[Advice]] = {}
_reviews: dict[str, tuple[Review, Job[Review]]] = {}


def hint(save: str, holder: int | None) -> Advice | None:
    """For a game on this device, and only to whoever may make the move. None until it is found."""
    saved = read_save(save)
    if not turns.can_move(saved, holder):
        raise IllegalMove("local.not_your_seat")
    if save not in _hints:
        stop()
        _hints[save] = Job(hints.hint(saved.game, _LONGEST_WAIT))
    return _hints.pop(save).result if _hints[save].run() else None


def review(record: str) -> Review:
    """The review of a finished game, as far as it has come."""
    if record not in _reviews:
        game = load(record)
        if not game.over:
            raise IllegalMove("coach.not_over")
        stop()
        growing = blank_review(game)
        _reviews[record] = growing, Job(fill(growing, game))
    growing, search = _reviews[record]
    if search.run():
        stop()
    return growing


def stop() -> None:
    """Drop the search under way, with its tables."""
    _hints.clear()
    _reviews.clear()


def overlay(game: str, board: Any) -> Any:
    coach = extra_of(rules_of(game), "coach")
    return coach.overlay(board) if coach and coach.overlay else None


def retry(record: str, number: int, seats: list[Seat], move: str | None = None) -> Opened:
    """A practice game on this device that goes on from an earlier position. Bots stand in for those who are away."""
    old = load(record)
    game = with_id(old.at(0), fresh_seed())
    game = replace(game, setup=replace(game.setup, notes=(PRACTICE,)))
    for earlier in old.moves[:number]:
        game = game.play(earlier)
    if "person" not in seats:
        seats = ["person" if seat == game.to_move else who for seat, who in enumerate(seats)]
    here = tuple(STAND_IN if who == "away" else who for who in seats)
    return fresh(Save(game.play(move) if move else game, here))
