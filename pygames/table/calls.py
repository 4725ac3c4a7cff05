"""The page's calls for online play. A page is at one table at a time; `now` is its clock, in seconds."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from pygames.catalogue import rules_of
from pygames.core.chance import fresh_seed
from pygames.core.errors import GameError
from pygames.core.texts import Message
from pygames.loading import load
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.invite import Invite, read_invite, write_invite
from pygames.table.persistence import Membership, read_membership, write_membership
from pygames.table.protocol import RequestKind, Route
from pygames.table.table import HOST, opened
from pygames.table.view import TableView
from pygames.thinking import PAGE_SECONDS, BotSearch

__all__ = [
    "ask",
    "found",
    "give",
    "invitation",
    "leave",
    "look",
    "move_bot",
    "reach",
    "receive",
    "record",
    "sit",
    "think",
    "tick",
]


class Founded(TypedDict):
    link: str
    stored: str


class Seated(TypedDict):
    token: str
    hosting: bool


class Step(TypedDict):
    stored: str | None
    """To be stored before any of the messages is sent. Like `sight`, it is None if it has not changed."""
    messages: list[tuple[str, str]]
    due: float | None
    """When to call `tick`."""
    sight: TableView | None
    news: Message | None


@dataclass
class _Search:
    position: int
    level: int
    thinking: BotSearch
    move: str | None = None


@dataclass
class _Open:
    membership: Membership
    at: int | None = None
    stored: str | None = None
    sight: TableView | None = None
    search: _Search | None = None


_open: list[_Open] = []


def found(
    record: str, seat: int | None, name: str, default_names: list[str], invite: Invite, token: str, base_url: str
) -> Founded:
    """A table for a game, at which this browser is the host and has this seat, or else the one to move.

    The host's name is for a seat that has none of its own yet.
    """
    game = load(record)
    host = Host(opened(game, (game.to_move or 0) if seat is None else seat, default_names, fresh_seed))
    if name and not host.table.people[HOST].name:
        with suppress(GameError):  # the lobby has a box to mend it in
            host.ask("name", name, 0)
    return {"link": write_invite(base_url, invite), "stored": write_membership(Membership(invite, token, host))}


def invitation(link: str) -> Invite:
    return read_invite(link)


def sit(invite: Invite, stored: str | None, new_token: str) -> Seated:
    """Come back to a table, or come to it for the first time."""
    if stored is None:
        membership = Membership(invite, new_token, Guest(rules_of(invite["game"]), invite["host"]))
    else:
        membership = read_membership(stored, fresh_seed)
    _open[:] = [_Open(membership)]
    return {"token": membership.token, "hosting": isinstance(membership.peer, Host)}


def leave() -> None:
    _open.clear()


def reach(peer: str, route: Route, now: float) -> Step:
    _peer().reach(peer, route, now)
    return tick(now)


def receive(peer: str, text: str, now: float) -> Step:
    _peer().receive(peer, text, now)
    return tick(now)


def ask(verb: RequestKind, text: str, position: int, now: float) -> Step:
    """`position` is the one that the player was looking at."""
    _peer().ask(verb, text, now, position)
    return tick(now)


def give(seat: int, bot: int | None, watcher: int | None, now: float) -> Step:
    """Hand a seat to a bot of that level or to a watcher, or with neither make it free."""
    if watcher is None:
        _host().table.give(seat, bot)
    else:
        _host().give_to_watcher(seat, watcher)
    return tick(now)


def look(at: int | None, now: float) -> Step:
    """From now on show the position after so many moves, or with None the latest."""
    _open[0].at = at
    return tick(now)


def think() -> bool:
    """One slice of the search of the bot that is to move. Says whether it needs another."""
    here, table = _open[0], _host().table
    if not (level := table.bot_to_move):
        here.search = None
        return False
    if not here.search or (here.search.position, here.search.level) != (table.position, level):
        here.search = _Search(table.position, level, BotSearch(table.game, level, seconds=PAGE_SECONDS))
    here.search.move = here.search.move or (here.search.thinking.result if here.search.thinking.run() else None)
    return here.search.move is None


def move_bot(now: float) -> Step:
    """Make the move that `think` found, unless the game has changed since."""
    search, _open[0].search = _open[0].search, None
    if search and search.move:
        _host().table.bot_moves(search.position, search.move)
    return tick(now)


def record() -> str:
    """The game as this browser has it. Only the host has that of a game whose secrets still count."""
    peer = _peer()
    game = peer.table.game if isinstance(peer, Host) else peer.replica.game
    if game is None:
        raise GameError("table.no_record")
    return game.record()


def tick(now: float) -> Step:
    here, peer = _open[0], _peer()
    messages, stored, sight = peer.flush(now), write_membership(here.membership), peer.sight(here.at)
    step: Step = {
        "stored": None if stored == here.stored else stored,
        "messages": messages,
        "due": peer.due(),
        "sight": None if sight == here.sight else sight,
        "news": peer.news() if isinstance(peer, Guest) else None,
    }
    here.stored, here.sight = stored, sight
    return step


def _peer() -> Host | Guest:
    return _open[0].membership.peer


def _host() -> Host:
    peer = _peer()
    assert isinstance(peer, Host)
    return peer
