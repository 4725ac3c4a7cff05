"""The page's calls that open an online table. From then on it is a session like any other."""

from __future__ import annotations

from contextlib import suppress
from typing import TypedDict

from pygames.catalogue import rules_of
from pygames.core.chance import fresh_seed
from pygames.core.errors import GameError
from pygames.session import handles
from pygames.session.session import Reply
from pygames.session.settings import GameSettings, game_from
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.invite import Invite, read_invite, write_invite
from pygames.table.persistence import Membership, read_membership
from pygames.table.session import TableSession
from pygames.table.table import HOST, new_table

__all__ = ["create", "invitation", "open"]


class NewGame(GameSettings):
    seat: int
    """The host's."""


class OpenedTable(TypedDict):
    invite: Invite
    token: str
    reply: Reply


class CreatedTable(OpenedTable):
    fragment: str
    """Of the invite's link."""


def create(
    handle: int, source: int | NewGame, name: str, default_names: list[str], invite: Invite, token: str, now: float
) -> CreatedTable:
    """A table that this browser hosts, for a new game or for that of an open session, in which it keeps its seat.

    The host's name is for a seat that has none of its own yet.
    """
    if isinstance(source, int):
        session = handles.find(source)
        game, seats = session.whole_game(), session.own_seats()
    else:
        game, seats = game_from(source), [source["seat"]]
    host = Host(new_table(game, seats[0] if seats else game.to_move or 0, default_names, fresh_seed))
    if name and not host.table.people[HOST].name:
        with suppress(GameError):  # the lobby has a box to mend it in
            host.ask("name", name, now)
    return {**_open(handle, Membership(invite, token, host), now), "fragment": write_invite("", invite)}


def invitation(link: str) -> Invite:
    """It says where the table is stored, if this browser has been there."""
    return read_invite(link)


def open(handle: int, invite: Invite, stored: str | None, new_token: str, now: float) -> OpenedTable:
    """Come back to a table, or come to it for the first time."""
    if stored is not None:
        return _open(handle, read_membership(stored, fresh_seed), now)
    return _open(handle, Membership(invite, new_token, Guest(rules_of(invite["game"]), invite["host"])), now)


def _open(handle: int, membership: Membership, now: float) -> OpenedTable:
    return {
        "invite": membership.invite,
        "token": membership.token,
        "reply": handles.register(handle, TableSession(membership)).reply(now),
    }
