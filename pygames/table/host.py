"""The host: it runs the table, and keeps each guest told of what that guest may see."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import cast, get_args

from pygames.core.errors import GameError, OptionError
from pygames.core.game_view import game_view
from pygames.core.schema import fits, parse_json
from pygames.core.texts import Message, message
from pygames.table.pacing import RetryTimer, TokenBucket
from pygames.table.protocol import (
    MAX_GUEST_MESSAGE,
    MAX_PEOPLE,
    MAX_REQUESTS,
    PROTOCOL,
    GuestMessage,
    Lobby,
    NoRoom,
    Reaction,
    ReactionEvent,
    Release,
    Request,
    RequestKind,
    Route,
    Update,
    digest_of,
    head_of,
    written,
)
from pygames.table.table import HOST, Person, Table
from pygames.table.view import TableView

_SHOUT_SECONDS = 6.0
_SHOUTS_KEPT = 4
# A guest who has just been reached says what it has within this time, which saves sending it everything.
_LISTEN_FIRST = 1.0


@dataclass
class _Contact:
    """What the host knows of a guest only while both are running."""

    route: Route
    rate_limit: TokenBucket = field(default_factory=lambda: TokenBucket(burst=60, rate=30))
    chatter: TokenBucket = field(default_factory=lambda: TokenBucket(burst=5, rate=0.25))
    retry: RetryTimer = field(default_factory=RetryTimer)
    protocol: int = PROTOCOL
    has: tuple[int, int] | None = None
    sent: int = 0
    refusal: tuple[int, Message | None] = (0, None)


class Host:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._contacts: dict[str, _Contact] = {}
        self._outside: dict[str, _Contact] = {}
        self._own = _Contact("direct")
        self._shouts: list[tuple[float, ReactionEvent]] = []

    def reach(self, peer: str, route: Route, now: float) -> None:
        """The network says how this peer can be reached from now on."""
        outside = self._outside.pop(peer, None)
        if route == "away":
            if self._contacts.pop(peer, None):
                self.table.version += 1
        elif peer != HOST and self._make_room_for(peer):
            contact = self._contacts.setdefault(peer, _Contact(route))
            self.table.version += 1
            contact.route, contact.sent = route, self.table.version
            contact.retry.by(now + _LISTEN_FIRST)
        elif peer != HOST:
            self._outside[peer] = outside = outside or _Contact(route)
            outside.route = route
            outside.retry.by(now)

    def receive(self, peer: str, text: str, now: float) -> None:
        if (outside := self._outside.get(peer)) and outside.chatter.take(now):
            self.reach(peer, outside.route, now)
        contact = self._contacts.get(peer)
        if not contact or not contact.rate_limit.take(now):
            return
        asked = parse_json(text, MAX_GUEST_MESSAGE)
        if not fits(asked, Release):
            return
        if asked["protocol"] != PROTOCOL:
            contact.protocol = asked["protocol"]
            contact.retry.by(now)
        elif fits(asked, GuestMessage) and len(asked["requests"]) <= MAX_REQUESTS:
            contact.protocol, contact.has = PROTOCOL, (asked["count"], asked["digest"])
            for request in asked["requests"]:
                self._deal_with(peer, contact, request, now)
            if asked["asking"] or asked["requests"]:
                contact.retry.by(now)
            elif asked["version"] == self.table.version == contact.sent:
                contact.retry.cancel()

    def ask(self, verb: RequestKind, text: str, now: float, position: int | None = None) -> None:
        """A request of the person at the host's own device. Raises GameError."""
        self._grant(HOST, self._own, verb, self.table.position if position is None else position, text, now)

    def give_to_watcher(self, seat: int, watcher: int) -> None:
        key = next((key for key, person in self.table.people.items() if person.id == watcher), None)
        if key is None:
            raise OptionError("table.gone")
        self.table.give(seat, key)

    def flush(self, now: float) -> list[tuple[str, str]]:
        """The messages to send now, each with its recipient."""
        self._shouts = [(time, shout) for time, shout in self._shouts if now < time + _SHOUT_SECONDS]
        no_room: NoRoom = {"protocol": PROTOCOL, "no_room": True}
        messages = [(peer, written(no_room)) for peer, each in self._outside.items() if each.retry.is_due(now)]
        for outside in self._outside.values():
            outside.retry.cancel()
        for peer, contact in self._contacts.items():
            if contact.protocol != PROTOCOL:
                if contact.retry.is_due(now):
                    messages.append((peer, written({"protocol": PROTOCOL})))
                contact.retry.cancel()
                continue
            if contact.sent != self.table.version:
                contact.retry.by(now)
            if contact.retry.is_due(now):
                messages.append((peer, written(self._update(peer, contact))))
                contact.sent = self.table.version
                contact.retry.again(now, contact.route)
        return messages

    def due(self) -> float | None:
        """When `flush` has to be called again, if nothing happens before."""
        times = [contact.retry.due for contact in self._contacts.values()]
        return min((time for time in times if time is not None), default=None)

    def sight(self, at: int | None = None) -> TableView:
        table, seat = self.table, self.table.seat_of(HOST)
        can_move = table.full and seat is not None and seat == table.game.to_move
        protocols = [contact.protocol for contact in self._contacts.values()]
        newer, older = max(protocols, default=PROTOCOL) > PROTOCOL, min(protocols, default=PROTOCOL) < PROTOCOL
        return {
            "scene": game_view(table.game, seat, can_move=can_move, at=at),
            "lobby": self._lobby(),
            "seat": seat,
            "own_turn": can_move,
            "position": table.position,
            "round": table.round,
            "joined": True,
            "connected": True,
            "busy": False,
            "hidden": table.game.has_secrets,
            "checked": False,
            "can_take_back": table.take_back_target(seat) is not None,
            "bot_to_move": table.bot_to_move is not None,
            "trouble": message("table.guest_newer") if newer else message("table.guest_older") if older else None,
        }

    def _make_room_for(self, peer: str) -> bool:
        people = self.table.people
        if peer in people:
            return True
        if len(people) >= MAX_PEOPLE:
            needed = {HOST, *self._contacts, *self.table.holders}
            gone = next((key for key in people if key not in needed), None)
            if gone is None:
                return False
            del people[gone]
        people[peer] = Person(self.table.version + 1)
        return True

    def _deal_with(self, peer: str, contact: _Contact, request: Request, now: float) -> None:
        person = self.table.people[peer]
        if request["id"] > person.done:
            person.done = request["id"]
            try:
                self._grant(peer, contact, request["verb"], request["position"], request["text"], now)
            except GameError as error:
                contact.refusal = request["id"], error.message

    def _grant(self, key: str, contact: _Contact, verb: RequestKind, position: int, text: str, now: float) -> None:
        table = self.table
        # Each of these is passed on to everybody, and could be repeated without end.
        if verb in ("react", "take_back", "join", "name") and not contact.chatter.take(now):
            raise GameError("table.too_often")
        if verb != "react":
            table.grant(key, verb, position, text)
        elif text in get_args(Reaction):
            table.version += 1
            shout: ReactionEvent = {"id": table.version, "name": table.name_of(key), "reaction": cast("Reaction", text)}
            self._shouts = [*self._shouts, (now, shout)][-_SHOUTS_KEPT:]

    def _route(self, key: str) -> Route:
        return "direct" if key == HOST else self._contacts[key].route if key in self._contacts else "away"

    def _lobby(self) -> Lobby:
        table = self.table
        return {
            "places": [
                {
                    "taken": holder is not None,
                    "bot": holder if isinstance(holder, int) else None,
                    "route": self._route(holder) if isinstance(holder, str) else None,
                    "host": holder == HOST,
                }
                for holder in table.holders
            ],
            "watchers": [
                {"id": person.id, "name": person.name, "route": self._route(key), "host": key == HOST}
                for key, person in table.people.items()
                if key not in table.holders and self._route(key) != "away"
            ],
            "take_back": table.take_back,
            "rematch": table.rematch,
            "shouts": [shout for _, shout in self._shouts],
            "two_sided": table.game.two_sided,
        }

    def _update(self, peer: str, contact: _Contact) -> Update:
        """The only place where anything about the game leaves the host."""
        table, game = self.table, self.table.game
        seat, person = table.seat_of(peer), table.people[peer]
        head = "" if game.has_secrets else head_of(game)
        count, digest = contact.has or (0, None)
        in_step = 0 <= count <= game.number and digest == digest_of(head, table.lines[:count])
        base = count if in_step else 0
        return {
            "protocol": PROTOCOL,
            "version": table.version,
            "position": table.position,
            "round": table.round,
            "head": None if in_step else head,
            "base": base,
            "lines": table.lines[base:],
            "digest": digest_of(head, table.lines),
            "view": game.view(seat) if game.has_secrets else None,
            "lobby": self._lobby(),
            "seat": seat,
            "tenure": person.tenure,
            "joined": person.joined,
            "can_take_back": table.take_back_target(seat) is not None,
            "done": person.done,
            "refused": contact.refusal[0],
            "refusal": contact.refusal[1],
        }
