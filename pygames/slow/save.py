"""A slow game as one device stores it, and what the page needs of that to list and to send it without Python."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypedDict

from pygames.core.errors import RecordError
from pygames.core.game_view import summary_of, turn_of
from pygames.core.log import common_start
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.session.identity import identity
from pygames.session.session import Stored
from pygames.slow.bundle import Bundle, read_bundle, write_bundle
from pygames.slow.invite import Invite, read_invite, write_invite
from pygames.slow.replica import Replica
from pygames.slow.verify import evidence

FORMAT = 1
_HEX = "0123456789abcdef"


class Channel(TypedDict):
    """What it takes to read and write the game on a relay. Keys are in hexadecimal."""

    id: str
    secret: str
    keys: list[str]
    player: int | None
    token: str


class SlowStored(Stored):
    key: str
    identity: str
    """As of a saved game, so that an ordinary link finds it."""
    channel: Channel
    bundle: Bundle
    actions: int
    own_turn: bool
    """Whether the others are waiting for this player, to move or to answer."""
    unseen: bool
    active: bool
    """Whether this device is still waiting for anything."""


class _Stored(TypedDict):
    link: str
    tokens: list[str]
    bundle: Bundle
    seen: int | None
    actions: int


@dataclass(frozen=True)
class SlowSave:
    invite: Invite
    replica: Replica
    tokens: tuple[str, ...] = ()
    """Every player's private key, on the device that made the links."""
    seen: int | None = None
    """How many of the moves this device has shown. None until it has fetched the game."""
    actions: int = 0
    """Counts what the player has done on this device. The page notes how much of that a relay has."""

    @staticmethod
    def begin(invite: Invite, tokens: tuple[str, ...] = ()) -> SlowSave:
        return SlowSave(invite, Replica.begin(invite.setup), tokens)

    @property
    def key(self) -> str:
        return self.key_for(self.invite.player)

    @property
    def seat(self) -> int | None:
        return None if self.invite.player is None else self.replica.line.seat_of(self.invite.player)

    @property
    def awaited(self) -> frozenset[int]:
        """The players who can move the game on. A bot moves on the first device that opens the game."""
        replica = self.replica
        asked = replica.voters - replica.proposal.agreed if replica.proposal else frozenset()
        if replica.mover is None:
            return asked
        return asked | (replica.playing if replica.mover in replica.left else {replica.mover})

    def key_for(self, player: int | None) -> str:
        return f"{self.replica.game.rules.id}-{self.invite.setup.id}-{'watch' if player is None else player}"

    def with_replica(self, replica: Replica) -> SlowSave:
        old = self.replica
        same = common_start(list(old.game.moves), list(replica.game.moves)) * (old.line.round == replica.line.round)
        return replace(self, replica=replica, seen=None if self.seen is None else min(self.seen, same))

    def merge(self, *bundles: Bundle) -> SlowSave:
        """After turns by link, one bundle's moves may be signed only in another."""
        found = [contents for bundle in bundles if (contents := read_bundle(bundle, self.replica.line))]
        replica, statements = self.replica, tuple(each for contents in found for each in contents.statements)
        for contents in found:
            replica = replica.merge(replace(contents, statements=statements), self.invite.player)
        return self.with_replica(replica)

    def merge_save(self, other: SlowSave) -> SlowSave:
        """With what another device has of the same game, which may not have been sent yet."""
        replica = self.replica.merge(other.replica.contents, self.invite.player)
        actions = self.actions + (replica.statements != self.replica.statements)
        return replace(self.with_replica(replica), tokens=self.tokens or other.tokens, actions=actions)


def to_stored(save: SlowSave) -> SlowStored:
    invite, replica, game = save.invite, save.replica, save.replica.game
    bundle, summary = write_bundle(replica.contents), summary_of(game)
    if game.to_move is not None and replica.mover == invite.player and invite.player not in replica.left:
        summary["status"] = turn_of(game.to_move, own=True)
    fields: _Stored = {
        "link": write_invite(invite),
        "tokens": list(save.tokens),
        "bundle": bundle,
        "seen": save.seen,
        "actions": save.actions,
    }
    goes_on = not game.over and bool(replica.playing) and invite.player not in replica.left
    return {
        "text": write_stored(FORMAT, **fields),
        "summary": summary,
        "preview": game.view(save.seat),
        "key": save.key,
        "identity": identity(game),
        "channel": {
            "id": invite.setup.id,
            "secret": invite.setup.secret.hex(),
            "keys": [key.hex() for key in invite.setup.keys],
            "player": invite.player,
            "token": invite.token,
        },
        "bundle": bundle,
        "actions": save.actions,
        "own_turn": invite.player in save.awaited,
        "unseen": save.seen is not None and save.seen < game.number,
        "active": goes_on or (game.over and replica.proposal is not None),
    }


def read_slow_save(text: str) -> SlowSave:
    what = message("local.saved_game")
    stored = read_stored(text, what, FORMAT, _Stored)
    invite = read_invite(stored["link"])
    contents = read_bundle(stored["bundle"], Replica.begin(invite.setup).line)
    players, tokens = len(invite.setup.keys), tuple(stored["tokens"])
    are_tokens = len(tokens) in (0, players) and all(len(each) == 64 and not each.strip(_HEX) for each in tokens)
    if not contents or not are_tokens or len(contents.line.game.players) != players:
        raise RecordError("core.stored_damaged", what=what)
    replica = Replica(invite.setup, contents.line, contents.statements, contents.forks)
    forks = tuple(fork for fork in contents.forks if evidence(fork, contents.line, contents.statements))
    return SlowSave(invite, replace(replica, forks=forks), tokens, stored["seen"], stored["actions"])
