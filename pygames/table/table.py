"""The table that the host runs: a game, who has each seat, and what people may ask for. It knows no network."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from pygames.core.errors import IllegalMove, OptionError
from pygames.core.events import Forfeit
from pygames.core.game import Game
from pygames.core.setup import MAX_NAME, one_line, whole
from pygames.core.undo import before_last_move
from pygames.search.bot import LEVELS
from pygames.session.clock import Clock
from pygames.session.match import Match
from pygames.table.protocol import REMATCH, RequestKind, TakeBack, line_of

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
    clock: Clock | None = None
    host_seats: list[int] = field(default_factory=list)
    """The seats that the host's device had, for as long as the host has yet to say which is theirs."""
    reserved: list[int] = field(default_factory=list)
    """Seats whose players, at the table that this one continues, may still come. Strangers get the first one first."""
    finishers: list[Holder] = field(default_factory=list)
    """Who had each seat when the game ended."""
    lines: list[str] = field(init=False)

    def __post_init__(self) -> None:
        self.lines = list(map(line_of, self.game.events()))
        self.clock = self.match.clock
        self.finishers = self.finishers or (list(self.holders) if self.game.over else [])

    @property
    def match(self) -> Match[str | None]:
        return Match(self.game, tuple(self.holders), clock=self.clock)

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
        return self.people[key].name if seat is None or self.is_newcomer(seat) else self.game.players[seat]

    def is_newcomer(self, seat: int) -> bool:
        return self.game.over and self.holders[seat] != self.finishers[seat]

    def take_back_target(self, seat: int | None) -> Game | None:
        if seat is None or self.game.over or self.take_back or not self.full:
            return None
        return before_last_move(self.game, [seat])

    def perform(self, key: str, verb: RequestKind, position: int, text: str, old_seat: int | None = None) -> None:
        """Do what a person asks, or raise a GameError and change nothing."""
        if verb in ("join", "name"):
            return self._join_or_rename(key, one_line("player", text, MAX_NAME), old_seat, sit=verb == "join")
        seat = self.seat_of(key)
        if seat is None:
            raise IllegalMove("table.watching")
        if not (self.round if verb == "resign" else self.position) <= position <= self.position:
            raise IllegalMove("session.stale")
        match verb:
            case "move":
                self._move(seat, text)
            case "resign":
                self.forfeit("resign", seat)
            case "take_back":
                self._ask_to_take_back(seat)
            case "decline" if text == REMATCH:
                self.rematch = [other for other in self.rematch if other != seat]
                self.version += 1
            case "agree" | "decline":
                self._answer(seat, text, agrees=verb == "agree")
            case "rematch":
                self._want_rematch(seat)
        return None

    def bot_moves(self, position: int, move: str) -> None:
        if position == self.position and self.bot_to_move:
            self._play(move)

    def give(self, seat: int, holder: Holder) -> None:
        """The host hands a seat to a person who is here or to a bot, or makes it free. Its last holder then watches."""
        seat = whole(0, len(self.holders) - 1)("seat", seat)
        if isinstance(holder, int):
            whole(1, LEVELS)("level", holder)
        if holder == self.holders[seat]:
            return
        name = ""
        if isinstance(holder, str):
            person = self.people[holder]
            if not self._may_sit(person, seat):
                raise OptionError("table.second_hand")
            if (old := self.seat_of(holder)) is not None:
                self.holders[old] = None
                self._rename(old, "")
            person.seen, person.joined, person.tenure = seat, True, self.version + 1
            # A free seat may have the name of the friend whom it is waiting for.
            name = person.name or (self.game.players[seat] if self.holders[seat] is None else "")
        self._rename(seat, name)
        after = self.match.with_seat(seat, holder)
        self.holders, self.clock = list(after.seats), after.clock
        self.host_seats = [other for other in self.host_seats if other != seat and holder != HOST]
        if self.host_seats and (self.full or len(self.host_seats) == 1 or HOST not in self.holders):
            self.choose_host_seat(self.seat_of(HOST))
        self.take_back = None
        self.rematch = [other for other in self.rematch if other != seat and self.holders[other]]
        self.version += 1
        self._start_rematch_if_agreed()

    def choose_host_seat(self, seat: int | None) -> None:
        """Of several seats that the host's device had, this is the host's. Each keeps the name that it came with."""
        if seat is not None and seat not in self.host_seats:
            raise IllegalMove("session.stale")
        self.host_seats, host = [], self.people[HOST]
        self.version += 1
        if seat is not None:
            self.holders = [None if holder == HOST else holder for holder in self.holders]
            self.holders[seat], host.seen = HOST, seat
            if self.game.players[seat] not in (*self.default_names, *self.game.rules.names):
                host.name = self.game.players[seat]
            elif host.name:
                self._rename(seat, host.name)

    def forfeit(self, kind: Forfeit, seat: int) -> None:
        after = self.match.forfeit(kind, seat)
        if after.game.over:
            self._set_game(after.game)
        else:
            self.give(seat, after.seats[seat])

    def stop_waiting_for(self, key: str) -> None:
        """Somebody has left, so whatever needs everybody's consent is off."""
        if key in self.holders:
            self.take_back, self.rematch = None, []
        self.version += 1

    def _may_sit(self, person: Person, seat: int) -> bool:
        return not self.game.has_secrets or person.seen in (None, seat)

    def _join_or_rename(self, key: str, name: str, old_seat: int | None, *, sit: bool) -> None:
        person, seat = self.people[key], self.seat_of(key)
        name_is_fixed = seat is not None and key != HOST and self.full and self.position > self.round
        if name_is_fixed and not sit:  # the host may have seated somebody who had yet to join
            raise IllegalMove("table.name_fixed")
        free = [other for other, holder in enumerate(self.holders) if holder is None and self._may_sit(person, other)]
        if seat is None and sit and not self.full and not free:
            raise OptionError("table.second_hand")
        person.name, person.joined = name, True
        self.version += 1
        if seat is not None:
            if not name_is_fixed and not (key == HOST and self.host_seats):
                self._rename(seat, name)
        elif sit and (choices := self._seats_for(old_seat, free)):
            self.give(choices[0], key)

    def _seats_for(self, old_seat: int | None, free: list[int]) -> list[int]:
        """The best first: one's own, then one that nobody has a claim to."""
        open_seats = sorted(set(free) - set(self.reserved), key=lambda seat: (seat in self.host_seats, seat))
        if old_seat is not None:
            return [old_seat] if old_seat in free else open_seats
        return open_seats + [seat for seat in self.reserved if seat in free]

    def _rename(self, seat: int, name: str) -> None:
        """Without a name, the seat gets its own back. A finished game keeps the names of those who played it."""
        if not self.game.over:
            self.game = _with_name(self.game, seat, name or self.default_names[seat])

    def _move(self, seat: int, text: str) -> None:
        if self.game.over:
            raise IllegalMove("core.over")
        if not self.full:
            raise IllegalMove("table.seats_free")
        if seat != self.game.to_move:
            raise IllegalMove("table.not_your_turn")
        self._play(text)

    def _play(self, move: str) -> None:
        after = self.match.play(move)
        self.clock = after.clock
        self._set_game(after.game)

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
        if agrees and self._all_agree(agreed):
            self._set_game(self.game.at(asked["number"]))

    def _want_rematch(self, seat: int) -> None:
        if not self.game.over:
            raise IllegalMove("table.not_over")
        if seat not in self.rematch:
            self.rematch = sorted([*self.rematch, seat])
            self.version += 1
            self._start_rematch_if_agreed()

    def _start_rematch_if_agreed(self) -> None:
        if self.rematch and self._all_agree(self.rematch):
            game = self.game
            for seat, holder in enumerate(self.holders):
                name = self.people[holder].name if isinstance(holder, str) else ""
                if name or self.is_newcomer(seat):
                    game = _with_name(game, seat, name or self.default_names[seat])
            again = replace(self.match, game=game).rematch(self.default_names, self.entropy)
            self.holders, self.clock, self.lines = list(again.seats), again.clock, []
            self.reserved, self.host_seats = [], []
            self._set_game(again.game)
            self.round = self.position
            for key, person in self.people.items():
                person.tenure, person.seen = self.version, self.seat_of(key)

    def _all_agree(self, seats: Sequence[int]) -> bool:
        return all(seat in seats for seat, holder in enumerate(self.holders) if isinstance(holder, str))

    def _set_game(self, game: Game) -> None:
        """To the game after one more move, or to an earlier one."""
        if game.last and game.number > len(self.lines):
            self.lines.append(line_of(game.last))
        del self.lines[game.number :]
        self.game, self.take_back, self.rematch = game, None, []
        self.finishers = list(self.holders) if game.over else []
        self.position += 1
        self.version += 1


def new_table(
    game: Game, host_seats: Sequence[int], default_names: Sequence[str], entropy: Callable[[], int], name: str = ""
) -> Table:
    """A table at which the host has the first of these seats, if any, and may still choose another. The rest are free.

    The host's name is for a seat that has none of its own.
    """
    count = len(game.players)
    holders: list[Holder] = [HOST if seat in host_seats[:1] else None for seat in range(count)]
    people = {HOST: Person(0, name, joined=True)}
    table = Table(game, holders, people, list(default_names[:count]), entropy, host_seats=sorted(host_seats))
    if len(host_seats) == 1 or game.over:
        table.choose_host_seat(table.seat_of(HOST))
    return table


def _with_name(game: Game, seat: int, name: str) -> Game:
    players = tuple(name if other == seat else each for other, each in enumerate(game.players))
    return replace(game, setup=replace(game.setup, players=players))
