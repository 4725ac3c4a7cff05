"""A guest: it asks the host for things until they are done, and believes only what it can check."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from pygames.core.errors import GameError, IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import GameView, game_view, turn_of
from pygames.core.log import log_of
from pygames.core.rules import AnyRules
from pygames.core.schema import fits, parse_json
from pygames.core.setup import MAX_NAME, one_line
from pygames.core.texts import Message, excerpt, message, say
from pygames.search.bot import LEVELS
from pygames.session.clock import ClockView, stopped
from pygames.table.pacing import RetryTimer, TokenBucket
from pygames.table.protocol import (
    MAX_PEOPLE,
    MAX_REQUESTS,
    MAX_TEXT,
    MAX_UPDATE,
    PROTOCOL,
    Envelope,
    GuestMessage,
    NoRoom,
    Request,
    RequestKind,
    Route,
    Update,
    digest_of,
    to_json,
)
from pygames.table.verify import Consent, Replica, apply_update
from pygames.table.view import TableView

_ASK_AGAIN_AFTER = 0.7
_HOST_AWAY_AFTER = 10.0
"""Of waiting for the answer to a request. An idle line through the relays takes longer to notice."""
_TIMEOUT_TOLD_AFTER = 5.0
_LONGEST_TIME = 1e10
_ALWAYS_ALLOWED = ("react", "name")


class Guest:
    def __init__(self, rules: AnyRules, host: str) -> None:
        self.rules, self.host = rules, host
        self.old_seat: int | None = None
        """The one that this browser had at the table which this one continues."""
        self.pressed_join = False
        """Joining shows the host this device's address, so the host's word for it is not enough."""
        self.replica, self.consent = Replica(), Consent()
        self.latest: Update | None = None
        self.requests: list[Request] = []
        self.asked = 0
        self._route: Route = "away"
        self._connected = False
        self._behind = True
        self._leaving = False
        self._asked_at: float | None = None
        self._clock: ClockView | None = None
        self._clock_is_stale = False
        self._position_since: float | None = None
        self._trouble: Message | None = None
        self._news: Message | None = None
        self._rate_limit = TokenBucket(burst=200, rate=100)
        self._retry = RetryTimer()

    def restore(self, latest: Update) -> None:
        """The last update before a reload, which is shown until the host answers."""
        self.latest = {**latest, "lobby": {**latest["lobby"], "shouts": []}}
        self._clock = {**latest["clock"], "running": None, "since": 0.0} if "clock" in latest else None

    def reach(self, peer: str, route: Route, now: float) -> None:
        """The network says how this peer can be reached from now on."""
        if peer == self.host:
            self._route, self._behind = route, True
            self._connected &= route != "away"
            if route == "away":
                self._stop_clock(now)
            self._retry.by(now)

    def receive(self, peer: str, text: str, now: float) -> None:
        if peer != self.host or not self._rate_limit.take(now):
            return
        update = parse_json(text, MAX_UPDATE)
        if not fits(update, Envelope):
            return
        if update["protocol"] != PROTOCOL:
            newer = update["protocol"] > PROTOCOL
            self._trouble = message("table.update_page") if newer else message("table.host_older")
        elif fits(update, NoRoom):
            self._trouble = message("table.no_room", n=MAX_PEOPLE)
        elif fits(update, Update) and _is_valid(update) and _order(update) >= _order(self.latest):
            self._apply(update, now)

    def ask(self, verb: RequestKind, text: str, now: float, position: int | None = None) -> None:
        """A request of the person at this device. Raises GameError for what need not travel to be refused."""
        if verb in ("join", "name"):
            text = one_line("player", text, MAX_NAME)
        if len(text) > MAX_TEXT:
            raise GameError("core.not_a_move", text=excerpt(text))
        if any((each["verb"], each["text"]) == (verb, text) for each in self.requests[-1:]) and verb != "react":
            return  # it is on its way already
        if len(self.requests) >= MAX_REQUESTS or (self._busy and verb not in _ALWAYS_ALLOWED):
            raise GameError("table.too_often")
        latest = self.latest["position"] if self.latest else 0
        if verb not in ("join", *_ALWAYS_ALLOWED):
            if position not in (None, latest) and verb != "resign":
                raise IllegalMove("session.stale")
            self.consent = self._consent_to(verb, text)
        self.asked += 1
        request: Request = {"id": self.asked, "verb": verb, "position": latest, "text": text}
        self.pressed_join |= verb == "join"
        if verb == "join" and self.old_seat is not None:
            request["seat"], self.old_seat = self.old_seat, None
        if verb == "move" and self._clock and self._position_since is not None:
            request["thought"] = round(now - self._position_since, 3)
            self._stop_clock(now)
        self.requests.append(request)
        self._asked_at = now if self._asked_at is None else self._asked_at
        self._retry.by(now)

    def interrupt(self, now: float) -> None:
        """The times on show may be wrong, as after this device has slept, so the host is asked for them."""
        self._behind = self._clock_is_stale = True
        self._asked_at = now if self._asked_at is None else self._asked_at
        self._retry.by(now)

    def leave(self, now: float) -> None:
        """The seat stays this browser's, but the others need not wait."""
        self._leaving = True
        self._retry.by(now)

    def flush(self, now: float) -> list[tuple[str, str]]:
        """The messages to send now, each with its recipient."""
        if self._timeout_due is not None and now >= self._timeout_due:
            self.interrupt(now)
        if self._asked_at is not None and now >= self._asked_at + _HOST_AWAY_AFTER:
            self._connected = False
            self._stop_clock(now)
        if self._route == "away" or not self._retry.is_due(now):
            return []
        if self.requests or self._behind:
            self._retry.again(now, self._route)
        else:
            self._retry.cancel()
        outgoing: GuestMessage = {
            "protocol": PROTOCOL,
            "version": self.latest["version"] if self.latest else 0,
            "count": len(self.replica.lines),
            "digest": digest_of(self.replica.head, self.replica.lines),
            "asking": self._behind,
            "requests": self.requests,
        }
        if self._leaving:
            outgoing["leaving"] = True
        return [(self.host, to_json(outgoing))]

    def due(self, now: float) -> float | None:
        """When `flush` has to be called again, if nothing happens before."""
        times = [time for time in (self._retry.due, self._timeout_due) if time is not None]
        return None if self._route == "away" else min(times, default=None)

    def news(self) -> Message | None:
        """Why the host refused a request, or that it changed this guest's seat. Each is told once."""
        news, self._news = self._news, None
        return news

    def view(self, at: int | None = None) -> TableView:
        latest, replica = self.latest, self.replica
        over = bool(replica.game and replica.game.over)
        place = latest["lobby"]["places"][replica.seat] if latest and replica.seat is not None else None
        return {
            "game": self._game_view(at),
            "lobby": latest["lobby"] if latest else None,
            "me": replica.seat,
            "can_look": replica.game is not None,
            "can_hint": False,
            "can_review": over,
            "resigner": None if over or not latest else replica.seat,
            "two_sided": bool(latest and latest["lobby"]["two_sided"]),
            "clock": self._clock,
            "result_seat": None if place is None or "newcomer" in place else replica.seat,
            "host_seats": [],
            "unsent": self._unsent,
            "hosting": False,
            "own_turn": self._own_turn,
            "position": latest["position"] if latest else 0,
            "round": replica.round,
            "joined": self.pressed_join and (bool(latest and latest["joined"]) or self._is_joining),
            "connected": self._connected,
            "busy": self._busy,
            "hidden": self.rules.secrets is not None and replica.game is None,
            "checked": bool(replica.game and replica.shown),
            "can_take_back": bool(latest and latest["can_take_back"]),
            "bot_to_move": False,
            "trouble": self._trouble,
        }

    @property
    def game(self) -> Game | None:
        """With this guest's own move, even if the host has not confirmed it."""
        game, move = self.replica.game, self._unsent
        with suppress(GameError):  # a host may have changed the game and kept the position's number
            return game.play(move) if game and move else game
        return game

    @property
    def _unsent(self) -> str | None:
        position = self.latest["position"] if self.latest else None
        return next(
            (each["text"] for each in self.requests if (each["verb"], each["position"]) == ("move", position)), None
        )

    @property
    def _is_joining(self) -> bool:
        return any(request["verb"] == "join" for request in self.requests)

    @property
    def _timeout_due(self) -> float | None:
        """When a host who is there will have said that the running time is up."""
        clock = self._clock
        if not clock or clock["running"] is None or self._clock_is_stale:
            return None
        return clock["since"] + (clock["left"][clock["running"]] or 0) + _TIMEOUT_TOLD_AFTER

    @property
    def _busy(self) -> bool:
        return any(request["verb"] not in _ALWAYS_ALLOWED for request in self.requests)

    @property
    def _to_move(self) -> int | None:
        view = self.latest["view"] if self.latest else None
        return self.replica.game.to_move if self.replica.game else view["to_move"] if view else None

    @property
    def _own_turn(self) -> bool:
        full = self.latest is not None and all(place["taken"] for place in self.latest["lobby"]["places"])
        return full and not self._busy and self.replica.seat is not None and self.replica.seat == self._to_move

    def _apply(self, update: Update, now: float) -> None:
        old = self.replica
        head = old.head if update["head"] is None else update["head"]
        lines = [*old.lines[: update["base"]], *update["lines"]]
        if digest_of(head, lines) != update["digest"]:
            self._behind = True
            self._retry.by(now + _ASK_AGAIN_AFTER)
            return
        try:
            self.replica = apply_update(old, self.consent, self.rules, update, head, lines)
        except GameError as error:
            self._trouble = error.message
            return
        if any(request["id"] == update["refused"] for request in self.requests):
            self._news = update["refusal"]
        moved = old.seat is not None and (old.seat, old.tenure) != (self.replica.seat, self.replica.tenure)
        if moved and old.round == self.replica.round and not self.consent.resigns:
            own_time = dict(enumerate(stopped(self._clock, now)["left"])).get(old.seat or 0) if self._clock else None
            self._news = message("table.timed_out" if own_time is not None and own_time < 1 else "table.seat_changed")
        if old.seat is not None and old.round != self.replica.round and not (old.game and old.game.over):
            self._news = message("table.end_missed")
        self._follow_clock(update, now)
        self._asked_at = None
        self.latest = {**update, "head": None, "lines": []}
        self.requests = [request for request in self.requests if request["id"] > update["done"]]
        self.asked = max(self.asked, update["done"])
        if not self._busy:
            offer = update["lobby"]["take_back"]
            self.consent = Consent(back_to=self.consent.back_to if offer else None)
        self._connected, self._behind, self._trouble = self._route != "away", False, None
        if not self.requests:
            self._retry.confirm_later(now, self._route)

    def _follow_clock(self, update: Update, now: float) -> None:
        if not self.latest or update["position"] != self.latest["position"] or self._position_since is None:
            self._position_since = now
        # A repeated update may be old, and one that overtakes this guest's move does not know that it was made.
        is_news = _order(update) > _order(self.latest) or not self._connected or self._clock_is_stale
        overtook = any(each["verb"] == "move" and each["id"] > update["done"] for each in self.requests)
        if (is_news and not overtook) or not self._clock:
            self._clock = {**update["clock"], "since": now} if "clock" in update else None
            self._clock_is_stale = False

    def _stop_clock(self, now: float) -> None:
        self._clock = self._clock and stopped(self._clock, now)

    def _consent_to(self, verb: RequestKind, text: str) -> Consent:
        replica = self.replica
        if not self.latest or replica.seat is None:
            raise IllegalMove("table.watching")
        if verb == "move":
            if replica.game and replica.game.over:
                raise IllegalMove("core.over")
            if replica.seat != self._to_move:
                raise IllegalMove("table.not_your_turn")
            played = replica.game.play(text).last if replica.game else None
            if played and played.kind != "move":
                raise IllegalMove("session.no_move")
            return replace(self.consent, move=(len(replica.lines), played.text if played else text))
        if verb == "take_back":
            own = [number for number, line in enumerate(replica.lines) if line.startswith(f"{replica.seat} ")]
            return self._allow_take_back(own[-1] if own else None)
        if verb == "agree":
            offer = self.latest["lobby"]["take_back"]
            return self._allow_take_back(offer["number"] if offer else None)
        return replace(self.consent, resigns=verb == "resign")

    def _allow_take_back(self, number: int | None) -> Consent:
        """An earlier consent may still be acted on, while this one is on its way."""
        numbers = [each for each in (number, self.consent.back_to) if each is not None]
        return replace(self.consent, back_to=min(numbers, default=None))

    def _game_view(self, at: int | None) -> GameView | None:
        latest, replica = self.latest, self.replica
        can_move = self._own_turn and self._connected and not self._trouble
        if replica.game:
            # A move is shown without waiting for the host, unless it ends the game.
            ahead = game if (game := self.game) and not game.over and game.number > replica.game.number else None
            return {**game_view(ahead or replica.game, replica.seat, can_move=can_move, at=at), "unsent": bool(ahead)}
        if not latest or not (view := latest["view"]):
            return None
        parts = [line.partition(" ") for line in replica.lines]
        moves, movers = [move for _, _, move in parts], [int(seat) for seat, _, _ in parts]
        return {
            "view": view,
            "moves": moves,
            "movers": movers,
            "log": log_of(self.rules.wording, latest["start"]["board"] if "start" in latest else None, moves, movers),
            "status": turn_of(view["to_move"] or 0, own=can_move),
            "over": False,
            "winners": [],
            "entry": self.rules.entry(view["board"], []) if can_move else None,
        }


def _order(update: Update | None) -> tuple[int, int]:
    return (update["version"], update["done"]) if update else (0, 0)


def _is_valid(update: Update) -> bool:
    """What the types leave open: that seats exist, lists are short, names are names and a refusal can be said."""
    lobby, offer = update["lobby"], update["lobby"]["take_back"]
    seats = [*lobby["rematch"], *([offer["seat"], *offer["agreed"]] if offer else [])]
    seats += [update["clock"]["running"] or 0] if "clock" in update else []
    names = [*(each["name"] for each in lobby["watchers"]), *(each["name"] for each in lobby["shouts"])]
    names += [each.get("newcomer", "") for each in lobby["places"]]
    times = update["clock"]["left"] if "clock" in update else [0] * len(lobby["places"])
    try:
        return (
            update["base"] >= 0
            and max(len(seats), len(lobby["places"]), len(lobby["watchers"]), len(lobby["shouts"])) <= MAX_PEOPLE
            and all(0 <= seat < len(lobby["places"]) for seat in [*seats, update["seat"] or 0])
            and all(each["bot"] in (None, *range(1, LEVELS + 1)) for each in lobby["places"])
            and len(times) == len(lobby["places"])
            and all(0 <= (each or 0) < _LONGEST_TIME for each in times)
            and all(name == one_line("player", name, MAX_NAME) for name in names)
            and (update["refusal"] is None or len(say(update["refusal"])) < MAX_TEXT)
        )
    except (GameError, LookupError, OSError, ValueError):
        return False
