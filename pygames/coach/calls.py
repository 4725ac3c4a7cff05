"""The page's calls to the coach, about the game of an open session."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygames.catalogue import extra_of, rules_of
from pygames.coach import hint as hints
from pygames.coach.hint import Advice
from pygames.coach.review import Review, review_of
from pygames.core.chance import fresh_seed
from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.local.calls import Opened, open_new
from pygames.local.results import PRACTICE
from pygames.local.save import Save
from pygames.search.bot import STAND_IN
from pygames.search.job import Job
from pygames.session import handles
from pygames.starting import with_id

__all__ = ["hint", "overlay", "retry", "review"]

_LONGEST_WAIT = 2.0


def hint(handle: int) -> Job[Advice]:
    """Only to whoever may make the move."""
    session = handles.find(handle)
    view = session.view()
    if not (view["can_hint"] and view["game"] and view["game"]["entry"]):
        raise IllegalMove("local.not_your_seat")
    if view.get("rated"):
        raise IllegalMove("coach.rated")
    return Job(hints.hint(session.whole_game(), _LONGEST_WAIT))


def review(handle: int) -> Job[Review]:
    """Its progress is the review as far as it has come."""
    game, seats = _finished(handle), handles.find(handle).seats
    return Job(review_of(game, [seat for seat, who in enumerate(seats) if who == "person"]))


def overlay(game: str, board: Any) -> Any:
    coach = extra_of(rules_of(game), "coach")
    return coach.overlay(board) if coach and coach.overlay else None


def retry(handle: int, source: int, number: int, now: float, move: str | None = None) -> Opened:
    """An untimed practice game on this device, from an earlier position. Bots stand in for those who are away."""
    game, seats = with_id(_finished(source).at(number), fresh_seed()), handles.find(source).seats
    game = replace(game, setup=replace(game.setup, notes=(PRACTICE,), time_control=None))
    if "person" not in seats:
        seats = tuple("person" if seat == game.to_move else who for seat, who in enumerate(seats))
    save = Save(game, tuple(STAND_IN if who == "away" else who for who in seats))
    return open_new(handle, save.play(move) if move else save, now)


def _finished(handle: int) -> Game:
    """A game that goes on has no review, which would see every hand."""
    game = handles.find(handle).game
    if not game or not game.over:
        raise IllegalMove("coach.not_over")
    return game
