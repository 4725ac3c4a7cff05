"""Goes through numbered games, and keeps what it finds in build/puzzles. It goes on where it stopped."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypedDict

from pygames import Game
from pygames.puzzles.ids import id_for
from pygames.puzzles.puzzle import pack_game
from scripts.puzzles.candidates import Proof, Rejected, proved
from scripts.puzzles.games import positions
from scripts.puzzles.grading import misses
from scripts.puzzles.symmetry import canonical
from scripts.puzzles.themes import themes_of
from scripts.tools import ROOT

FOLDER = ROOT / "build" / "puzzles"
_MOVES_APART = {"monotron": 2, "monky5": 4}
_CARDS_APART = 4
_EASY_EVERY = 12
"""Easy puzzles are by far the most common, so only one in so many games may give them."""


class Find(TypedDict):
    source: int
    """The number of its game."""
    id: str
    turns: int
    themes: list[str]
    options: str
    packed: str
    winning: int
    legal: int
    slower: bool
    misses: list[int]


def mine(name: str, seconds: float, folder: Path = FOLDER) -> int:
    """For so much CPU time. The result is how many finds there are then."""
    folder.mkdir(parents=True, exist_ok=True)
    finds, until = read_finds(name, folder), time.process_time() + seconds
    with (folder / f"{name}.jsonl").open("a", encoding="utf-8") as file:
        for number in count(finds[-1]["source"] + 1 if finds else 0):
            if time.process_time() >= until:
                break
            for find in finds_in(name, number):
                finds.append(find)
                print(json.dumps(find), file=file, flush=True)
    return len(finds)


def read_finds(name: str, folder: Path = FOLDER) -> list[Find]:
    path = folder / f"{name}.jsonl"
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()] if path.exists() else []


def finds_in(name: str, number: int) -> Iterator[Find]:
    found: list[Proof] = []
    for game in positions(name, number):
        if any(_is_alike(game, proof.line[0]) for proof in found):
            continue
        with suppress(Rejected):
            proof = proved(game, easy=number % _EASY_EVERY == 0)
            if all(_moves(proof).isdisjoint(_moves(other)) for other in found):
                yield _find(number, proof)
                found.append(proof)


def _is_alike(game: Game, other: Game) -> bool:
    """Of two positions from the same game."""
    if game.rules.id == "monad":
        return len(set(game.state.player.hand) ^ set(other.state.player.hand)) < _CARDS_APART
    return abs(game.number - other.number) < _MOVES_APART[game.rules.id]


def _moves(proof: Proof) -> set[str]:
    """The first two of the solution."""
    return set(proof.line[-1].moves[proof.line[0].number :][:2])


def _find(number: int, proof: Proof) -> Find:
    start = proof.line[0]
    if not (themes := themes_of(proof.line, proof.winning)):
        raise Rejected("no theme")
    options, packed = pack_game(proof.line[-1], start.number)
    return Find(
        source=number,
        id=id_for(canonical(start)),
        turns=proof.turns,
        themes=themes,
        options=options,
        packed=packed,
        winning=len(proof.winning),
        legal=proof.legal,
        slower=proof.slower,
        misses=misses(proof),
    )
