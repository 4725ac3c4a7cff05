"""What a player signs: the position that they stand by, and what they ask for there.

The page makes and checks the signatures. One statement covers all its player's moves up to its position.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict

from pygames.core.schema import fits, parse_json
from pygames.slow.line import Mark

_MAX_TEXT = 500


class Signed(TypedDict):
    player: int
    text: str
    signature: str
    """Empty for one of this device's own, which the page signs as it sends it."""


class Claims(TypedDict):
    serial: int
    """Counts this player's statements."""
    mark: tuple[int, int, int, str]
    vote: NotRequired[tuple[int, int, int, str]]
    """Where a take-back or a rematch would lead."""
    refused: NotRequired[list[int]]
    """For each player, the serial up to which their votes are turned down."""
    left: NotRequired[bool]
    """The player has resigned this round, or left the seat to a bot."""
    idle: NotRequired[bool]
    """From here on, the idle move is made for the player until somebody makes another."""
    stopped: NotRequired[int]
    """After how many moves the player last called that off."""


@dataclass(frozen=True, order=True)
class Statement:
    player: int
    serial: int
    text: str
    signature: str = field(compare=False)
    claims: Claims = field(compare=False)

    @property
    def mark(self) -> Mark:
        return Mark(*self.claims["mark"])

    @property
    def vote(self) -> Mark | None:
        return Mark(*self.claims["vote"]) if "vote" in self.claims else None

    def refuses(self, other: Statement) -> bool:
        refused = self.claims.get("refused", [])
        return other.player < len(refused) and other.serial <= refused[other.player]

    def signed(self) -> Signed:
        return {"player": self.player, "text": self.text, "signature": self.signature}


def new_statement(player: int, claims: Claims) -> Statement:
    return Statement(player, claims["serial"], json.dumps(claims, separators=(",", ":")), "", claims)


def read_statement(signed: Signed, players: int) -> Statement | None:
    claims = parse_json(signed["text"], _MAX_TEXT)
    if not fits(claims, Claims) or not 0 <= signed["player"] < players:
        return None
    return Statement(signed["player"], claims["serial"], signed["text"], signed["signature"], claims)
