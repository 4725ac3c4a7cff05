"""What the people at this device may see and do: whose hand is shown, moving, undo, redo and resigning.

`holder` is the seat whose person last asked to see their hand, and so has the device.
"""

from __future__ import annotations

from dataclasses import replace

from pygames.core.errors import IllegalMove
from pygames.core.game import Game
from pygames.core.undo import before_last_move
from pygames.local.save import Save


def viewer(save: Save, holder: int | None) -> int | None:
    """Whose view is shown."""
    people, to_move = save.people, save.game.to_move
    if not save.game.rules.secrets:
        return to_move if save.mover == "person" else next(iter(people), None)
    if len(people) == 1 and holder in (None, people[0]):
        return people[0]
    return holder if holder in people and (holder == to_move or save.mover != "person") else None


def pass_to(save: Save, holder: int | None) -> int | None:
    """The seat to move, while its hand is hidden until the device has been passed on."""
    return save.game.to_move if save.mover == "person" and viewer(save, holder) is None else None


def can_move(save: Save, holder: int | None) -> bool:
    return save.mover == "person" and viewer(save, holder) == save.game.to_move


def play(save: Save, holder: int | None, move: str) -> Save:
    if not can_move(save, holder):
        raise IllegalMove("core.over" if save.game.over else "local.not_your_seat")
    return replace(save.play(move), redo=())


def play_for_bot(save: Save, move: str) -> Save:
    """A bot from the workshop may also resign."""
    seat = save.game.to_move
    resigns = seat is not None and move == f"resign {seat}"
    return replace(save.forfeit("resign", seat or 0) if resigns else save.play(move), redo=())


def resigner(save: Save, holder: int | None) -> int | None:
    """The seat that the button to resign, or to leave, speaks for."""
    if save.game.over:
        return None
    seat = viewer(save, holder)
    return (
        seat if seat in save.people else save.game.to_move if save.mover == "person" else next(iter(save.people), None)
    )


def resign(save: Save, seat: int | None) -> Save:
    if seat is None or seat not in save.people:
        raise IllegalMove("core.over" if save.game.over else "local.not_your_seat")
    return replace(save.forfeit("resign", seat), redo=())


def keep_only(save: Save, seat: int) -> Save:
    """With this as the device's one seat. The people who had the others here play by link."""
    return replace(save, seats=tuple("away" if who == "person" else who for who in save.seats)).with_seat(
        seat, "person"
    )


def undo_target(save: Save) -> Game | None:
    """The game before the last move of a person here. Moves made elsewhere stay, as do a loss on time and what was
    revealed."""
    if not save.people or (save.game.last and save.game.last.kind == "timeout"):
        return None
    return before_last_move(save.game, save.people, kept=save.away)


def undo(save: Save) -> Save:
    target = undo_target(save)
    if target is None:
        raise IllegalMove("local.no_undo")
    return replace(save.with_game(target), redo=save.game.moves[target.number :] + save.redo)


def redo(save: Save) -> Save:
    """A person's move again, and the bots' answers to it."""
    if not save.redo:
        raise IllegalMove("local.no_redo")
    while True:
        save = replace(save.with_game(save.game.play(save.redo[0])), redo=save.redo[1:])
        if not save.redo or not save.bot_to_move:
            return save
