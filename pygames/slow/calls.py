"""The page's calls for slow games. All but `resume` take and give stored games, and need no open session."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from pygames.core.chance import fresh_seed
from pygames.core.errors import IllegalMove
from pygames.session import handles
from pygames.session.session import Reply
from pygames.session.settings import GameSettings, game_from
from pygames.slow.bundle import Bundle
from pygames.slow.invite import Invite, SlowSetup, read_invite
from pygames.slow.save import SlowSave, SlowStored, read_slow_save, to_stored
from pygames.slow.session import SlowSession
from pygames.starting import with_id

__all__ = ["create", "follow_link", "join", "merge", "resume"]


class NewSlowGame(GameSettings):
    seat: int
    """The creator's."""


class Keys(TypedDict):
    secret: str
    tokens: list[str]
    """A private key for each seat."""
    public: list[str]


def create(source: int | NewSlowGame, keys: Keys, default_names: list[str]) -> SlowStored:
    """From a new game, or from that of an open session, in which this device keeps its seat. It has no clock."""
    if isinstance(source, int):
        session = handles.find(source)
        game, seats = session.whole_game(), session.own_seats()
    else:
        game, seats = game_from(source), [source["seat"]]
    if game.over:
        raise IllegalMove("core.over")
    game = replace(game, setup=replace(game.setup, time_control=None, notes=()))
    game = game if game.setup.id else with_id(game, fresh_seed())
    setup, seat = (
        SlowSetup.of(game, keys["secret"], keys["public"], default_names),
        seats[0] if seats else game.to_move or 0,
    )
    return to_stored(SlowSave.begin(Invite(setup, seat, keys["tokens"][seat]), tuple(keys["tokens"])))


def join(link: str) -> SlowStored:
    """The game as a device has it that knows nothing but the link."""
    return to_stored(SlowSave.begin(read_invite(link)))


def resume(handle: int, save: str, fetched: bool, now: float) -> Reply:
    session = handles.register(handle, SlowSession(read_slow_save(save)))
    return session.act({"kind": "fetched" if fetched else "tick"}, now)


def merge(save: str, bundles: list[Bundle]) -> SlowStored:
    return to_stored(read_slow_save(save).merge(*bundles))


def follow_link(save: str, source: int) -> SlowStored:
    """With the new moves of the same game in another session, which an ordinary link has opened."""
    old = read_slow_save(save)
    try:
        replica = old.replica.follow(handles.find(source).whole_game(), old.invite.player)
    except IllegalMove:
        # A link that is refused opens as a copy, in the seat that it names, which may be somebody else's hand.
        if not old.replica.game.has_secrets:
            raise
        replica = old.replica
    return to_stored(old.with_replica(replica))
