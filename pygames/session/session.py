"""An open game. Each action of the player is one call to it, and the reply holds all that the screen needs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

from pygames.core.errors import GameError, IllegalMove
from pygames.core.events import read_forfeit
from pygames.core.game import Game, View
from pygames.core.game_view import GameView, Summary
from pygames.core.log import common_start
from pygames.core.reading import plain
from pygames.core.texts import Message
from pygames.session.clock import ClockView
from pygames.session.match import Seat
from pygames.session.sharing import Recipient

_BY_MOVE: tuple[Literal["moves", "movers", "log"], ...] = ("moves", "movers", "log")


class Action(TypedDict):
    kind: str
    """Every session knows `move`, `look` and `tick`, and most `resign` and `bot_move`. Each has more of its own."""
    position: NotRequired[int]
    """The one that the player was looking at."""
    text: NotRequired[str]
    seat: NotRequired[int]


class Look(Action):
    at: int | None
    """Show the position after so many moves from now on, or with None the latest."""


class SessionView(TypedDict):
    """What the game screen needs of any session. A kind of session adds its own keys in a subclass."""

    game: GameView | None
    """None until there is something to show."""
    position: int
    """Changes whenever the game does, and never comes back."""
    me: int | None
    """The seat of the one player at this device, if there is just one."""
    result_seat: int | None
    """The same, unless that player came to the seat only after the end."""
    bot_to_move: bool
    """Whether this device has a bot's move to find."""
    can_look: bool
    can_hint: bool
    can_review: bool
    rated: NotRequired[bool]
    """Whether a rating is at stake. A hint then has to wait for the action `unrate`."""
    hidden: bool
    """Whether the game still has secrets."""
    resigner: int | None
    """The seat for which resigning would speak."""
    two_sided: bool
    """If not, whoever resigns leaves the seat to a bot."""
    clock: ClockView | None
    idle: NotRequired[bool | None]
    """Whether the idle move is being made for the player, from the action `idle` until `stop_idle` or until it ends by
    itself. None or absent while it cannot be."""
    new_choice: NotRequired[Message | None]
    """What has opened to the player, if that has ended it."""
    others_idle: NotRequired[bool]
    """Whether other people at this device have asked for the idle move. `stop_idle` stops it for them too."""


class Stored(TypedDict):
    text: str
    summary: Summary | None
    preview: View | None
    """A position that anybody may see, to draw after a reload before Python is up."""


class Reply(TypedDict):
    view: SessionView | None
    """None if it has not changed. Its game lists only the moves after the first `kept`, which the page has."""
    kept: int
    stored: Stored | None
    """To be stored before any of the messages is sent. None if it has not changed."""
    messages: list[tuple[str, str]]
    """Each with its recipient."""
    due: float | None
    """When to `tick`."""
    news: Message | None


class Session(ABC):
    def __init__(self) -> None:
        self.at: int | None = None
        self.shown: SessionView | None = None
        """The last view that the page was given."""
        self._stored: str | None = None

    @property
    @abstractmethod
    def game(self) -> Game | None:
        """None while this device is not allowed to know all of it."""

    @property
    @abstractmethod
    def seats(self) -> tuple[Seat, ...]: ...

    @abstractmethod
    def view(self) -> SessionView: ...

    @abstractmethod
    def perform(self, action: Any, now: float) -> None:
        """Raises GameError, and then has changed nothing."""

    def bot_to_move(self) -> int | None:
        """The level of the bot whose move this device has to find."""
        return None

    def own_seats(self) -> list[int]:
        """The seats of the people at this device, with that of whoever has it in hand first."""
        return [seat for seat, who in enumerate(self.seats) if who == "person"]

    def recipients(self) -> list[Recipient]:
        """Whom a link to this game can be for, the likeliest first."""
        return ["watch"]

    def flush(self, now: float) -> list[tuple[str, str]]:
        """Let the time pass, and give the messages to send."""
        return []

    def due(self, now: float) -> float | None:
        return None

    def news(self) -> Message | None:
        return None

    def stored(self, now: float) -> Stored | None:
        return None

    def whole_game(self) -> Game:
        if not self.game:
            raise GameError("table.no_record")
        return self.game

    def act(self, action: Mapping[str, Any], now: float) -> Reply:
        if action["kind"] == "move" and (forfeit := read_forfeit(plain(action["text"]))):
            action = {**action, **_typed_resignation(plain(action["text"]), *forfeit)}
        if action["kind"] == "look":
            self.at = action["at"]
        elif action["kind"] != "tick":
            self.perform(action, now)
            if action["kind"] in ("move", "resign"):
                self.at = None
        return self.reply(now)

    def reply(self, now: float) -> Reply:
        messages, view, old = self.flush(now), self.view(), self.shown
        before, game = old["game"] if old else None, view["game"]
        if self.at is not None and game and before and (self.at >= len(game["moves"]) or game["over"] > before["over"]):
            self.at = None
            view = self.view()
            game = view["game"]
        self.shown = view
        if (stored := self.stored(now)) and stored["text"] != self._stored:
            self._stored = stored["text"]
        else:
            stored = None
        kept, change = 0, view.copy()
        if before and game:
            kept = min(common_start(before[key], game[key]) for key in _BY_MOVE)
            moves, movers, log = game["moves"][kept:], game["movers"][kept:], game["log"][kept:]
            change["game"] = {**game, "moves": moves, "movers": movers, "log": log}
        return {
            "view": None if view == old else change,
            "kept": kept,
            "stored": stored,
            "messages": messages,
            "due": self.due(now),
            "news": self.news(),
        }


def _typed_resignation(text: str, kind: str, seat: int | None) -> Action:
    if kind != "resign" or (seat is None and text != "resign"):
        raise IllegalMove("session.no_move")
    return {"kind": "resign", "text": ""} if seat is None else {"kind": "resign", "text": "", "seat": seat}
