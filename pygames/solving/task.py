"""A puzzle as the page sets it, from the library or from a player's own game."""

from __future__ import annotations

from dataclasses import dataclass

from pygames import puzzles
from pygames.core.game import Game
from pygames.core.link import read_link
from pygames.training.own import FORMAT, LINK_KIND, from_payload

_IN_LIBRARY = b"\0"


@dataclass(frozen=True)
class Task:
    id: str
    payload: bytes
    """What its link holds."""
    game: Game
    turns: int
    rating: int | None = None
    """Only the library's puzzles have one, and themes, and a solution that is known."""
    themes: tuple[str, ...] = ()
    solution: tuple[str, ...] = ()

    @property
    def solver(self) -> int:
        return self.game.rules.to_move(self.game.state)


def from_library(puzzle: puzzles.Puzzle) -> Task:
    payload = _IN_LIBRARY + puzzle.id.encode()
    return Task(puzzle.id, payload, puzzle.game, puzzle.turns, puzzle.rating, puzzle.themes, puzzle.solution)


def read_task(link: str) -> Task:
    payload = read_link(link, LINK_KIND, FORMAT).payload
    if payload.startswith(_IN_LIBRARY):
        return from_library(puzzles.by_id(payload[1:].decode(errors="replace")))
    own = from_payload(payload)
    return Task(own.id, own.payload, own.game, own.turns)
