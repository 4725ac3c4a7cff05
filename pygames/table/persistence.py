"""What a browser keeps of a table, so that it comes back to the same seat and position."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any, NotRequired, TypedDict

from pygames.catalogue import rules_of
from pygames.core.errors import RecordError
from pygames.core.schema import fits
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.loading import load
from pygames.session.clock import Clock
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.invite import Invite
from pygames.table.protocol import PROTOCOL, Request, TakeBack, Update, head_of
from pygames.table.table import HOST, Person, Table
from pygames.table.verify import Consent, Replica

FORMAT = 1


@dataclass(frozen=True)
class Membership:
    """This browser at one table."""

    invite: Invite
    token: str
    """The private key that its seat belongs to. It is stored, and never sent."""
    peer: Host | Guest


class _Person(TypedDict):
    id: int
    name: str
    joined: bool
    done: int
    tenure: int
    seen: int | None


class _StoredHost(TypedDict):
    record: str
    holders: list[str | int | None]
    people: dict[str, _Person]
    default_names: list[str]
    version: int
    position: int
    round: int
    take_back: TakeBack | None
    rematch: list[int]
    clock: NotRequired[list[float]]
    host_seats: NotRequired[list[int]]
    reserved: NotRequired[list[int]]
    finishers: NotRequired[list[str | int | None]]


class _StoredGuest(TypedDict):
    head: str
    lines: list[str]
    round: int
    seat: int | None
    tenure: int
    shown: list[tuple[int, int | None, str]]
    reworded: list[tuple[int, str]]
    move: tuple[int, str] | None
    back_to: int | None
    resigns: bool
    requests: list[Request]
    asked: int
    pressed_join: NotRequired[bool]
    latest: Any
    """The last update. It only spares a wait for the host, so one of another protocol is passed over."""


class _Stored(TypedDict):
    invite: Invite
    token: str
    hosting: NotRequired[_StoredHost]
    visiting: NotRequired[_StoredGuest]


def write_membership(membership: Membership, now: float = 0.0) -> str:
    peer = membership.peer
    part = {"hosting": _write_host(peer.table, now)} if isinstance(peer, Host) else {"visiting": _write_guest(peer)}
    return write_stored(FORMAT, invite=membership.invite, token=membership.token, **part)


def read_membership(text: str, entropy: Callable[[], int]) -> Membership:
    what = message("table.stored")
    stored = read_stored(text, what, FORMAT, _Stored)
    invite, token = stored["invite"], stored["token"]
    if "hosting" in stored and (table := _read_host(stored["hosting"], entropy)):
        return Membership(invite, token, Host(table))
    if "visiting" in stored:
        return Membership(invite, token, _read_guest(invite, stored["visiting"]))
    raise RecordError("core.stored_damaged", what=what)


def _record(head: str, lines: list[str]) -> str:
    return "\n".join([head, *(line.partition(" ")[2] for line in lines)])


def _write_host(table: Table, now: float) -> _StoredHost:
    people: dict[str, Any] = {key: asdict(person) for key, person in table.people.items()}
    return {
        "record": _record(head_of(table.game), table.lines),
        "holders": table.holders,
        "people": people,
        "default_names": table.default_names,
        "version": table.version,
        "position": table.position,
        "round": table.round,
        "take_back": table.take_back,
        "rematch": table.rematch,
        "clock": list(table.clock.left_at(now)) if table.clock else [],
        "host_seats": table.host_seats,
        "reserved": table.reserved,
        "finishers": table.finishers,
    }


def _read_host(stored: _StoredHost, entropy: Callable[[], int]) -> Table | None:
    game, holders = load(stored["record"]), stored["holders"]
    people = {
        key: Person(each["id"], each["name"], each["joined"], each["done"], each["tenure"], each["seen"])
        for key, each in stored["people"].items()
    }
    known = all(holder in people for holder in [HOST, *holders] if isinstance(holder, str))
    if not known or not len(holders) == len(stored["default_names"]) == len(game.players):
        return None
    left, finishers, host_seats = stored.get("clock", []), stored.get("finishers", []), stored.get("host_seats", [])
    if not {len(left), len(finishers)} <= {0, len(holders)} or not set(host_seats) <= set(range(len(holders))):
        return None
    return Table(
        game,
        holders,
        people,
        stored["default_names"],
        entropy,
        stored["version"] + 1,  # everybody is away now
        stored["position"],
        stored["round"],
        stored["take_back"],
        stored["rematch"],
        Clock(tuple(left)) if left and game.setup.time_control else None,
        host_seats,
        stored.get("reserved", []),
        finishers,
    )


def _write_guest(guest: Guest) -> _StoredGuest:
    replica, consent = guest.replica, guest.consent
    return {
        "head": replica.head,
        "lines": list(replica.lines),
        "round": replica.round,
        "seat": replica.seat,
        "tenure": replica.tenure,
        "shown": list(replica.shown),
        "reworded": list(replica.reworded),
        "move": consent.move,
        "back_to": consent.back_to,
        "resigns": consent.resigns,
        "requests": guest.requests,
        "asked": guest.asked,
        "pressed_join": guest.pressed_join,
        "latest": guest.latest,
    }


def _read_guest(invite: Invite, stored: _StoredGuest) -> Guest:
    guest = Guest(rules_of(invite["game"]), invite["host"])
    head, lines, move, latest = stored["head"], stored["lines"], stored["move"], stored["latest"]
    game = load(_record(head, lines)) if head else None
    shown = [(number, seat, fingerprint) for number, seat, fingerprint in stored["shown"]]
    reworded = [(number, typed) for number, typed in stored["reworded"]]
    guest.replica = Replica(head, lines, game, stored["round"], stored["seat"], stored["tenure"], shown, reworded)
    guest.consent = Consent((move[0], move[1]) if move else None, stored["back_to"], stored["resigns"])
    guest.requests, guest.asked = stored["requests"], stored["asked"]
    if fits(latest, Update) and latest["protocol"] == PROTOCOL:
        guest.restore(latest)
    # The first release did not store it.
    guest.pressed_join = stored.get("pressed_join", guest.asked > 0 or stored["seat"] is not None)
    return guest
