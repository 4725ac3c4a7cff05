"""The page's calls for play on this device. It holds each game as the text of its save, and passes that back in."""

from __future__ import annotations

from typing import Any, TypedDict

from pygames.catalogue import rules_of
from pygames.core.game import View
from pygames.core.game_view import GameView, game_view
from pygames.core.link import link_kind
from pygames.core.rules import Entry
from pygames.core.setup import Value
from pygames.loading import load
from pygames.local import opening, results, turns, tutorial
from pygames.local.opening import Opened
from pygames.local.results import Tally
from pygames.local.save import Save, Seat, identity, read_save, write_save
from pygames.local.tutorial import Attempt
from pygames.thinking import PAGE_SECONDS, BotSearch

__all__ = [
    "arrive",
    "entry",
    "hand_over",
    "identify",
    "lesson",
    "look",
    "play",
    "redo",
    "rematch",
    "resign",
    "score",
    "seat",
    "share",
    "start",
    "stop",
    "think",
    "undo",
]


class LocalView(TypedDict):
    save: str
    scene: GameView
    poster: View | None
    """A view that anybody may see after a reload, where the scene's own is for the holder of the device alone."""
    seats: list[Seat]
    curtain: int | None
    can_undo: bool
    can_redo: bool
    leaver: int | None
    two_sided: bool
    secret: bool


class Shared(TypedDict):
    link: str
    record: str | None
    """None while it would give the deal away."""
    position: str


class HandedOver(TypedDict):
    record: str
    seat: int


class Scored(TypedDict):
    results: str
    tallies: dict[str, Tally]


def start(game: str, names: list[str], seats: list[Seat], options: dict[str, Value]) -> Opened:
    return opening.start(game, names, seats, options)


def rematch(save: str, default_names: list[str], level: int | None = None) -> Opened:
    return opening.rematch(read_save(save), default_names, level)


def identify(text: str) -> str:
    """What the keys start with under which the game in this text may be saved already."""
    return identity(load(text))


def arrive(text: str, saves: dict[str, str], seats: list[Seat] | None = None) -> Opened:
    return opening.arrive(load(text), saves, by_link=link_kind(text) is not None, at_table=seats)


def look(save: str, holder: int | None, at: int | None = None) -> LocalView:
    return _standing(read_save(save), holder, at, save)


def entry(game: str, board: Any, picks: list[str]) -> Entry:
    return rules_of(game).entry(board, picks)


def play(save: str, holder: int | None, move: str) -> LocalView:
    return _standing(turns.play(read_save(save), holder, move), holder)


def undo(save: str, holder: int | None) -> LocalView:
    return _standing(turns.undo(read_save(save)), holder)


def redo(save: str, holder: int | None) -> LocalView:
    return _standing(turns.redo(read_save(save)), holder)


def resign(save: str, holder: int | None) -> LocalView:
    return _standing(turns.resign(read_save(save), holder), holder)


def seat(save: str, holder: int | None, seat: int, who: Seat) -> LocalView:
    return _standing(read_save(save).with_seat(seat, who), holder)


_searches: dict[str, BotSearch] = {}


def think(save: str, holder: int | None) -> LocalView | None:
    """One slice of the search of the bot that is to move. Gives the game after its move once that is found."""
    saved = read_save(save)
    if save not in _searches:
        assert isinstance(saved.mover, int)
        stop()
        _searches[save] = BotSearch(saved.game, saved.mover, seconds=PAGE_SECONDS)
    if not _searches[save].run():
        return None
    move = _searches[save].result
    stop()
    return _standing(Save(saved.game.play(move), saved.seats), holder)


def stop() -> None:
    """Drop the search under way, with its tables."""
    _searches.clear()


def share(save: str, base_url: str) -> Shared:
    game = read_save(save).game
    hidden = game.rules.secrets and not game.over
    return {"link": game.link(base_url), "record": None if hidden else game.record(), "position": str(game)}


def hand_over(save: str) -> HandedOver:
    """The game for an online table, and the seat that this device keeps there."""
    saved = read_save(save)
    return {"record": saved.game.record(), "seat": turns.seat_kept_online(saved)}


def score(stored: str | None, save: str) -> Scored:
    """The stored results with this game's among them."""
    every = results.read_results(stored) | results.result_of(read_save(save))
    return {"results": results.write_results(every), "tallies": results.tallies(every)}


def lesson(game: str, index: int, names: list[str], moves: list[str]) -> Attempt:
    return tutorial.attempt(game, index, names, moves)


def _standing(save: Save, holder: int | None, at: int | None = None, text: str | None = None) -> LocalView:
    game, seat = save.game, turns.viewer(save, holder)
    private = game.rules.secrets and seat != turns.viewer(save, None)
    return {
        "save": text or write_save(save),
        "scene": game_view(game, seat, can_move=turns.can_move(save, holder), at=at),
        "poster": game.view(None) if private else None,
        "seats": list(save.seats),
        "curtain": turns.curtain(save, holder),
        "can_undo": turns.undo_target(save) is not None,
        "can_redo": bool(save.redo),
        "leaver": turns.leaver(save, holder),
        "two_sided": game.two_sided,
        "secret": game.rules.secrets is not None,
    }
