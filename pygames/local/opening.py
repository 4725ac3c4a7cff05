"""How a game that comes from a link, a record, a table or an import fits in among the saved ones."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.local.results import unrated
from pygames.local.save import Save, read_save
from pygames.session.identity import identity, setup_text
from pygames.session.match import Seat
from pygames.session.sharing import Recipient

Relation = Literal["new", "continued", "same", "older", "diverged"]
"""Of a game that arrives to what this device has of it."""


@dataclass(frozen=True)
class Placed:
    key: str
    save: Save
    relation: Relation
    seen: int
    """How many of its moves this device had seen before."""


def seats_for(game: Game, recipient: Recipient | None, *, by_link: bool) -> tuple[Seat, ...]:
    """On a device that does not have the game yet. A link that names no seat is for the seat to move."""
    own, shared = game.to_move if recipient is None else recipient, by_link or game.rules.secrets
    return tuple("away" if shared and seat != own else "person" for seat in range(len(game.players)))


def place(arriving: Save, saves: Mapping[str, str], *, keep_seats: bool = True) -> Placed:
    """Among the saves that share the game's identity, none of which ever loses a move.

    With `keep_seats`, a device that has a seat in the game keeps it, whomever the link was for.
    """
    game, moves = arriving.game, arriving.game.moves
    copies = sorted(_copies(game, saves).items(), key=lambda item: item[1].game.number, reverse=True)

    def seated(save: Save) -> Save:
        return replace(save, seats=arriving.seats) if save.only_watched and arriving.people else save

    for key, save in copies:
        if save.game.moves == moves:
            return Placed(key, seated(save), "same", game.number)
    for key, save in copies:
        if save.game.moves[: game.number] == moves:
            return Placed(key, seated(save), "older", save.game.number)
    for key, save in copies:
        if moves[: save.game.number] == save.game.moves:
            return Placed(key, seated(_continued(save, game)), "continued", save.game.number)
    key = next(key for n in count(1) if (key := identity(game) + (f"-{n}" if n > 1 else "")) not in saves)
    if copies and keep_seats:
        arriving = unrated(seated(replace(arriving, seats=copies[0][1].seats, own_bots=copies[0][1].own_bots)))
    return Placed(key, arriving, "diverged" if copies else "new", max(0, game.number - 1))


def _copies(game: Game, saves: Mapping[str, str]) -> dict[str, Save]:
    copies = {}
    for key, text in saves.items():
        try:
            save = read_save(text)
        except GameError:
            continue  # it stays as it is, and its key stays taken
        if setup_text(save.game) == setup_text(game):
            copies[key] = save
    return copies


def _continued(save: Save, game: Game) -> Save:
    """The people who made the new moves play elsewhere, unless that would leave nobody here."""
    elsewhere = {event.seat for event in game.events()[save.game.number :]}.intersection(save.people)
    continued = Save(game, save.seats, clock=save.clock, own_bots=save.own_bots)
    if elsewhere != set(save.people):
        for seat in elsewhere:
            continued = continued.with_seat(seat, "away")
    return unrated(continued)
