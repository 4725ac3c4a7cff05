"""The moves of a game in words.

They are worked out from what a spectator saw at the start, and from the notation. A guest at a live table has no more
than that, and words that come from nothing secret cannot give anything away.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any, Generic, Literal, NotRequired, TypedDict, TypeVar

from pygames.core.errors import GameError
from pygames.core.events import read_forfeit
from pygames.core.texts import Message, message

Board = TypeVar("Board")
Known = TypeVar("Known")


class LoggedMove(TypedDict):
    text: Message | None
    """What follows the player's name. None if the move adds nothing to its entry."""
    joins: NotRequired[Literal["turn", "run"]]
    """The move belongs to the entry before it. A turn lists its texts. A run of everybody's moves has just the last."""
    facts: NotRequired[Any]
    """What the game's board shows of the move."""


@dataclass(frozen=True, eq=False)
class Wording(Generic[Board, Known]):
    start: Callable[[Board], Known]
    """What is known from a spectator's view of the first position."""
    step: Callable[[Known, int, str], tuple[Known, LoggedMove]]
    """What is known after a seat's move, and the move in words."""


def log_of(
    wording: Wording[Any, Any] | None, start: object, moves: Sequence[str], movers: Sequence[int]
) -> list[LoggedMove]:
    """One for each move. Without a wording or a first board, a move is called by its notation."""
    return _log(None if start is None else wording, json.dumps(start)).follow(list(moves), list(movers))


def common_start(old: list[Any], new: list[Any]) -> int:
    """How many items two lists share at their start."""
    if new[: len(old)] == old:
        return len(old)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))


class _Log:
    """Remembers the moves that it was last asked about, so that one more costs the same in any length of game."""

    def __init__(self, wording: Wording[Any, Any] | None, start: str) -> None:
        self._wording = wording
        self._moves: list[str] = []
        self._movers: list[int] = []
        self._logged: list[LoggedMove] = []
        self._known = [wording.start(json.loads(start)) if wording else None]

    def follow(self, moves: list[str], movers: list[int]) -> list[LoggedMove]:
        kept = min(common_start(self._moves, moves), common_start(self._movers, movers))
        known, logged = self._known[: kept + 1], self._logged[:kept]
        for seat, move in zip(movers[kept:], moves[kept:], strict=True):
            after, words = self._step(known[-1], seat, move)
            known.append(after)
            logged.append(words)
        self._moves, self._movers, self._known, self._logged = moves, movers, known, logged
        return logged

    def _step(self, known: object, seat: int, move: str) -> tuple[object, LoggedMove]:
        if forfeit := read_forfeit(move):
            return known, {"text": message("core.log_resign" if forfeit[0] == "resign" else "core.log_timeout")}
        try:
            if self._wording:
                return self._wording.step(known, seat, move)
        except (GameError, LookupError, ValueError):
            pass  # a guest cannot check the moves of a game with secrets until it is over
        return known, {"text": message("core.log_move", move=move)}


_log = lru_cache(maxsize=8)(_Log)
