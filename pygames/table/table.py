"""The table that the host runs: a game, who has each seat, and what people may ask for. It knows no network."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pygames.core.errors import IllegalMove, OptionError
from pygames.core.game import Game
from pygames.core.setup import MAX_NAME, one_line, whole
from pygames.core.undo import before_last_move
from pygames.search.bot import LEVELS
from pygames.session.match import Match
from pygames.table.protocol import RequestKind, TakeBack, line_of

HOST = "host"
"""Stands where a guest has its public key."""

Holder = str | int | None
"""A person's key, a bot's level, or nobody."""


@dataclass
class Person:
    id: int
    name: str = ""
    joined: bool = False
    done: int = 0
    """The last of their requests that was dealt with."""
    tenure: int = 0
    seen: int | None = None
    """The seat that they last had in this game, and whose secrets they know."""


@dataclass
class Table:
    game: Game
    holders: list[Holder]
    people: dict[str, Person]
    default_names: list[str]
    entropy: Callable[[], int]
    version: int = 1
    position: int = 1
    round: int = 1
    take_back: TakeBack | None = None
    rematch: list[int] = field(default_factory=list)
    lines: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.lines = list(map(line_of, self.game.events()))

    @property
    def match(self) -> Match[str | None]:
        return Match(self.game, tuple(self.holders))

    @property
    def full(self) -> bool:
        return None not in self.holders

    @property
    def bot_to_move(self) -> int | None:
        """Its level. A bot waits while the people decide on a take-back, which its move would end."""
        return self.match.bot_to_move if self.full and not self.take_back else None

    def seat_of(self, key: str) -> int | None:
        return self.holders.index(key) if key in self.holders else None

    def name_of(self, key: str) -> str:
        seat = self.seat_of(key)
        return self.people[key].name if seat is None else self.game.players[seat]

    def take_back_target(self, seat: int | None) -> Game | None:
        if seat is None or self.game.over or self.take_back or not self.full:
            return None
        return before_last_move(self.game, [seat])

    def perform(self, key: str, verb: RequestKind, position: int, text: str) -> None:
        """Do what a person asks, or raise a GameError and change nothing."""
        if verb in ("join", "name"):
            return self._introduce(key, one_line("player", text, MAX_NAME), sit=verb == "join")
        seat = self.seat_of(key)
        if seat is None:
            raise IllegalMove("table.watching")
        if not (self.round if verb == "resign" else self.position) <= position <= self.position:
            raise IllegalMove("session.stale")
        match verb:
            case "move":
                self._move(seat, text)
            case "resign":
                self._resign(seat)
            case "take_back":
                self._ask_to_take_back(seat)
            case "agree" | "decline":
                self._answer(seat, text, agrees=verb == "agree")
            case "rematch":
                self._want_rematch(seat)
        return None

    def bot_moves(self, position: int, move: str) -> None:
        if position == self.position and self.bot_to_move:
            self._set_game(self.match.play(move).game)

    def give(self, seat: int, holder: Holder) -> None:
        """The host hands a seat to a person who is here or to a bot, or makes it free. Its last holder then watches."""
        seat = whole(0, len(self.holders) - 1)("seat", seat)
        if isinstance(holder, int):
            whole(1, LEVELS)("level", holder)
        if holder == self.holders[seat]:
            return
        if isinstance(holder, str):
            if not self._may_sit(self.people[holder], seat):
                raise OptionError("table.second_hand")
            self.people[holder].seen = seat
            if (old := self.seat_of(holder)) is not None:
                self.holders[old] = None
                if self.game.players[old] == self.people[holder].name:
                    self._rename(old, self.default_names[old])
            if self.holders[seat] is None and self.people[holder].name:
                self._rename(seat, self.people[holder].name)
            self.people[holder].joined, self.people[holder].tenure = True, self.version + 1
        self.holders[seat] = holder
        self.take_back = None
        self.rematch = [other for other in self.rematch if other != seat and self.holders[other]]
        self.version += 1
        self._start_rematch_if_agreed()

    def _may_sit(self, person: Person, seat: int) -> bool:
        return not self.game.has_secrets or person.seen in (None, seat)

    def _introduce(self, key: str, name: str, *, sit: bool) -> None:
        person, seat = self.people[key], self.seat_of(key)
        if seat is not None and self.full:
            raise IllegalMove("table.name_fixed")
        free = [other for other, holder in enumerate(self.holders) if holder is None and self._may_sit(person, other)]
        if seat is None and sit and not self.full and not free:
            raise OptionError("table.second_hand")
        person.name, person.joined = name, True
        self.version += 1
        if seat is not None:
            self._rename(seat, name or self.default_names[seat])
        elif sit and free:
            self.give(free[0], key)

    def _rename(self, seat: int, name: str) -> None:
        old = self.game
        players = tuple(name if other == seat else each for other, each in enumerate(old.players))
        self.game = replace(old, setup=replace(old.setup, players=players))

    def _move(self, seat: int, text: str) -> None:
        if self.game.over:
            raise IllegalMove("core.over")
        if not self.full:
            raise IllegalMove("table.seats_free")
        if seat != self.game.to_move:
            raise IllegalMove("table.not_your_turn")
        self._set_game(self.match.play(text).game)

    def _resign(self, seat: int) -> None:
        after = self.match.forfeit("resign", seat)
        if after.game.over:
            self._set_game(after.game)
        else:
            self.give(seat, after.seats[seat])

    def _ask_to_take_back(self, seat: int) -> None:
        target = self.take_back_target(seat)
        if target is None:
            raise IllegalMove("table.no_take_back")
        self.take_back = {"seat": seat, "number": target.number, "agreed": []}
        self._answer(seat, str(target.number), agrees=True)

    def _answer(self, seat: int, number: str, *, agrees: bool) -> None:
        asked = self.take_back
        if asked is None or number != str(asked["number"]):
            raise IllegalMove("session.stale")
        if agrees and seat in asked["agreed"]:
            return
        agreed = sorted({*asked["agreed"], seat})
        self.take_back = {**asked, "agreed": agreed} if agrees else None
        self.version += 1
        if agrees and self._everybody(agreed):
            self._set_game(self.game.at(asked["number"]))

    def _want_rematch(self, seat: int) -> None:
        if not self.game.over:
            raise IllegalMove("table.not_over")
        if seat not in self.rematch:
            self.rematch = sorted([*self.rematch, seat])
            self.version += 1
            self._start_rematch_if_agreed()

    def _start_rematch_if_agreed(self) -> None:
        if self.rematch and self._everybody(self.rematch):
            again = self.match.rematch(self.default_names, self.entropy)
            self.holders, self.lines = list(again.seats), []
            self._set_game(again.game)
            self.round = self.position
            for key, person in self.people.items():
                person.tenure, person.seen = self.version, self.seat_of(key)

    def _everybody(self, seats: Sequence[int]) -> bool:
        return all(seat in seats for seat, holder in enumerate(self.holders) if isinstance(holder, str))

    def _set_game(self, game: Game) -> None:
        """To the game after one more move, or to an earlier one."""
        if game.last and game.number > len(self.lines):
            self.lines.append(line_of(game.last))
        del self.lines[game.number :]
        self.game, self.take_back, self.rematch = game, None, []
        self.position += 1
        self.version += 1


def new_table(game: Game, seat: int, default_names: Sequence[str], entropy: Callable[[], int]) -> Table:
    """A table at which the host has this seat, and all others are free."""
    name = "" if game.players[seat] in (*default_names, *game.rules.names) else game.players[seat]
    holders: list[Holder] = [HOST if other == seat else None for other in range(len(game.players))]
    return Table(
        game, holders, {HOST: Person(0, name, joined=True, seen=seat)}, list(default_names[: len(holders)]), entropy
    )
