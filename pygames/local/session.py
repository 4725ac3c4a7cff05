"""A game on this device: people who pass it round, bots, and friends who play by link."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, NotRequired, TypedDict

from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import game_view, position_view, summary_of
from pygames.core.texts import Message, message
from pygames.local import turns
from pygames.local.results import Result, is_rated, result_of, unrated
from pygames.local.save import Occupant, Save, write_save
from pygames.session.clock import STORE_SECONDS
from pygames.session.idling import Idling, can_idle
from pygames.session.match import Seat
from pygames.session.session import Session, SessionView, Stored
from pygames.session.sharing import Recipient, recipients_of


class LocalAction(TypedDict):
    kind: Literal[
        "move", "bot_move", "resign", "undo", "redo", "seat", "keep_only", "show_hand", "unrate", "idle", "stop_idle"
    ]
    position: NotRequired[int]
    text: NotRequired[str]
    seat: NotRequired[int]
    who: NotRequired[Occupant]


class LocalView(SessionView):
    seats: list[Occupant]
    bot_seat: int | None
    """The seat of the bot that is to move, whichever position is on show."""
    pass_to: int | None
    """The seat whose hand stays hidden until its person has the device."""
    can_undo: bool
    can_redo: bool
    waiting_for: int | None
    """The seat to move, if it is played elsewhere."""
    link_due: bool
    """Whether those who play by link are waiting for one."""
    result: Result | None
    """How a finished game counts against the bots."""


class LocalSession(Session):
    def __init__(self, save: Save, arrived: Save | None = None) -> None:
        super().__init__()
        self.arrived = arrived or save
        """The game as it came, before it was fitted in among the saved ones."""
        self.save, self.position = save, 0
        self.holder: int | None = None
        self._news: Message | None = None
        self._idling: dict[int | None, Idling] = {}

    @property
    def game(self) -> Game:
        return self.save.game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.save.seats

    def bot_to_move(self) -> int | None:
        return self.save.bot_to_move

    def own_seats(self) -> list[int]:
        shown = turns.viewer(self.save, self.holder)
        return sorted(self.save.people, key=lambda seat: (seat != shown, seat != self.game.to_move))

    def recipients(self) -> list[Recipient]:
        return recipients_of(self.game, self.seats, turns.viewer(self.save, self.holder))

    def perform(self, action: LocalAction, now: float) -> None:
        if self._forfeit_on_time(now):
            return  # the action came too late
        save, holder = self.save, self.holder
        match action["kind"]:
            case "move":
                self._change(turns.play(save, holder, action["text"]))
                self._idling.pop(save.game.to_move, None)
            case "bot_move" if save.bot_to_move and action["position"] == self.position:
                self._change(turns.play_for_bot(save, action["text"]))
            case "resign":
                self._change(turns.resign(save, action.get("seat", turns.resigner(save, holder))))
            case "undo" | "redo":
                step = turns.undo if action["kind"] == "undo" else turns.redo
                self._change(step(unrated(save).timed(now, paused=True)))
                self.at = None
            case "seat":
                seated = save.with_seat(action["seat"], action["who"])
                self._change(unrated(seated) if save.game.number and seated.occupants != save.occupants else seated)
            case "unrate":
                self.save = unrated(save)
            case "keep_only":
                self._change(turns.keep_only(save, action["seat"]))
                self.holder = None
            case "show_hand" if action["seat"] == turns.pass_to(save, holder):
                self.holder, self.at = action["seat"], None
            case "idle" if not save.away:
                seat = turns.viewer(save, holder)
                self._idling[seat], self.at = Idling.begin(self.game.view(seat)), None
            case "stop_idle":
                self._idling = {}  # for everybody here: the others get the device only when theirs has ended
            case _:
                raise IllegalMove("session.stale")
        if action["kind"] in ("undo", "redo", "seat", "keep_only"):
            self._idling = {}

    def flush(self, now: float) -> list[tuple[str, str]]:
        self._forfeit_on_time(now)
        self._make_idle_moves(now)
        is_hidden = turns.pass_to(self.save, self.holder) is not None
        if is_hidden:
            self.holder = None  # the device may now be in anybody's hands
        self.save = self.save.timed(now, paused=is_hidden or bool(self.save.away))
        return []

    def due(self, now: float) -> float | None:
        deadline = self.save.clock.deadline if self.save.clock else None
        return None if deadline is None else min(deadline, now + STORE_SECONDS)

    def news(self) -> Message | None:
        news, self._news = self._news, None
        return news

    def stored(self, now: float) -> Stored:
        preview = position_view(self.game, turns.viewer(self.save, None), self.game.number)
        return {"text": write_save(self.save, now), "summary": summary_of(self.game), "preview": preview}

    def view(self) -> LocalView:
        save, game, holder = self.save, self.game, self.holder
        me = save.people[0] if len(save.people) == 1 else None
        can_move = turns.can_move(save, holder)
        seat = turns.viewer(save, holder)
        shown = game_view(game, seat, can_move=can_move, at=self.at, alone=me is not None)
        idling = self._idling.get(seat)
        new_choice = idling.new_choice(game.view(seat)) if idling else None
        offers_idle = idling or (self.at is None and not save.away and can_idle(shown["view"]))
        return {
            "game": shown,
            "position": self.position,
            "me": me,
            "result_seat": me,
            "bot_to_move": save.bot_to_move is not None,
            "can_look": True,
            "can_hint": not save.away,
            "can_review": game.over,
            "rated": is_rated(save) and not game.over,
            "hidden": game.has_secrets,
            "resigner": turns.resigner(save, holder),
            "two_sided": game.two_sided,
            "clock": None if save.away else save.clock_view(),
            "idle": bool(idling and not new_choice) if offers_idle else None,
            "new_choice": new_choice,
            "others_idle": any(other != seat for other in self._idling),
            "seats": save.occupants,
            "bot_seat": game.to_move if save.bot_to_move else None,
            "pass_to": turns.pass_to(save, holder),
            "can_undo": turns.undo_target(save) is not None,
            "can_redo": bool(save.redo),
            "waiting_for": game.to_move if save.mover == "away" else None,
            "link_due": bool(save.away) and (save.ended_here or (save.mover == "away" and not save.only_watched)),
            "result": result_of(save),
        }

    def _change(self, save: Save) -> None:
        ended_here = save.game.over and (save.ended_here or (not self.game.over and bool(save.away)))
        self.save = replace(save, ended_here=ended_here)
        self.position += 1

    def _make_idle_moves(self, now: float) -> None:
        while True:
            game = self.game
            self._idling = {
                seat: idling
                for seat, idling in self._idling.items()
                if seat in self.save.people and not idling.is_interrupted(game.view(seat), game.moves)
            }
            idling = self._idling.get(game.to_move)
            if not idling or idling.new_choice(game.view(game.to_move)):
                return
            self._change(replace(self.save.timed(now).play(idling.idle.move), redo=()))

    def _forfeit_on_time(self, now: float) -> bool:
        seat = self.save.out_of_time(now)
        if seat is None:
            return False
        self._change(replace(self.save.timed(now, paused=True).forfeit("timeout", seat), redo=()))
        self._news = None if self.game.over else message("session.bot_took_over", seat=seat)
        return True
