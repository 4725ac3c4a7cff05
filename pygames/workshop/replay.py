"""A game that is only watched: one between bots as it goes on, or afterwards."""

from __future__ import annotations

from typing import Literal, TypedDict

from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import game_view
from pygames.session.match import Seat
from pygames.session.session import Session, SessionView


class ReplayAction(TypedDict):
    kind: Literal["extend"]
    start: int
    """How many moves come before these. Those that the game already has are passed over."""
    moves: list[str]


class ReplaySession(Session):
    def __init__(self, game: Game, seat: int | None) -> None:
        super().__init__()
        self._game, self._seat = game, seat

    @property
    def game(self) -> Game:
        return self._game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple("away" for _ in self.game.players)

    def perform(self, action: ReplayAction, now: float) -> None:
        if action["kind"] != "extend":
            raise IllegalMove("session.no_move")
        game = self.game
        for move in action["moves"][game.number - action["start"] :]:
            game = game.play(move)
        self._game = game

    def view(self) -> SessionView:
        return {
            "game": game_view(self.game, self._seat, can_move=False, at=self.at),
            "position": self.game.number,
            "me": None,
            "result_seat": None,
            "bot_to_move": False,
            "can_look": True,
            "can_hint": False,
            "can_review": False,
            "hidden": self.game.has_secrets,
            "resigner": None,
            "two_sided": self.game.two_sided,
            "clock": None,
        }
