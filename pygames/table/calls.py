"""The page's calls that open an online table. From then on it is a session like any other."""

from __future__ import annotations

from contextlib import suppress
from typing import TypedDict

from pygames.catalogue import rules_of
from pygames.core.chance import fresh_seed
from pygames.core.errors import GameError
from pygames.core.setup import MAX_NAME, one_line
from pygames.session import handles
from pygames.session.clock import Clock, stopped
from pygames.session.session import Reply, Session
from pygames.session.settings import GameSettings, game_from
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.invite import Invite, read_invite, write_invite
from pygames.table.persistence import Membership, read_membership
from pygames.table.protocol import NO_SEAT, SeatInfo
from pygames.table.session import TableSession
from pygames.table.table import HOST, Table, new_table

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
    try:
        name = one_line("player", name, MAX_NAME)
    except GameError:
        name = ""  # the lobby has a box to mend it in
    if isinstance(source, int):
        session = handles.find(source)
        game, seats = session.whole_game(), session.own_seats()
    else:
        session, game, seats = None, game_from(source), [source["seat"]]
    table = new_table(game, seats, default_names, fresh_seed, name)
    if session and (control := game.setup.time_control) and (times := _times_left(session, now)):
        table.clock = Clock(tuple(control.seconds if left is None else left for left in times))
    if isinstance(session, TableSession) and (lobby := session.view()["lobby"]):
        _keep_seats(table, lobby["places"])
    if table.people[HOST].name:
        invite["name"] = table.people[HOST].name
    if game.setup.time_control:
        invite["time_control"] = str(game.setup.time_control)
    return {**_open(handle, Membership(invite, token, Host(table)), now), "fragment": write_invite("", invite)}


def invitation(link: str) -> Invite:
    """It says where the table is stored, if this browser has been there."""
    return read_invite(link)


def open(
    handle: int, invite: Invite, stored: str | None, new_token: str, now: float, previous: str | None = None
) -> OpenedTable:
    """Come back to a table, or come to it for the first time. `previous` is the stored table that it continues."""
    if stored is None:
        membership = Membership(invite, new_token, Guest(rules_of(invite["game"]), invite["host"]))
    else:
        membership = read_membership(stored, fresh_seed)
    if previous and isinstance(guest := membership.peer, Guest) and not guest.pressed_join:
        with suppress(GameError):  # without it, the guest gets any free seat
            if (view := read_membership(previous, fresh_seed).peer.view())["joined"]:
                guest.old_seat = NO_SEAT if view["me"] is None else view["me"]
    return _open(handle, membership, now)


def _times_left(session: Session, now: float) -> list[float | None]:
    """A guest cannot tell since when its host has been gone, so the last times that the host gave count."""
    if isinstance(session, TableSession) and isinstance(session.peer, Guest):
        latest = session.peer.latest
        return latest["clock"]["left"] if latest and "clock" in latest else []
    clock = session.view()["clock"]
    return stopped(clock, now)["left"] if clock else []


def _keep_seats(table: Table, places: list[SeatInfo]) -> None:
    """At a table that continues one whose host has gone, bots play on and people get their own seats back."""
    others = [seat for seat, place in enumerate(places) if place["taken"] and table.holders[seat] is None]
    for seat in others:
        table.holders[seat] = places[seat]["bot"]
    if table.game.over:
        table.finishers = list(table.holders)
    table.reserved = sorted(
        (seat for seat in others if not places[seat]["bot"]), key=lambda seat: not places[seat]["host"]
    )


def _open(handle: int, membership: Membership, now: float) -> OpenedTable:
    return {
        "invite": membership.invite,
        "token": membership.token,
        "reply": handles.register(handle, TableSession(membership)).reply(now),
    }
