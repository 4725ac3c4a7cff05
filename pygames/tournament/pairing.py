"""Who plays whom, and in what order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygames.core.chance import Chance

Pair = tuple[int, int]


class Pairing(NamedTuple):
    first: int
    """The entrant in seat 0."""
    second: int
    seed: int
    """For the deal. Two games in a row share it, with the seats changed."""


def round_robin(entrants: int) -> Iterator[Pair]:
    """Every pair once, in rounds in which nobody plays twice, so that standings are fair while they fill up."""
    circle = list(range(entrants + entrants % 2))
    for _ in circle[1:]:
        half = len(circle) // 2
        yield from (pair for pair in zip(circle[:half], circle[: half - 1 : -1], strict=True) if entrants not in pair)
        circle.insert(1, circle.pop())


def pairings(pairs: Iterable[Pair], games: int, seed: int) -> list[Pairing]:
    """So many games for each pair in turn, rounded up so that each deal is played from both seats."""
    chance = Chance(seed)
    deals = [(one, other, chance.bits()) for one, other in pairs for _ in range(0, games, 2)]
    return [game for one, other, deal in deals for game in (Pairing(one, other, deal), Pairing(other, one, deal))]


def all_against_all(entrants: int, games: int, seed: int) -> list[Pairing]:
    """Everybody has met everybody on one deal before anybody has a second."""
    return pairings([*round_robin(entrants)] * -(-games // 2), 2, seed)
