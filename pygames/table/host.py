"""The host: it runs the table, and keeps each guest told of what that guest may see."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import cast, get_args

from pygames.core.errors import GameError, OptionError
from pygames.core.game_view import game_view
from pygames.core.schema import fits, parse_json
from pygames.core.texts import Message, message
from pygames.table.lobby import lobby_of
from pygames.table.pacing import RetryTimer, TokenBucket
from pygames.table.protocol import (
    MAX_GUEST_MESSAGE,
    MAX_PEOPLE,
    MAX_REQUESTS,
    PROTOCOL,
    Envelope,
    GuestMessage,
    Lobby,
    NoRoom,
    Reaction,
    ReactionEvent,
    Request,
    RequestKind,
    Route,
    Update,
    digest_of,
    head_of,
    to_json,
)
from pygames.table.table import HOST, Person, Table
from pygames.table.timekeeper import Timekeeper
from pygames.table.view import TableView

_REACTION_SECONDS = 6.0
_REACTIONS_KEPT = 4
# A guest who has just been reached says what it has within this time, which saves sending it everything.
_LISTEN_FIRST = 1.0


@dataclass
class _GuestState:
    """What the host knows of a guest only while both are running."""

    route: Route
    rate_limit: TokenBucket = field(default_factory=lambda: TokenBucket(burst=60, rate=30))
    chat_limit: TokenBucket = field(default_factory=lambda: TokenBucket(burst=5, rate=0.25))
    retry: RetryTimer = field(default_factory=RetryTimer)
    protocol: int = PROTOCOL
    has: tuple[int, int] | None = None
    sent: int = 0
    refusal: tuple[int, Message | None] = (0, None)


class Host:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._guests: dict[str, _GuestState] = {}
        self._queued: dict[str, _GuestState] = {}
        self._own = _GuestState("direct")
        self._reactions: list[tuple[float, ReactionEvent]] = []
        self._left: set[str] = set()
        self._timekeeper = Timekeeper(table)
        self._news: Message | None = None

    def reach(self, peer: str, route: Route, now: float) -> None:
        """The network says how this peer can be reached from now on."""
        queued = self._queued.pop(peer, None)
        if route == "away":
            if self._guests.pop(peer, None):
                self.table.version += 1
        elif peer != HOST and self._make_room_for(peer):
            guest = self._guests.setdefault(peer, _GuestState(route))
            self.table.version += 1
            guest.route, guest.sent = route, self.table.version
            guest.retry.by(now + _LISTEN_FIRST)
        elif peer != HOST:
            self._queued[peer] = queued = queued or _GuestState(route)
            queued.route = route
            queued.retry.by(now)

    def receive(self, peer: str, text: str, now: float) -> None:
        if (queued := self._queued.get(peer)) and queued.chat_limit.take(now):
            self.reach(peer, queued.route, now)
        guest = self._guests.get(peer)
        if not guest or not guest.rate_limit.take(now):
            return
        received = parse_json(text, MAX_GUEST_MESSAGE)
        if not fits(received, Envelope):
            return
        if received["protocol"] != PROTOCOL:
            guest.protocol = received["protocol"]
            guest.retry.by(now)
        elif fits(received, GuestMessage) and len(received["requests"]) <= MAX_REQUESTS:
            guest.protocol, guest.has = PROTOCOL, (received["count"], received["digest"])
            self._timekeeper.reached(peer, guest.route)
            self._timekeeper.settle(now)
            for request in received["requests"]:
                self._handle(peer, guest, request, now)
            self._note_leaving(peer, received.get("leaving", False))
            if received["asking"] or received["requests"]:
                guest.retry.by(now)
            elif received["version"] == self.table.version == guest.sent:
                guest.retry.cancel()

    def ask(self, verb: RequestKind, text: str, now: float, position: int | None = None) -> None:
        """A request of the person at the host's own device. Raises GameError."""
        position = self.table.position if position is None else position
        self._perform(HOST, self._own, {"id": 0, "verb": verb, "position": position, "text": text}, now)

    def interrupt(self, now: float) -> None:
        """This device has slept or lost its network. A guest's time runs again once that guest is heard from."""
        if self.table.clock:
            self._timekeeper.interrupt()
            self._timekeeper.settle(now)
            self.table.version += 1

    def news(self) -> Message | None:
        news, self._news = self._news, None
        return news

    def give_to_watcher(self, seat: int, watcher: int) -> None:
        key = next((key for key, person in self.table.people.items() if person.id == watcher), None)
        if key is None:
            raise OptionError("table.gone")
        self.table.give(seat, key)

    def flush(self, now: float) -> list[tuple[str, str]]:
        """The messages to send now, each with its recipient."""
        self._run_out(now, wait_for_move=True)
        self._timekeeper.settle(now)
        self._reactions = [(time, reaction) for time, reaction in self._reactions if now < time + _REACTION_SECONDS]
        no_room: NoRoom = {"protocol": PROTOCOL, "no_room": True}
        messages = [(peer, to_json(no_room)) for peer, each in self._queued.items() if each.retry.is_due(now)]
        for queued in self._queued.values():
            queued.retry.cancel()
        for peer, guest in self._guests.items():
            if guest.protocol != PROTOCOL:
                if guest.retry.is_due(now):
                    messages.append((peer, to_json({"protocol": PROTOCOL})))
                guest.retry.cancel()
                continue
            if guest.sent != self.table.version:
                guest.retry.by(now)
            if guest.retry.is_due(now):
                messages.append((peer, to_json(self._update(peer, guest, now))))
                guest.sent = self.table.version
                guest.retry.again(now, guest.route)
        return messages

    def due(self, now: float) -> float | None:
        """When `flush` has to be called again, if nothing happens before."""
        times = [self._timekeeper.due(now), *(guest.retry.due for guest in self._guests.values())]
        return min((time for time in times if time is not None), default=None)

    def view(self, at: int | None = None) -> TableView:
        table = self.table
        seat = None if table.host_seats and table.game.has_secrets else table.seat_of(HOST)
        can_move = table.full and seat is not None and seat == table.game.to_move
        protocols = [guest.protocol for guest in self._guests.values()]
        newer, older = max(protocols, default=PROTOCOL) > PROTOCOL, min(protocols, default=PROTOCOL) < PROTOCOL
        return {
            "game": game_view(table.game, seat, can_move=can_move, at=at),
            "lobby": self._lobby(),
            "me": seat,
            "can_look": True,
            "can_hint": False,
            "can_review": table.game.over,
            "resigner": None if table.game.over else seat,
            "two_sided": table.game.two_sided,
            "clock": table.match.clock_view(),
            "result_seat": None if seat is None or table.is_newcomer(seat) else seat,
            "host_seats": list(table.host_seats),
            "unsent": None,
            "hosting": True,
            "own_turn": can_move,
            "position": table.position,
            "round": table.round,
            "joined": True,
            "connected": True,
            "busy": False,
            "hidden": table.game.has_secrets,
            "checked": False,
            "can_take_back": self._can_take_back(seat),
            "bot_to_move": table.bot_to_move is not None,
            "trouble": message("table.guest_newer") if newer else message("table.guest_older") if older else None,
        }

    def _make_room_for(self, peer: str) -> bool:
        people = self.table.people
        if peer in people:
            return True
        if len(people) >= MAX_PEOPLE:
            needed = {HOST, *self._guests, *self.table.holders}
            gone = next((key for key in people if key not in needed), None)
            if gone is None:
                return False
            del people[gone]
            self._left.discard(gone)
        people[peer] = Person(self.table.version + 1)
        return True

    def _handle(self, peer: str, guest: _GuestState, request: Request, now: float) -> None:
        person = self.table.people[peer]
        if request["id"] > person.done:
            person.done = request["id"]
            try:
                self._perform(peer, guest, request, now)
            except GameError as error:
                guest.refusal = request["id"], error.message

    def _perform(self, key: str, guest: _GuestState, request: Request, now: float) -> None:
        table, verb, text = self.table, request["verb"], request["text"]
        # Each of these is passed on to everybody, and could be repeated without end.
        if verb in ("react", "take_back", "join", "name", "rematch") and not guest.chat_limit.take(now):
            raise GameError("table.too_often")
        if verb == "move" and request["position"] == table.position:
            self._move(key, request, now)
        elif verb != "react":
            table.perform(key, verb, request["position"], text, request.get("seat"))
        elif text in get_args(Reaction):
            table.version += 1
            reaction: ReactionEvent = {
                "id": table.version,
                "name": table.name_of(key),
                "reaction": cast("Reaction", text),
            }
            self._reactions = [*self._reactions, (now, reaction)][-_REACTIONS_KEPT:]

    def _move(self, key: str, request: Request, now: float) -> None:
        """Only a move that is made gets the network's delay back, and one that comes too late is not made."""
        table, clock = self.table, self.table.clock
        if key != HOST and "thought" in request:
            self._timekeeper.credit(key, request["thought"], now)
        if key == table.match.mover and self._run_out(now, wait_for_move=False):
            return
        try:
            table.perform(key, "move", request["position"], request["text"])
        except GameError:
            table.clock = clock
            raise
        self._timekeeper.settle(now)

    def _run_out(self, now: float, *, wait_for_move: bool) -> bool:
        own = self.table.seat_of(HOST)
        seat = self._timekeeper.run_out(now, wait_for_move=wait_for_move)
        if seat is not None and seat == own and not self.table.game.over:
            self._news = message("table.timed_out")
        return seat is not None

    def _note_leaving(self, key: str, leaving: bool) -> None:
        if leaving and key not in self._left:
            self._left.add(key)
            self.table.stop_waiting_for(key)
        elif not leaving and key in self._left:
            self._left.remove(key)
            self.table.version += 1

    def _can_take_back(self, seat: int | None) -> bool:
        return self._left.isdisjoint(self.table.holders) and self.table.take_back_target(seat) is not None

    def _route(self, key: str) -> Route:
        return "direct" if key == HOST else self._guests[key].route if key in self._guests else "away"

    def _lobby(self) -> Lobby:
        return lobby_of(self.table, self._route, self._left, [reaction for _, reaction in self._reactions])

    def _update(self, peer: str, guest: _GuestState, now: float) -> Update:
        """The only place where anything about the game leaves the host."""
        table, game = self.table, self.table.game
        seat, person = table.seat_of(peer), table.people[peer]
        head = "" if game.has_secrets else head_of(game)
        count, digest = guest.has or (0, None)
        in_step = 0 <= count <= game.number and digest == digest_of(head, table.lines[:count])
        base = count if in_step else 0
        update: Update = {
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
            "can_take_back": self._can_take_back(seat),
            "done": person.done,
            "refused": guest.refusal[0],
            "refusal": guest.refusal[1],
        }
        if game.has_secrets:
            update["start"] = game.at(0).view(None)
        if table.clock and (clock := replace(table.match, clock=table.clock.counted(now)).clock_view()):
            update["clock"] = {"left": clock["left"], "running": clock["running"], "warning": clock["warning"]}
        return update
