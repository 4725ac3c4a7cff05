"""This browser at an online table, as its host or as a guest."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal, NotRequired, TypedDict

from pygames.core.errors import GameError, IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import Summary
from pygames.core.texts import Message
from pygames.session.idling import Idling, can_idle
from pygames.session.match import Seat
from pygames.session.session import Session, Stored
from pygames.table.guest import Guest
from pygames.table.host import Host
from pygames.table.persistence import Membership, write_membership
from pygames.table.protocol import RequestKind, Route
from pygames.table.view import TableView


class PlayerRequest(TypedDict):
    kind: RequestKind
    position: NotRequired[int]
    text: NotRequired[str]
    seat: NotRequired[int]


class BotMove(TypedDict):
    kind: Literal["bot_move"]
    position: int
    text: str


class GiveSeat(TypedDict):
    """To a bot of that level or to a watcher. With neither, the seat becomes free."""

    kind: Literal["give"]
    seat: int
    bot: NotRequired[int]
    watcher: NotRequired[int]


class ChooseSeat(TypedDict):
    kind: Literal["choose"]
    seat: int


class Absence(TypedDict):
    """The player leaves the table, or the device has slept or lost its network."""

    kind: Literal["leave", "interrupted"]


class RouteChanged(TypedDict):
    kind: Literal["reach"]
    peer: str
    route: Route


class Received(TypedDict):
    kind: Literal["receive"]
    peer: str
    text: str


class IdleRequest(TypedDict):
    kind: Literal["idle", "stop_idle"]


TableAction = PlayerRequest | IdleRequest | BotMove | GiveSeat | ChooseSeat | Absence | RouteChanged | Received


class TableSession(Session):
    def __init__(self, membership: Membership) -> None:
        super().__init__()
        self.membership, self.peer = membership, membership.peer
        self._idling: Idling | None = None
        self._idled_at: int | None = None
        """The position in which the idle move was last asked for. If the host refuses it, it is not asked for again."""
        self._new_choice: Message | None = None

    @property
    def game(self) -> Game | None:
        return self.peer.table.game if isinstance(self.peer, Host) else self.peer.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        view = self.view()
        places = view["lobby"]["places"] if view["lobby"] else []
        own = view["host_seats"] if view["me"] is None else [view["result_seat"]]
        return tuple("person" if seat in own else place["bot"] or "away" for seat, place in enumerate(places))

    def own_seats(self) -> list[int]:
        me = self.view()["me"]
        return [] if me is None else [me]

    def view(self) -> TableView:
        view = self.peer.view(self.at)
        places = view["lobby"]["places"] if view["lobby"] else []
        is_on = self.at is None and view["connected"] and all(place["taken"] for place in places)
        if self._idling:
            view["idle"], view["new_choice"] = not self._new_choice, self._new_choice
        elif is_on and view["game"] and can_idle(view["game"]["view"]):
            view["idle"] = False
        return view

    def bot_to_move(self) -> int | None:
        return self.peer.table.bot_to_move if isinstance(self.peer, Host) else None

    def perform(self, action: TableAction, now: float) -> None:
        peer = self.peer
        if action["kind"] == "reach":
            peer.reach(action["peer"], action["route"], now)
        elif action["kind"] == "receive":
            peer.receive(action["peer"], action["text"], now)
        elif action["kind"] == "leave" or action["kind"] == "interrupted":
            if action["kind"] == "leave" and isinstance(peer, Guest):
                peer.leave(now)
            else:
                peer.interrupt(now)
        elif action["kind"] == "idle" or action["kind"] == "stop_idle":
            game = peer.view()["game"] if action["kind"] == "idle" else None
            self._idling, self._idled_at = Idling.begin(game["view"]) if game else None, None
        elif action["kind"] == "choose":
            self._host.table.choose_host_seat(action["seat"])
        elif action["kind"] == "bot_move":
            self._host.table.bot_moves(action["position"], action["text"])
        elif action["kind"] == "give":
            if "watcher" in action:
                self._host.give_to_watcher(action["seat"], action["watcher"])
            else:
                self._host.table.give(action["seat"], action.get("bot"))
        elif action["kind"] == "resign" and "seat" in action and action["seat"] != self.view()["me"]:
            raise IllegalMove("table.not_your_seat")
        else:
            peer.ask(action["kind"], action.get("text", ""), now, action.get("position"))
            if action["kind"] == "move":
                self._idling = None

    def flush(self, now: float) -> list[tuple[str, str]]:
        if self._idling:
            self._make_idle_move(self._idling, now)
        return self.peer.flush(now)

    def due(self, now: float) -> float | None:
        return self.peer.due(now)

    def news(self) -> Message | None:
        return self.peer.news()

    def stored(self, now: float) -> Stored:
        return {"text": write_membership(self.membership, now), "summary": self._summary(), "preview": None}

    @property
    def _host(self) -> Host:
        assert isinstance(self.peer, Host)
        return self.peer

    def _make_idle_move(self, idling: Idling, now: float) -> None:
        view = self.peer.view()
        game = view["game"]
        # A move would cancel a take-back that somebody has asked for.
        taking_back = view["lobby"] and view["lobby"]["take_back"]
        refused = game and game["entry"] and view["position"] == self._idled_at
        if not game or taking_back or refused or idling.is_interrupted(game["view"], game["moves"]):
            self._idling = None
            return
        self._new_choice = idling.new_choice(game["view"])
        if game["entry"] and not self._new_choice:
            self._idled_at = view["position"]
            with suppress(GameError):
                self.peer.ask("move", idling.idle.move, now, view["position"])
            self._make_idle_move(idling, now)

    def _summary(self) -> Summary | None:
        """From the last view, since a guest may not have the game itself."""
        game = self.shown["game"] if self.shown else None
        if not game:
            return None
        view, moves = game["view"], len(game["moves"])
        return {
            "game": view["game"],
            "players": view["players"],
            "status": game["status"],
            "moves": moves,
            "over": game["over"],
        }
