"""A guest's own replica of the game, and its checks of what the host says has happened."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2s
from typing import Any, get_type_hints

from pygames.core.errors import GameError
from pygames.core.events import read_forfeit
from pygames.core.game import Game, View
from pygames.core.log import common_start
from pygames.core.rules import AnyRules
from pygames.core.schema import fits
from pygames.core.setup import player_name
from pygames.loading import load
from pygames.table.protocol import MAX_TEXT, Update, head_of, line_of


@dataclass(frozen=True)
class Consent:
    """What this guest has asked for in its seat, which is all that may happen in its name."""

    move: tuple[int, str] | None = None
    """After how many moves, and which. In a game with secrets it is as the player typed it."""
    back_to: int | None = None
    resigns: bool = False


@dataclass(frozen=True)
class Replica:
    head: str = ""
    lines: Sequence[str] = ()
    game: Game | None = None
    """None while the game has secrets."""
    round: int = 0
    seat: int | None = None
    tenure: int = 0
    shown: Sequence[tuple[int, int | None, str]] = ()
    """For each view that the host sent: after how many moves, for which seat, and its fingerprint."""
    reworded: Sequence[tuple[int, str]] = ()
    """Own moves that came back in other words, which takes the deal to judge."""


def apply_update(
    replica: Replica, consent: Consent, rules: AnyRules, update: Update, head: str, lines: list[str]
) -> Replica:
    """The replica after an update. Raises GameError if no honest host would have sent it."""
    same_round = update["round"] == replica.round
    kept = common_start(list(replica.lines), lines)
    players = len(update["lobby"]["places"])
    if not all(_is_line(line, players) for line in lines[kept:]):
        raise GameError("table.host_garbled")
    shown = [each for each in replica.shown if each[0] <= kept] if same_round else []
    reworded = [each for each in replica.reworded if each[0] < kept] if same_round else []
    if (
        same_round
        and update["seat"] is not None
        and (update["seat"], update["tenure"]) == (replica.seat, replica.tenure)
    ):
        reworded += _check_consent(replica, consent, lines, kept)
    game, view = None, update["view"]
    if head:
        game = _replayed(replica, rules, head, lines, kept)
        if game.has_secrets or len(game.players) != players:
            raise GameError("table.host_garbled")
        timed_out = same_round and kept < len(lines) and game.last and game.last.kind == "timeout"
        if timed_out and not game.setup.time_control:
            raise GameError("table.host_garbled")
        if same_round and replica.game and replace(replica.game.setup, players=game.players) != game.setup:
            raise GameError("table.host_rewrote")
        if not (same_round and replica.game and replica.game.number == kept == game.number):
            _check_shown(game, shown)
            _check_reworded(game, reworded)
    elif view and _is_view(view, rules, players) and (view["seat"], view["number"]) == (update["seat"], len(lines)):
        if (seen := (view["number"], view["seat"], _fingerprint(view))) not in shown[-1:]:
            shown.append(seen)
        if (start := update.get("start")) and (seen := (0, None, _fingerprint(start))) not in shown:
            if not _is_view(start, rules, players):
                raise GameError("table.host_garbled")
            shown.insert(0, seen)
    else:
        raise GameError("table.host_garbled")
    return Replica(head, lines, game, update["round"], update["seat"], update["tenure"], shown, reworded)


def _is_view(view: View, rules: AnyRules, players: int) -> bool:
    """Whether a view of a game that goes on can be drawn and played from."""
    try:
        valid = (
            rules.secrets is not None
            and (view["game"], view["over"], view["winners"], view["reason"]) == (rules.id, False, [], None)
            and list(map(player_name, view["players"])) == view["players"]
            and rules.fewest <= players == len(view["players"]) <= len(rules.names)
            and view["to_move"] in range(players)
            and fits(view["board"], _board_of(rules.view))
        )
        if valid and view["seat"] == view["to_move"]:
            rules.entry(view["board"], [])
    except Exception:  # the rules trust their own views, so a forged one may fail in any way
        return False
    return valid


@cache
def _board_of(view: Callable[..., object]) -> Any:
    """The type that a game's views are declared to have."""
    return get_type_hints(view).get("return", object)


def _is_line(line: str, players: int) -> bool:
    seat, _, move = line.partition(" ")
    return seat in map(str, range(players)) and 0 < len(move) <= MAX_TEXT and move.isprintable()


def _check_consent(replica: Replica, consent: Consent, lines: Sequence[str], kept: int) -> list[tuple[int, str]]:
    """Gives the move that cannot be judged yet, if there is one."""
    if kept < len(replica.lines) and (consent.back_to is None or kept < consent.back_to):
        raise GameError("table.host_rewrote")
    reworded = []
    for number, line in enumerate(lines[kept:], kept):
        seat, _, move = line.partition(" ")
        forfeit = read_forfeit(move)
        resigned = forfeit == ("resign", int(seat))
        if forfeit == ("timeout", int(seat)):
            continue  # the host keeps the time
        if int(seat) != replica.seat or consent.move == (number, move) or (resigned and consent.resigns):
            continue
        if forfeit or replica.game or not consent.move or consent.move[0] != number:
            raise GameError("table.host_moved_for_you", move=move)
        reworded.append(consent.move)
    return reworded


def _check_reworded(game: Game, reworded: Sequence[tuple[int, str]]) -> None:
    for number, typed in reworded:
        recorded = game.at(number + 1).moves[-1]
        try:
            same = game.at(number).play(typed).moves[-1] == recorded
        except GameError:
            same = False
        if not same:
            raise GameError("table.host_moved_for_you", move=recorded)


def _replayed(replica: Replica, rules: AnyRules, head: str, lines: Sequence[str], kept: int) -> Game:
    try:
        game = replica.game.at(kept) if replica.game and head == replica.head else load(head).at(0)
    except GameError as error:
        raise GameError("table.host_unreadable", cause=error.message) from None
    if game.rules is not rules or head_of(game) != head:
        raise GameError("table.host_garbled")
    for line in lines[game.number :]:
        move = line.partition(" ")[2]
        try:
            game = game.play(move)
        except GameError as error:
            raise GameError("table.host_illegal", move=move, cause=error.message) from None
        if not game.last or line_of(game.last) != line:
            raise GameError("table.host_garbled")
    return game


def _check_shown(game: Game, shown: Sequence[tuple[int, int | None, str]]) -> None:
    history = game.history() if shown else []
    for number, seat, fingerprint in shown:
        if _fingerprint(json.loads(json.dumps(history[number].view(seat)))) != fingerprint:
            raise GameError("table.host_misled", n=number)


def _fingerprint(view: View) -> str:
    return blake2s(json.dumps([view["to_move"], view["board"]], sort_keys=True).encode(), digest_size=9).hexdigest()
