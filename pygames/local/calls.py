"""The page's calls that open a game on this device, each under a handle that the page has picked."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from pygames.core.errors import GameError
from pygames.core.game import View
from pygames.core.game_view import position_view
from pygames.core.reading import Upload, text_of
from pygames.local import opening, pasting, results, turns
from pygames.local.opening import Placed, Relation
from pygames.local.results import Result, Tally
from pygames.local.save import Occupant, Save, read_save, seated
from pygames.local.session import LocalSession
from pygames.local.tutorial import LessonSession
from pygames.session import handles
from pygames.session.identity import identity
from pygames.session.session import Reply
from pygames.session.settings import GameSettings, game_from

__all__ = ["copy", "lesson", "open_text", "place", "rematch", "resume", "score", "start"]


class Opened(TypedDict):
    key: str
    """Where the save belongs. Copies of one game are stored under keys that start alike."""
    relation: Relation
    new_moves: int
    since: View | None
    """The last position that this device had seen, for the board to start from."""
    reply: Reply


class Redirect(TypedDict):
    fragment: str
    """Of a link that has a screen of its own."""


class Scored(TypedDict):
    results: str
    tallies: dict[str, Tally]


def start(handle: int, settings: GameSettings, seats: list[Occupant], now: float) -> Opened:
    return open_new(handle, seated(game_from(settings), seats), now)


def resume(handle: int, save: str, now: float, holder: int | None = None, at: int | None = None) -> Reply:
    """A page that has the game on show already goes on with that seat's hand, and at that place in the history."""
    session = LocalSession(read_save(save))
    session.holder, session.at = holder, at if at is not None and at < session.game.number else None
    return handles.register(handle, session).reply(now)


def open_text(handle: int, source: str | Upload, now: float) -> Opened | Redirect:
    """Whatever was pasted, dropped or followed. A game opens as if it were new here; `place` corrects that."""
    found = pasting.read(text_of(source))
    return {"fragment": found} if isinstance(found, str) else _open(handle, opening.place(found, {}), now)


def copy(handle: int, source: int, now: float) -> Opened:
    """The game of another session, such as a table's, with the seats as this device has them there."""
    other = handles.find(source)
    return open_new(handle, results.unrated(Save(other.whole_game(), other.seats)), now)


def place(handle: int, saves: dict[str, str], keep_seats: bool, now: float) -> Opened:
    """Fit a game that has just been opened in among this device's saves of it."""
    arrived = _local(handle).arrived
    return _open(handle, opening.place(arrived, saves, keep_seats=keep_seats), now, arrived)


def rematch(handle: int, source: int, default_names: list[str], now: float, level: int | None = None) -> Opened:
    """With `level`, that is the level of every bot."""
    save = _local(source).save
    seats = save.seats if save.people else tuple("person" if who == "away" else who for who in save.seats)
    seats = tuple(level if level and isinstance(who, int) else who for who in seats)
    return open_new(handle, replace(save, seats=seats).rematch(default_names), now)


def lesson(handle: int, game: str, index: int, names: list[str]) -> Reply:
    return handles.register(handle, LessonSession(game, index, names)).reply(0.0)


def score(stored: str | None, result: Result) -> Scored:
    """The stored results with this one among them."""
    every = results.with_result(results.read_results(stored), result)
    return {"results": results.write_results(every), "tallies": results.tallies(every)}


def open_new(handle: int, save: Save, now: float) -> Opened:
    return _open(handle, Placed(identity(save.game), save, "new", save.game.number), now)


def _open(handle: int, placed: Placed, now: float, arrived: Save | None = None) -> Opened:
    save, new_moves = placed.save, placed.save.game.number - placed.seen
    return {
        "key": placed.key,
        "relation": placed.relation,
        "new_moves": new_moves,
        "since": position_view(save.game, turns.viewer(save, None), placed.seen) if new_moves else None,
        "reply": handles.register(handle, LocalSession(save, arrived)).reply(now),
    }


def _local(handle: int) -> LocalSession:
    session = handles.find(handle)
    if not isinstance(session, LocalSession):
        raise GameError("session.closed")
    return session
