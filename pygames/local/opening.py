"""Where a saved game comes from: the set-up screen, a rematch, or a link, record or diagram that arrives."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Literal, TypedDict

from pygames.core.chance import fresh_seed
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.setup import Value
from pygames.local.save import Save, Seat, identity, read_save, setup_text, write_save
from pygames.starting import new_game, rematch_of, with_id

Arrival = Literal["new", "continued", "same", "older", "diverged"]


class Opened(TypedDict):
    key: str
    """Where the save belongs."""
    save: str
    arrival: Arrival
    seen: int
    """How many of the moves are old news on this device."""


def start(game: str, names: Sequence[str], seats: Sequence[Seat], options: Mapping[str, Value]) -> Opened:
    return fresh(Save(with_id(new_game(game, names, seed=None, **options), fresh_seed()), tuple(seats)))


def fresh(save: Save) -> Opened:
    return {"key": identity(save.game), "save": write_save(save), "arrival": "new", "seen": save.game.number}


def rematch(save: Save, default_names: Sequence[str], level: int | None = None) -> Opened:
    """With `level`, that is the level of every bot."""
    seats = save.seats if save.people else tuple("person" if who == "away" else who for who in save.seats)
    seats = tuple(level if level and isinstance(who, int) else who for who in seats)
    return fresh(Save(rematch_of(save.game, default_names), (*seats[1:], seats[0])))


def arrive(game: Game, saves: Mapping[str, str], *, by_link: bool, at_table: Sequence[Seat] | None = None) -> Opened:
    """Fit a game in among the saves that share its identity. None of them ever loses a move."""
    moves, kin = game.moves, _same_setup(game, saves)
    by_length = sorted(kin.items(), key=lambda item: item[1].game.number, reverse=True)
    for key, save in by_length:
        if save.game.moves == moves:
            return {"key": key, "save": saves[key], "arrival": "same", "seen": game.number}
    for key, save in by_length:
        if save.game.moves[: game.number] == moves:
            return {"key": key, "save": saves[key], "arrival": "older", "seen": save.game.number}
    for key, save in by_length:
        if moves[: save.game.number] == save.game.moves:
            continued = write_save(_continued(save, game))
            return {"key": key, "save": continued, "arrival": "continued", "seen": save.game.number}
    key = next(key for n in count(1) if (key := identity(game) + (f"-{n}" if n > 1 else "")) not in saves)
    shared = by_link or game.rules.secrets
    seats: tuple[Seat, ...] = tuple(
        "away" if shared and seat != game.to_move else "person" for seat in range(len(game.players))
    )
    return {
        "key": key,
        "save": write_save(Save(game, tuple(at_table) if at_table else by_length[0][1].seats if kin else seats)),
        "arrival": "diverged" if kin else "new",
        "seen": max(0, game.number - 1),
    }


def _same_setup(game: Game, saves: Mapping[str, str]) -> dict[str, Save]:
    kin = {}
    for key, text in saves.items():
        try:
            save = read_save(text)
        except GameError:
            continue  # it stays as it is, and its key stays taken
        if setup_text(save.game) == setup_text(game):
            kin[key] = save
    return kin


def _continued(save: Save, game: Game) -> Save:
    """The people who made the new moves play elsewhere, unless that would leave nobody here."""
    elsewhere = {played.seat for played in game.events()[save.game.number :]}.intersection(save.people)
    continued = Save(game, save.seats)
    if elsewhere != set(save.people):
        for seat in elsewhere:
            continued = continued.with_seat(seat, "away")
    return continued
