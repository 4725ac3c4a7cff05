"""A tournament as the page stores it: who takes part, and once it has begun, what fixes its games."""

from __future__ import annotations

from typing import TypedDict

from pygames.catalogue import rules_of
from pygames.core.chance import fresh_seed
from pygames.core.errors import OptionError, RecordError
from pygames.core.setup import Value
from pygames.core.stored import read_stored
from pygames.core.texts import Message, message
from pygames.starting import new_game
from pygames.tournament.names import distinct_names
from pygames.tournament.pairing import Pairing, all_against_all

FORMAT = 1
MAX_ENTRANTS = 64
MAX_GAMES = 5000
_SEEDS = 1 << 48  # the page's numbers hold these exactly


class Entrant(TypedDict):
    name: str
    code: str
    built_in: str | None
    """In place of the code."""


class Mishap(TypedDict):
    reason: Message
    line: int | None


class Start(TypedDict):
    seed: int
    options: dict[str, Value]
    unloaded: list[Mishap | None]
    """For each entrant, why it takes no part."""


class Plan(TypedDict):
    format: int
    game: str
    games: int
    """For each pair."""
    chosen: dict[str, Value]
    """What the form for the game's options shows."""
    entrants: list[Entrant]
    start: Start | None


class Fixture(TypedDict):
    seats: tuple[int, int]
    """The entrant in each."""
    seed: int


def read_plan(text: str) -> Plan:
    plan = read_stored(text, message("tournament.stored"), FORMAT, Plan)
    rules_of(plan["game"])
    if plan["start"] and len(plan["start"]["unloaded"]) != len(plan["entrants"]):
        raise RecordError("core.stored_damaged", what=message("tournament.stored"))
    return plan


def started(plan: Plan, unloaded: list[Mishap | None], options: dict[str, Value]) -> Plan:
    new_game(plan["game"], 2, seed=0, **options)  # which refuses what does not fit
    if unloaded.count(None) < 2:
        raise OptionError("tournament.too_few")
    _check_size(unloaded.count(None), plan["games"])
    names = distinct_names(each["name"] for each in plan["entrants"])
    entrants: list[Entrant] = [{**each, "name": name} for each, name in zip(plan["entrants"], names, strict=True)]
    return {**plan, "entrants": entrants, "start": {"seed": new_seed(), "options": options, "unloaded": unloaded}}


def fixtures(start: Start, games: int) -> list[Fixture]:
    """As `pygames tournament` pairs them."""
    playing = [who for who, error in enumerate(start["unloaded"]) if not error]
    _check_size(len(playing), games)
    return [fixture(pairing, playing) for pairing in all_against_all(len(playing), games, start["seed"])]


def fixture(pairing: Pairing, entrants: list[int]) -> Fixture:
    return {"seats": (entrants[pairing.first], entrants[pairing.second]), "seed": pairing.seed % _SEEDS}


def new_seed() -> int:
    return fresh_seed() % _SEEDS


def _check_size(entrants: int, games: int) -> None:
    if (total := entrants * (entrants - 1) * -(-games // 2)) > MAX_GAMES:
        raise OptionError("tournament.too_many_games", n=total, most=MAX_GAMES)
