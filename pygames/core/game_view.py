"""All that the page needs to show a game, whether it is played on this device or online."""

from __future__ import annotations

from typing import TypedDict

from pygames.core.game import Game, View
from pygames.core.rules import Entry
from pygames.core.texts import Message, message


class GameView(TypedDict):
    view: View
    """The position on show, which is an earlier one while the player steps through the history."""
    moves: list[str]
    """The whole game so far."""
    movers: list[int]
    """The seat that made each of those moves."""
    status: Message
    """Who is to move now, or the result."""
    over: bool
    entry: Entry | None
    """How a move can begin; None while this device cannot move."""


class Summary(TypedDict):
    """A game's line in a list. It is stored beside the game, so that the list needs no Python."""

    game: str
    players: list[str]
    status: Message
    moves: int
    over: bool


def summary_of(game: Game) -> Summary:
    return {
        "game": game.rules.id,
        "players": list(game.players),
        "status": status_of(game),
        "moves": game.number,
        "over": game.over,
    }


def game_view(game: Game, seat: int | None, *, can_move: bool, at: int | None = None) -> GameView:
    """The game as a seat sees it, now or after `at` moves. Once it is over, nothing in it is hidden."""
    shown = game if at is None else game.at(at)
    view = shown.view(seat)
    if game.over and game.rules.secrets:
        view["board"] = game.rules.secrets.open_view(shown.state, seat)
    played = game.events()
    return {
        "view": view,
        "moves": [move.text for move in played],
        "movers": [move.seat for move in played],
        "status": status_of(game),
        "over": game.over,
        "entry": game.rules.entry(view["board"], []) if can_move and shown is game and not game.over else None,
    }


def status_of(game: Game) -> Message:
    if not game.outcome:
        return message("core.to_move", seat=game.rules.to_move(game.state))
    winners, reason = game.outcome.winners, game.outcome.reason
    if not winners:
        return message("core.drawn", reason=reason)
    if len(winners) == 1:
        return message("core.wins", seat=winners[0], reason=reason)
    return message("core.shared_win", winners=[game.players[seat] for seat in winners], reason=reason)
