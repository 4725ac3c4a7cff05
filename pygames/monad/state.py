"""A position and a move."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from pygames.monad.cards import BI, COMMON, MONAD, Cards


class Action(Enum):
    TRADE = "trade"
    BUY = "buy"
    LEAP = "leap"
    END = "end"
    DRAW = "draw"
    FLIP = "flip"
    PASS = "pass"


EXCHANGES = (Action.TRADE, Action.BUY, Action.LEAP)


@dataclass(frozen=True, slots=True)
class Move:
    action: Action
    cards: Cards = ()
    """What is paid, in the order in which it returns to the table."""
    bought: int = 0
    """The rank that a buy names."""
    bonus: bool = False


@dataclass(frozen=True, slots=True)
class Player:
    identity: str
    hand: Cards
    """In the order of `CARDS`."""
    unseen: Cards = ()
    """The part of the hand that the others cannot work out: dealt and spare cards that have not yet shown."""
    monads: int = 0
    passed: bool = False
    """Whether their last move was a pass, so that the hand lies open."""


@dataclass(frozen=True, slots=True)
class MoveResult:
    """A move, and what came of it."""

    seat: int
    move: Move
    taken: Cards
    monad: bool


@dataclass(frozen=True, slots=True)
class State:
    players: tuple[Player, ...]
    columns: tuple[Cards, ...]
    """Bi, Tri, Quad and Quint, each with its top card first."""
    goal: int
    teams: bool = False
    deck: Cards = ()
    """Top card first."""
    discard: Cards = ()
    """First discarded first."""
    seat: int = 0
    exchanged: bool = False
    """Whether this turn has had a trade or a buy."""
    bonus_used: bool = False
    moves: int = 0
    last: MoveResult | None = None
    spare: int = 0
    """How many spare Commons the game began with, as its deck."""
    secret_deck: bool = False
    """Whether the deck is what is left of those, and not a discard pile that all have seen."""
    received: tuple[Cards, ...] = ()
    """In a game with spare Commons, what each seat got in secret: its deal, and then the spare cards that it took."""

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    def pile(self, rank: int) -> Cards:
        """Where cards of a rank are taken from."""
        return self.deck if rank == COMMON else self.columns[rank - BI]

    def on_table(self, rank: int) -> bool:
        """Ten Monads are more than any game can hand out."""
        return rank == MONAD or bool(self.pile(rank))


def sides_of(players: int, teams: bool) -> tuple[tuple[int, ...], ...]:
    return ((0, 2), (1, 3)) if teams else tuple((seat,) for seat in range(players))
