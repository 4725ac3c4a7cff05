"""What the people at this device may see and do: whose hand is shown, moving, undo, redo and resigning."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.reading import plain
from pygames.core.undo import before_last_move
from pygames.local.save import Save
from pygames.search.bot import STAND_IN


def viewer(save: Save, holder: int | None) -> int | None:
    """Whose view is shown. `holder` is the seat of whoever last drew the curtain aside, and so has the device."""
    people, to_move = save.people, save.game.to_move
    if not save.game.rules.secrets:
        return to_move if save.mover in ("person", "away") else next(iter(people), None)
    if len(people) == 1 and holder in (None, people[0]):
        return people[0]
    return holder if holder in people and (holder == to_move or save.mover != "person") else None


def curtain(save: Save, holder: int | None) -> int | None:
    """The seat to move, while its hand waits for the device to be passed on."""
    return save.game.to_move if save.mover == "person" and viewer(save, holder) is None else None


def can_move(save: Save, holder: int | None) -> bool:
    """Where nothing is hidden, whoever has the game may also move for a seat that is away."""
    return not save.game.over and viewer(save, holder) == save.game.to_move


def play(save: Save, holder: int | None, move: str) -> Save:
    if plain(move) == "resign":
        return resign(save, holder)
    game = save.game.play(move)
    assert game.last is not None
    if game.last.kind == "resign" and game.last.seat in save.people:
        return Save(game, save.seats)
    if not can_move(save, holder) or game.last.seat != save.game.to_move:
        raise IllegalMove("local.not_your_seat")
    return Save(game, save.seats).with_seat(game.last.seat, "person")


def seat_kept_online(save: Save) -> int:
    """The seat to move, unless that is a bot's, or its hand is the secret of somebody who plays elsewhere."""
    to_move = save.game.to_move
    foreign = isinstance(save.mover, int) or (save.mover == "away" and save.game.rules.secrets is not None)
    return next(iter(save.people), to_move or 0) if to_move is None or foreign else to_move


def leaver(save: Save, holder: int | None) -> int | None:
    """The seat that the button to resign, or to leave, speaks for."""
    if save.game.over:
        return None
    seat = viewer(save, holder)
    return (
        seat if seat in save.people else save.game.to_move if save.mover == "person" else next(iter(save.people), None)
    )


def resign(save: Save, holder: int | None) -> Save:
    """With more than two sides the game goes on, and a bot takes the seat."""
    seat = leaver(save, holder)
    if seat is None:
        raise IllegalMove("core.over" if save.game.over else "local.not_your_seat")
    return Save(save.game.resign(seat), save.seats) if save.game.two_sided else save.with_seat(seat, STAND_IN)


def undo_target(save: Save) -> Game | None:
    """The game before the last move of a person here. Moves made elsewhere stay, and so does what was revealed."""
    away = [seat for seat, who in enumerate(save.seats) if who == "away"]
    return before_last_move(save.game, save.people, kept=away)


def undo(save: Save) -> Save:
    target = undo_target(save)
    if target is None:
        raise IllegalMove("local.no_undo")
    return replace(save, game=target, redo=save.game.moves[target.number :] + save.redo)


def redo(save: Save) -> Save:
    """A person's move again, and the bots' answers to it."""
    if not save.redo:
        raise IllegalMove("local.no_redo")
    while True:
        save = replace(save, game=save.game.play(save.redo[0]), redo=save.redo[1:])
        if not save.redo or not isinstance(save.mover, int):
            return save
