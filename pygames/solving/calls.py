"""The page's calls to find, set and count puzzles."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from pygames import puzzles
from pygames.core.errors import RecordError
from pygames.core.game import View
from pygames.core.texts import Message
from pygames.puzzles import proving
from pygames.puzzles.themes import THEMES
from pygames.search.bot import Steps
from pygames.search.job import Job
from pygames.session import handles
from pygames.session.session import Reply
from pygames.solving import choosing
from pygames.solving.choosing import Located
from pygames.solving.missed import WORK, missed_wins
from pygames.solving.session import PuzzleSession
from pygames.solving.task import read_task
from pygames.training.attempt import Attempt, AttemptSummary, read_attempt
from pygames.training.daily import read_date
from pygames.training.own import OwnSummary, own_summary, write_own

__all__ = ["locate", "missed", "opening", "overview", "start", "think"]

_WORK_FOR_A_LINK = 5 * WORK
"""With room for a later release's prover to be slower than the one that made the link."""


class OpenedPuzzle(TypedDict):
    reply: Reply
    since: View | None
    """The position before the last move, for the board to start from."""


class Opening(TypedDict):
    view: View
    turns: int


class Count(TypedDict):
    solved: int
    total: int


class ThemeCount(Count):
    id: str
    name: Message
    about: Message


class GameCount(Count):
    themes: list[ThemeCount]


class OwnEntry(OwnSummary):
    text: str


def locate(route: str, today: str, ratings: dict[str, int], attempts: list[AttemptSummary]) -> Located:
    return choosing.locate(route, read_date(today), ratings, attempts)


def start(handle: int, link: str, stored: str | None, names: list[str], afresh: bool) -> Job[OpenedPuzzle]:
    """With `afresh`, a puzzle that has ended is set up again."""
    task = read_task(link)
    attempt = Attempt(task.id) if stored is None else replace(read_attempt(stored), puzzle=task.id)

    def steps() -> Steps[OpenedPuzzle]:
        if task.rating is None and not (yield from proving.wins(task.game, task.solver, task.turns, _WORK_FOR_A_LINK)):
            raise RecordError("training.no_win")
        session = PuzzleSession(task, replace(attempt, moves=()) if afresh and attempt.ended else attempt, names)
        before = session.game.before
        since = before.view(task.solver) if before else None
        return {"reply": handles.register(handle, session).reply(0.0), "since": since}

    return Job(steps())


def think(handle: int) -> Job[None] | None:
    """Finish the search that the session waits for."""
    session = handles.find(handle)
    return session.pending.job if isinstance(session, PuzzleSession) and session.pending else None


def opening(handle: int) -> Opening | None:
    """The puzzle as it is set, however far the solver has come."""
    session = handles.find(handle)
    if not isinstance(session, PuzzleSession):
        return None
    return {"view": session.start.view(session.task.solver), "turns": session.task.turns}


def overview(attempts: list[AttemptSummary]) -> dict[str, GameCount]:
    solved = {each["puzzle"] for each in attempts if each["solved"]}

    def count(game: str, theme: str | None = None) -> Count:
        ids = {puzzle.id for puzzle in puzzles.every(game) if theme in (None, *puzzle.themes)}
        return {"solved": len(ids & solved), "total": len(ids)}

    def themes_of(game: str) -> list[ThemeCount]:
        return [
            {"id": id_, "name": name, "about": about, **count(game, id_)} for id_, (name, about) in THEMES[game].items()
        ]

    return {game: {**count(game), "themes": [each for each in themes_of(game) if each["total"]]} for game in THEMES}


def missed(handle: int, time: int) -> Job[list[OwnEntry]]:
    """The forced wins that the people at this device missed in a finished game, ready to be stored."""
    session = handles.find(handle)

    def steps() -> Steps[list[OwnEntry]]:
        game = session.game
        found = (yield from missed_wins(game, session.own_seats())) if game and game.over else []
        return [{**own_summary(text), "text": text} for text in (write_own(each, time) for each in found)]

    return Job(steps())
