"""A slow game's link: what all its devices agree on from the start, and one player's private key.

The payload is the secret, the number of players and their public keys, the player's number (255 to watch) and private
key, and then the seats' default names and the game so far. A player keeps their number when a rematch moves the seats.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from pygames.core.errors import GameError, RecordError
from pygames.core.game import LINK_KIND, Game
from pygames.core.link import Link, read_link, write_link
from pygames.core.record import FORMAT
from pygames.core.setup import player_name
from pygames.slow.line import load_link

KIND, VERSION = "slow", 1
_SECRET, _KEY = 16, 32
_WATCHER = 255


@dataclass(frozen=True)
class SlowSetup:
    secret: bytes
    """Whoever has it can find and read the game on the relays."""
    keys: tuple[bytes, ...]
    """Each player's public key."""
    default_names: tuple[str, ...]
    """In the creator's language. Such a name stays with its seat in a rematch."""
    packed_start: bytes
    """The payload of the link of the game as it was when it became a slow one."""

    @staticmethod
    def of(game: Game, secret: str, keys: list[str], default_names: list[str]) -> SlowSetup:
        packed = read_link(game.link(""), LINK_KIND, FORMAT).payload
        names = tuple(map(player_name, default_names[: len(keys)]))
        return SlowSetup(bytes.fromhex(secret), tuple(map(bytes.fromhex, keys)), names, packed)

    @cached_property
    def start(self) -> Game:
        return load_link(write_link("", Link(LINK_KIND, 1, self.packed_start)))

    @cached_property
    def id(self) -> str:
        """It covers all of the set-up, so a link that was altered is another game."""
        return sha256(_payload(Invite(self, None, ""))).hexdigest()[:24]


@dataclass(frozen=True)
class Invite:
    setup: SlowSetup
    player: int | None
    """None to watch."""
    token: str
    """The player's private key, in hexadecimal."""


def write_invite(invite: Invite) -> str:
    return write_link("", Link(KIND, VERSION, _payload(invite)))


def read_invite(text: str) -> Invite:
    rest = read_link(text, KIND, VERSION).payload

    def take(size: int) -> bytes:
        nonlocal rest
        taken, rest = rest[:size], rest[size:]
        if len(taken) < size:
            raise RecordError("core.link_damaged")
        return taken

    secret = take(_SECRET)
    keys = tuple(take(_KEY) for _ in range(take(1)[0]))
    player = None if (number := take(1)[0]) == _WATCHER else number
    token = "" if player is None else take(_KEY).hex()
    names, _, packed = rest.partition(b"\0")
    try:
        setup = SlowSetup(secret, keys, tuple(map(player_name, names.decode(errors="replace").split("\n"))), packed)
    except GameError:
        raise RecordError("core.link_damaged") from None
    if not len(setup.start.players) == len(set(keys)) == len(keys) == len(setup.default_names) > (player or 0):
        raise RecordError("core.link_damaged")
    if player is None and setup.start.rules.secrets:
        raise RecordError("slow.no_watching")
    return Invite(setup, player, token)


def _payload(invite: Invite) -> bytes:
    setup = invite.setup
    own = bytes([_WATCHER if invite.player is None else invite.player]) + bytes.fromhex(invite.token)
    names = "\n".join(setup.default_names).encode()
    return b"".join([setup.secret, bytes([len(setup.keys)]), *setup.keys, own, names, b"\0", setup.packed_start])
