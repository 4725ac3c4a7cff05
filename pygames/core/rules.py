"""What a game has to supply. All else (history, undo, records, links, online play, a baseline bot) follows from it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypedDict, TypeVar

from pygames.core.bits import Packer, Unpacker
from pygames.core.chance import Chance
from pygames.core.draft import StepTree
from pygames.core.log import Wording
from pygames.core.setup import Check, Option, Setup
from pygames.core.texts import Message

State = TypeVar("State")
Move = TypeVar("Move")
Board = TypeVar("Board")


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    """Empty for a draw."""
    reason: Message


class Offer(TypedDict):
    move: str
    label: Message


class Entry(TypedDict):
    """How a half-entered move can go on. A game may add keys for its board in a subclass.

    A move is entered as a list of picks: the steps of a ride, the tile that is lifted, the cards that are selected.
    """

    next: list[str]
    """The picks that may follow. Each of them leads on to an offer."""
    offers: list[Offer]
    """The legal moves that the picks so far amount to."""
    prompt: Message
    """What to do now, or why nothing is on offer."""


@dataclass(frozen=True)
class Packing(Generic[State, Move]):
    """Moves as bits, for short links. Stored links depend on it, so it must not rest on the order of `legal_moves`."""

    pack: Callable[[State, Move, Packer], None]
    unpack: Callable[[State, Unpacker], Move]
    """The bits are untrusted: any of them must give a move, which `apply` then checks, or a GameError."""


@dataclass(frozen=True)
class Secrets(Generic[State, Move, Board]):
    """What a game with hidden information adds."""

    needs_seed: Callable[[Setup], bool]
    """Whether the options leave something to chance."""
    open_view: Callable[[State, int | None], Board]
    """The view with nothing hidden, for the replay of a finished game."""
    reveals: Callable[[State, Move, int], bool]
    """Whether the move shows that seat something that it could not know, so that it may not take the move back."""
    redeal: Callable[[State, int, Chance], State]
    """The position with all that the seat cannot know dealt afresh. It is the only position that a bot is given, so
    the result must not depend on what was hidden."""


@dataclass(frozen=True)
class Rules(Generic[State, Move, Board]):
    """Pure functions over an immutable state."""

    id: str
    title: str
    fewest: int
    """The fewest players."""
    names: tuple[str, ...]
    """A default name for each seat, which also gives the most players."""

    start: Callable[[Setup], State]
    """Raises OptionError where the options do not go together."""
    read_move: Callable[[State, str], Move]
    """The text is in lower case, trimmed, with single spaces. Raises NotationError, or IllegalMove."""
    write_move: Callable[[State, Move], str]
    """The canonical text of a legal move, given the state before it."""
    apply: Callable[[State, Move], State]
    """Raises IllegalMove. Like the next two, it is not called once there is an outcome."""
    legal_moves: Callable[[State], Iterator[Move]]
    to_move: Callable[[State], int]
    outcome: Callable[[State], Outcome | None]

    view: Callable[[State, int | None], Board]
    """What a seat or a spectator may see, as JSON values, built from an allow-list."""
    entry: Callable[[Board, Sequence[str]], Entry]
    """From the view of the seat to move alone, since an online guest holds nothing else. A pick that cannot follow
    raises a GameError that says why, or gives an entry with no offer whose prompt does."""
    describe: Callable[[State, Sequence[str], int | None], str]
    """The position as text, with the players' names, for a seat or a spectator."""

    options: Mapping[str, Option | Check] = field(default_factory=dict)
    sides: Callable[[Setup], Sequence[Sequence[int]]] = lambda setup: [[seat] for seat in range(len(setup.players))]
    """The seats that win together."""
    packing: Packing[State, Move] | None = None
    """Without it, a link holds the moves as text."""
    step_tree: Callable[[State], StepTree] | None = None
    """The legal moves in steps, for a game with too many to list. Without it, each move is a single step."""
    secrets: Secrets[State, Move, Board] | None = None
    wording: Wording[Board, Any] | None = None
    """Without it, the log calls a move by its notation."""
    read_diagram: Callable[[Sequence[str], bool], Setup | None] | None = None
    """The set-up of the position drawn in these lines, or None if they hold no diagram of this game. The lines still
    have the `>` of a quoted mail, and the flag says whether a quoted diagram counts."""

    def option(self, name: str, value: object) -> Option:
        """An option that is a bare check declares nothing, so text in it is taken for a deal or a position."""
        option, is_text = self.options[name], isinstance(value, str)
        return option if isinstance(option, Option) else Option(option, secret=is_text, kept_in_rematch=not is_text)


AnyRules = Rules[Any, Any, Any]
