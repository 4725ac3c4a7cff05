"""All that the page needs to show a game, whether it is played on this device or online."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from pygames.core.game import Game, View
from pygames.core.log import LoggedMove, log_of
from pygames.core.rules import Entry
from pygames.core.texts import Message, message


class GameView(TypedDict):
    view: View
    """The position on show, which is an earlier one while the player steps through the history."""
    moves: list[str]
    """The whole game so far."""
    movers: list[int]
    """The seat that made each of those moves."""
    log: list[LoggedMove]
    """Each of them in words."""
    status: Message
    """Who is to move now, or the result."""
    over: bool
    winners: list[int]
    """Of the game as it stands, whichever position is on show."""
    unsent: NotRequired[bool]
    """Whether the last of the moves is this device's, and has yet to be confirmed."""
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


def game_view(game: Game, seat: int | None, *, can_move: bool, at: int | None = None, alone: bool = True) -> GameView:
    """The game as a seat sees it, now or after `at` moves. `alone` says that no other player shares the device."""
    shown = game if at is None else game.at(at)
    view, (moves, movers) = position_view(game, seat, shown.number), game.log
    return {
        "view": view,
        "moves": list(moves),
        "movers": list(movers),
        "log": log_of(game.rules.wording, game.rules.view(game.at(0).state, None), moves, movers),
        "status": turn_of(game.to_move, own=can_move and alone) if game.to_move is not None else status_of(game),
        "over": game.over,
        "winners": list(game.winners),
        "entry": game.rules.entry(view["board"], []) if can_move and shown is game and not game.over else None,
    }


def position_view(game: Game, seat: int | None, number: int) -> View:
    """The position after so many moves. Once the game is over, nothing in it is hidden."""
    shown = game.at(number)
    view = shown.view(seat)
    if game.over and game.rules.secrets:
        view["board"] = game.rules.secrets.open_view(shown.state, seat)
    return view


def turn_of(seat: int, *, own: bool) -> Message:
    return message("core.your_turn" if own else "core.to_move", seat=seat)


def status_of(game: Game) -> Message:
    if not game.outcome:
        return turn_of(game.rules.to_move(game.state), own=False)
    winners, reason = game.outcome.winners, game.outcome.reason
    if not winners:
        return message("core.drawn", reason=reason)
    if len(winners) == 1:
        return message("core.wins", seat=winners[0], reason=reason)
    return message("core.shared_win", winners=[game.players[seat] for seat in winners], reason=reason)
