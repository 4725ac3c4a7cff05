"""What a host and a guest say to each other.

Each message holds all that its sender has to say, so it stands in for every earlier one and none has to arrive. A guest
sends a `GuestMessage` until its requests are done, and the host an `Update` until the guest has confirmed its version.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pygames.core.events import Event
from pygames.core.game import Game, View
from pygames.core.record import tags_of, write_record
from pygames.core.texts import Message

PROTOCOL = 1
"""Goes up with any change to these messages, or to a view of a game with secrets, that an older release would misread.
Every message of every release is an object with the key `protocol`."""

MAX_GUEST_MESSAGE, MAX_UPDATE = 16_000, 1_000_000
MAX_REQUESTS = 8
MAX_TEXT = 500
MAX_PEOPLE = 24
NO_SEAT = -1
REMATCH = "rematch"
"""As the text of `decline`, it withdraws the wish for one."""

Route = Literal["direct", "relay", "away"]
Reaction = Literal["hello", "nice", "oops", "thinking", "thanks", "good_game"]
RequestKind = Literal["join", "name", "move", "resign", "take_back", "agree", "decline", "rematch", "react"]


class Envelope(TypedDict):
    protocol: int


class NoRoom(Envelope):
    no_room: bool
    """The table holds as many people as it can."""


class Request(TypedDict):
    id: int
    """Counts up for each guest, so that a repeated request is done once."""
    verb: RequestKind
    position: int
    text: str
    thought: NotRequired[float]
    """With a move in a timed game: the seconds since this position reached the guest."""
    seat: NotRequired[int]
    """With `join`: the seat that the guest had at the table which this one continues, or `NO_SEAT` if it watched."""


class GuestMessage(Envelope):
    version: int
    count: int
    digest: int
    """The guest has `count` lines of a history with this digest."""
    asking: bool
    """Whether it wants an update even if it has the latest."""
    requests: list[Request]
    leaving: NotRequired[bool]


class SeatInfo(TypedDict):
    taken: bool
    bot: int | None
    """Its level."""
    route: Route | None
    """None for a bot and for a free seat."""
    host: bool
    left: NotRequired[bool]
    """Its person has said that they are going, and is not merely out of reach."""
    newcomer: NotRequired[str]
    """The name of whoever got the seat after the end of the game, which keeps the names of those who played it."""


class Watcher(TypedDict):
    id: int
    name: str
    route: Route
    host: bool


class TakeBack(TypedDict):
    seat: int
    number: int
    """How many moves would stay."""
    agreed: list[int]


class ReactionEvent(TypedDict):
    id: int
    name: str
    reaction: Reaction


class Lobby(TypedDict):
    """What everybody at the table is told alike."""

    places: list[SeatInfo]
    watchers: list[Watcher]
    take_back: TakeBack | None
    rematch: list[int]
    """The seats that want one."""
    shouts: list[ReactionEvent]
    two_sided: bool


class Times(TypedDict):
    left: list[float | None]
    """Each seat's seconds as the update was written. None for a bot."""
    running: int | None
    warning: float


class Update(Envelope):
    version: int
    """Counts every change at the table."""
    position: int
    """Counts the changes of the game. Unlike the number of moves, it never comes back after a move is taken back."""
    round: int
    """The position at which this game began, or was brought to the table."""
    head: str | None
    """The tags of the record; empty while they are secret, and None where the guest has them."""
    base: int
    lines: list[str]
    """The history from line `base` on."""
    digest: int
    view: View | None
    """Only while the game has secrets. Otherwise the guest works it out."""
    lobby: Lobby
    seat: int | None
    tenure: int
    """The version since which the guest has had that seat."""
    joined: bool
    can_take_back: bool
    done: int
    refused: int
    refusal: Message | None
    """Why the request `refused` was."""
    clock: NotRequired[Times]
    start: NotRequired[View]
    """With `view`: what a spectator saw before the first move, from which the guest puts the moves into words."""


def to_json(what: Envelope) -> str:
    return json.dumps(what, separators=(",", ":"))


def head_of(game: Game) -> str:
    return write_record(tags_of(game.rules.id, game.setup), (), game.at(0).format)


def line_of(played: Event) -> str:
    return f"{played.seat} {played.text}"


def digest_of(head: str, lines: Sequence[str]) -> int:
    """Tells whether two peers mean the same history. It guards against mishap, not against deceit."""
    return zlib.crc32("\n".join([head, *lines]).encode(errors="replace"))
