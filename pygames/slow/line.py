"""A line of play in a slow game, and the order that decides between two of them."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import groupby
from typing import NamedTuple

from pygames.core.game import Game
from pygames.core.record import tags_of
from pygames.core.texts import Message
from pygames.loading import load
from pygames.session.idling import idle_of


class Mark(NamedTuple):
    """Names one position, with all that led to it."""

    round: int
    undone: int
    at: int
    digest: str


@dataclass(frozen=True, eq=False)
class Line:
    game: Game
    round: int = 0
    """How many rematches came before."""
    undone: int = 0
    """What the take-backs of this round add to `rank`: 2 for each turn that was taken back, and 1 for each time."""
    _marks: dict[int, Mark] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def moves(self) -> tuple[str, ...]:
        return self.game.moves

    @cached_property
    def movers(self) -> tuple[int, ...]:
        """The player, not the seat, who made each move."""
        return tuple(self.player_in(event.seat) for event in self.game.events())

    @cached_property
    def turns(self) -> int:
        return sum(1 for _ in groupby(self.movers))

    @property
    def rank(self) -> tuple[int, int, int, int, str]:
        """The higher line wins. Turns count before moves, so a turn that was answered beats one that was not.

        A take-back is worth half a turn: it beats the position in which it was asked for, and an old request is of no
        use once the game has gone on.
        """
        return self.round, self.undone + 2 * self.turns, self.undone, self.game.number, self.end.digest

    @property
    def end(self) -> Mark:
        return self.mark(self.game.number)

    @property
    def idle_move(self) -> str | None:
        idle = idle_of(self.game.rules.id)
        return idle.move if idle else None

    def new_choice(self, player: int, since: int) -> Message | None:
        """What has opened to an idle player after so many moves, and ends the idling."""
        idle, seat = idle_of(self.game.rules.id), self.seat_of(player)
        before, now = (game.view(seat)["board"] for game in (self.game.at(since), self.game))
        return idle.new_choice(before, now, seat) if idle else None

    def player_in(self, seat: int) -> int:
        return (seat + self.round) % len(self.game.players)

    def seat_of(self, player: int) -> int:
        return (player - self.round) % len(self.game.players)

    def mark(self, at: int) -> Mark:
        if at not in self._marks:
            self._marks[at] = self.mark_of(self.moves[:at])
        return self._marks[at]

    def mark_of(self, moves: Sequence[str]) -> Mark:
        """Of these moves from the same set-up."""
        text = json.dumps([tags_of(self.game.rules.id, self.game.setup), moves], separators=(",", ":"))
        return Mark(self.round, self.undone, len(moves), sha256(text.encode()).hexdigest()[:40])

    def has(self, mark: Mark) -> bool:
        is_here = (mark.round, mark.undone) == (self.round, self.undone) and 0 <= mark.at <= self.game.number
        return is_here and self.mark(mark.at) == mark

    def idle_until(self, at: int) -> int:
        """Where the run of idle moves ends that starts here."""
        while at < len(self.moves) and self.moves[at] == self.idle_move:
            at += 1
        return at

    def up_to(self, at: int) -> Line:
        return self if at >= self.game.number else replace(self, game=self.game.at(at))

    def play(self, move: str) -> Line:
        return replace(self, game=self.game.play(move))

    def taken_back(self, at: int) -> Line:
        earlier = self.up_to(at)
        return replace(earlier, undone=self.undone + 2 * (self.turns - earlier.turns) + 1)


@lru_cache(maxsize=8)
def load_link(link: str) -> Game:
    """A move that arrives is read to merge it, and again to show it."""
    return load(link)
