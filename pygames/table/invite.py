"""The invite link. It names the host by its public key, so nobody else who has the link can answer in its place.

The payload starts with the room's secret and that key. In version 1 the rest is the game's id. In version 2 it is a row
of fields, each a tag byte, a length byte and UTF-8 text. A reader passes over tags that it does not know, so a new
field needs no new version.
"""

from __future__ import annotations

import re
from contextlib import suppress
from enum import IntEnum
from typing import NotRequired, TypedDict

from pygames.catalogue import GAMES
from pygames.core.errors import GameError, RecordError
from pygames.core.link import Link, read_link, write_link
from pygames.core.setup import player_name, read_time_control

KIND, VERSION = "table", 2
MAX_RELAYS = 3
_SECRET, _KEY = 16, 32
# No user name, query or fragment: they may hold a password, and they can make an address read like another.
_RELAY = re.compile(r"(?=.{,120}\Z)wss?://([a-z0-9_.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9_.~%/-]*)?")
_USUAL_SCHEME = "wss://"


class Invite(TypedDict):
    game: str
    secret: str
    """The room's secret, in hexadecimal like the key."""
    host: str
    relays: NotRequired[list[str]]
    """Where the host listens. Without them, it listens on the site's whole list."""
    name: NotRequired[str]
    """The host's. Like the time control, it is there to be shown before the host answers."""
    time_control: NotRequired[str]


class _Tag(IntEnum):
    GAME = 1
    RELAY = 2
    NAME = 3
    TIME_CONTROL = 4


def write_invite(base_url: str, invite: Invite) -> str:
    """An invite with nothing but the game is written as version 1, which every release reads."""
    start, game = bytes.fromhex(invite["secret"] + invite["host"]), invite["game"]
    relays = [url for url in invite.get("relays", []) if _RELAY.fullmatch(url)][:MAX_RELAYS]
    fields = [_field(_Tag.RELAY, url.removeprefix(_USUAL_SCHEME)) for url in relays]
    if "name" in invite:
        fields.append(_field(_Tag.NAME, invite["name"]))
    if "time_control" in invite:
        fields.append(_field(_Tag.TIME_CONTROL, invite["time_control"]))
    if not fields:
        return write_link(base_url, Link(KIND, 1, start + game.encode()))
    return write_link(base_url, Link(KIND, VERSION, b"".join([start, _field(_Tag.GAME, game), *fields])))


def read_invite(text: str) -> Invite:
    link = read_link(text, KIND, VERSION)
    secret, host, rest = link.payload[:_SECRET], link.payload[_SECRET : _SECRET + _KEY], link.payload[_SECRET + _KEY :]
    fields = _read_fields(rest) if link.version > 1 else {_Tag.GAME.value: [rest.decode(errors="replace")]}
    game = fields.get(_Tag.GAME, [""])[0]
    relays = [url if "://" in url else _USUAL_SCHEME + url for url in fields.get(_Tag.RELAY, [])[:MAX_RELAYS]]
    if not game.isalnum() or not all(map(_RELAY.fullmatch, relays)):
        raise RecordError("core.link_damaged")
    if game not in GAMES:
        raise RecordError("table.update_page")
    invite: Invite = {"game": game, "secret": secret.hex(), "host": host.hex()}
    if relays:
        invite["relays"] = relays
    with suppress(GameError):  # they only describe the table
        if _Tag.NAME in fields:
            invite["name"] = player_name(fields[_Tag.NAME][0])
        if control := read_time_control(fields.get(_Tag.TIME_CONTROL, [""])[0]):
            invite["time_control"] = str(control)
    return invite


def _field(tag: _Tag, text: str) -> bytes:
    value = text.encode()
    return bytes([tag, len(value)]) + value


def _read_fields(data: bytes) -> dict[int, list[str]]:
    """The values of each tag, in their order."""
    fields: dict[int, list[str]] = {}
    start = 0
    while start < len(data):
        if start + 2 > len(data) or (end := start + 2 + data[start + 1]) > len(data):
            raise RecordError("core.link_damaged")
        fields.setdefault(data[start], []).append(data[start + 2 : end].decode(errors="replace"))
        start = end
    return fields
