"""A game: a set-up and a list of events."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypedDict

from pygames.core.bits import Packer
from pygames.core.draft import Draft, RandomSource, StepTree, random_walk, whole_moves
from pygames.core.errors import IllegalMove, NotationError, OptionError
from pygames.core.events import Event, Forfeit, read_forfeit
from pygames.core.history import History
from pygames.core.link import Link, write_link
from pygames.core.reading import MAX_MOVES, plain
from pygames.core.record import tags_of, write_record
from pygames.core.rules import AnyRules, Outcome
from pygames.core.setup import Setup, whole
from pygames.core.texts import Message, excerpt, message, say

LINK_KIND = "game"
LINK_MOVES = 1 << 16
LINK_TIMEOUT = 128
"""Added in a link to the number of the seat that forfeited, if it did so on time."""
_MAX_MOVE_TEXT = 500
_NO_PAST: History[Any] = History()


class View(TypedDict):
    game: str
    players: list[str]
    seat: int | None
    """Whose view this is; None for a spectator."""
    number: int
    """How many moves led here."""
    to_move: int | None
    over: bool
    winners: list[int]
    reason: Message | None
    board: Any
    """The game's own part."""


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """A game at one moment. It never changes: `play` and `resign` return the game that follows.

    A game shares its past with the one before it, so a move costs the same however long the game is. Attributes
    that the manual does not name are internal.
    """

    rules: AnyRules
    setup: Setup
    state: Any
    outcome: Outcome | None
    last: Event | None = None
    past: History[tuple[Any, Event | None]] = _NO_PAST
    """The `state` and `last` of every earlier game."""

    @staticmethod
    def begin(rules: AnyRules, setup: Setup) -> Game:
        state = rules.start(setup)
        return Game(rules, setup, state, rules.outcome(state))

    @property
    def players(self) -> tuple[str, ...]:
        return self.setup.players

    @property
    def to_move(self) -> int | None:
        """The seat to move, from 0; None when the game is over."""
        return None if self.outcome else self.rules.to_move(self.state)

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty while the game goes on, and for a draw."""
        return self.outcome.winners if self.outcome else ()

    @property
    def reason(self) -> str | None:
        """Why the game ended, as an English sentence."""
        return say(self.outcome.reason, self.players) if self.outcome else None

    @property
    def moves(self) -> tuple[str, ...]:
        return self.log[0]

    def legal_moves(self) -> Iterator[str]:
        """The moves open to the seat to move, made as they are asked for. Resigning is not among them."""
        if not self.over:
            for move in self.rules.legal_moves(self.state):
                yield self.rules.write_move(self.state, move)

    def random_move(self, rng: RandomSource | None = None) -> str:
        """Any one of the legal moves, found without listing them. It draws from `rng`, or from the module `random`."""
        if rng is None:
            import random  # which the page would otherwise load at every start

            rng = random
        elif not callable(getattr(rng, "random", None)):
            raise OptionError("core.not_an_rng", value=excerpt(rng))
        move = random_walk(self._step_tree(), rng)
        assert move is not None
        return move

    def draft(self) -> Draft:
        """A move with no steps yet, to be built one step at a time."""
        return Draft(self._step_tree())

    def play(self, move: str) -> Game:
        """The game after this move, which may be in any letter case."""
        if not isinstance(move, str) or len(move) > _MAX_MOVE_TEXT or not (text := plain(move)):
            raise NotationError("core.not_a_move", text=excerpt(move))
        if forfeit := read_forfeit(text):
            kind, seat = forfeit
            if seat is None:
                raise NotationError("core.resign_who" if kind == "resign" else "core.timeout_who")
            return self.forfeit(kind, seat)
        self._refuse_when_over()
        return self.after(self.rules.read_move(self.state, text))

    def resign(self, seat: int) -> Game:
        """The game after this seat gave up, at any time, in a game of two sides."""
        return self.forfeit("resign", seat)

    def view(self, seat: int | None = None) -> View:
        """What a seat, or with None a spectator, may see, ready for `json.dumps`."""
        seat = None if seat is None else self._seat(seat)
        return {
            "game": self.rules.id,
            "players": list(self.players),
            "seat": seat,
            "number": self.number,
            "to_move": self.to_move,
            "over": self.over,
            "winners": list(self.winners),
            "reason": _copy(self.outcome.reason) if self.outcome else None,
            "board": self.rules.view(self.state, seat),
        }

    def record(self) -> str:
        """The whole game as text, which `pygames.load` reads."""
        return write_record(tags_of(self.rules.id, self.setup), self.moves, self.format)

    def link(self, base_url: str) -> str:
        """The whole game in the fragment of the site's address."""
        if not isinstance(base_url, str):
            raise OptionError("core.not_words", name="base_url", value=excerpt(base_url))
        return write_link(base_url, Link(LINK_KIND, self.format, self._packed()))

    def __str__(self) -> str:
        return self.rules.describe(self.state, self.players, None)

    def __repr__(self) -> str:
        return f"<{self.rules.title} game of {', '.join(self.players)} after {self.number} moves>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and self.record() == other.record()

    def __hash__(self) -> int:
        return hash(self.record())

    def __copy__(self) -> Game:
        return self

    def __deepcopy__(self, memo: object) -> Game:
        return self

    @property
    def number(self) -> int:
        """How many events led here."""
        return len(self.past)

    @property
    def before(self) -> Game | None:
        return self.at(self.number - 1) if self.last else None

    @property
    def format(self) -> int:
        """The oldest format that holds this game, so that as many releases as possible open it."""
        return 2 if self.setup.time_control or (self.last and self.last.kind == "timeout") else 1

    @property
    def has_secrets(self) -> bool:
        """Whether anything is still hidden. The end of a game opens every hand."""
        return self.rules.secrets is not None and not self.over

    @property
    def two_sided(self) -> bool:
        return len(self.rules.sides(self.setup)) == 2

    def after(self, move: object) -> Game:
        """The game after a move in the rules' own form."""
        self._refuse_when_over()
        rules = self.rules
        state = rules.apply(self.state, move)
        event = Event("move", rules.to_move(self.state), rules.write_move(self.state, move), move)
        return self.followed_by(event, state, rules.outcome(state))

    def forfeit(self, kind: Forfeit, seat: int) -> Game:
        seat = self._seat(seat)
        self._refuse_when_over()
        if not self.two_sided:
            raise IllegalMove("core.resign_sides" if kind == "resign" else "core.timeout_sides")
        (others,) = (side for side in self.rules.sides(self.setup) if seat not in side)
        reason = message("core.resigned" if kind == "resign" else "core.timed_out", seat=seat)
        return self.followed_by(Event.forfeit(kind, seat), self.state, Outcome(tuple(others), reason))

    def followed_by(self, event: Event, state: object, outcome: Outcome | None) -> Game:
        if self.number >= MAX_MOVES:
            raise IllegalMove("core.too_many_moves")
        game = Game(self.rules, self.setup, state, outcome, event, self.past.plus((self.state, self.last)))
        # The page asks for the log after every move, so a log that is known is extended, and not worked out again.
        if known := vars(self).get("log"):
            vars(game)["log"] = (*known[0], event.text), (*known[1], event.seat)
        return game

    def at(self, number: int) -> Game:
        """This game as it was after so many events."""
        if max(0, number) >= self.number:
            return self
        past, (state, last) = self.past.split(max(0, number))
        return Game(self.rules, self.setup, state, None, last, past)

    def history(self) -> list[Game]:
        """The game at its start and after each event."""
        return [self.at(number) for number in range(self.number + 1)]

    def events(self) -> list[Event]:
        return [event for _, event in (*self.past, (self.state, self.last)) if event]

    @cached_property
    def log(self) -> tuple[tuple[str, ...], tuple[int, ...]]:
        """The text and the seat of each event."""
        events = self.events()
        return tuple(event.text for event in events), tuple(event.seat for event in events)

    def _packed(self) -> bytes:
        """The tags, the number of moves, who forfeited after them, and the moves. `pygames.loading` reads this."""
        moves = [event for event in self.events() if event.kind == "move"]
        forfeit = self.last if self.last and self.last.kind != "move" else None
        bits = Packer()
        bits.put_text("\n".join(f"{name} {value}" for name, value in tags_of(self.rules.id, self.setup)))
        bits.put(len(moves), LINK_MOVES)
        bits.put(forfeit.seat + 1 + LINK_TIMEOUT * (forfeit.kind == "timeout") if forfeit else 0, 256)
        for (state, _), event in zip(self.past, moves, strict=False):
            if self.rules.packing:
                self.rules.packing.pack(state, event.move, bits)
            else:
                bits.put_text(event.text)
        return bits.packed()

    def _step_tree(self) -> StepTree:
        self._refuse_when_over()
        return self.rules.step_tree(self.state) if self.rules.step_tree else whole_moves(self.legal_moves())

    def _seat(self, seat: object) -> int:
        return whole(0, len(self.players) - 1)("seat", seat)

    def _refuse_when_over(self) -> None:
        if self.over:
            raise IllegalMove("core.over")


def _copy(what: Message) -> Message:
    """A message that its receiver may change without changing the game."""
    copied: Message = json.loads(json.dumps(what))
    return copied
