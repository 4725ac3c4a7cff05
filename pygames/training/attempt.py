"""How a player has fared with one puzzle, as it is stored."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace
from typing import TypedDict

from pygames.core.collection import Collection
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.training.daily import PuzzleResult

FORMAT = 1


class AttemptSummary(TypedDict):
    puzzle: str
    decided: bool
    """Whether it is too late to be rated."""
    solved: bool


class _StoredAttempt(TypedDict):
    puzzle: str
    moves: list[str]
    mistakes: int
    hinted: bool
    unrated: bool
    shown: bool
    solved: bool


@dataclass(frozen=True)
class Attempt:
    """Once it has ended, playing the puzzle again adds no mistake and no hint."""

    puzzle: str
    moves: tuple[str, ...] = ()
    """Those that stand, of both sides. The last may have yet to be judged."""
    mistakes: int = 0
    hinted: bool = False
    unrated: bool = False
    """Whether a hint came before anything else had decided it."""
    shown: bool = False
    solved: bool = False

    @property
    def ended(self) -> bool:
        return self.shown or self.solved

    @property
    def decided(self) -> bool:
        return self.ended or self.hinted or self.mistakes > 0

    @property
    def score(self) -> float | None:
        """For the rating, which only the first try counts for."""
        return None if self.unrated or not self.decided else float(not self.mistakes and not self.shown)

    @property
    def result(self) -> PuzzleResult | None:
        return {"mistakes": self.mistakes, "hinted": self.hinted, "solved": not self.shown} if self.ended else None

    def with_mistake(self) -> Attempt:
        return self if self.ended else replace(self, mistakes=self.mistakes + 1)

    def with_hint(self) -> Attempt:
        return self if self.ended else replace(self, hinted=True, unrated=self.unrated or not self.decided)

    def given_up(self) -> Attempt:
        return self if self.ended else replace(self, shown=True)


def read_attempt(text: str) -> Attempt:
    it = read_stored(text, message("training.attempt"), FORMAT, _StoredAttempt)
    moves, mistakes = tuple(it["moves"]), max(0, it["mistakes"])
    return Attempt(it["puzzle"], moves, mistakes, it["hinted"], it["unrated"], it["shown"], it["solved"])


def write_attempt(attempt: Attempt) -> str:
    return write_stored(FORMAT, **asdict(attempt))


def summary_of(attempt: Attempt) -> AttemptSummary:
    return {"puzzle": attempt.puzzle, "decided": attempt.decided, "solved": attempt.solved}


def _further(*texts: str) -> str:
    def progress(text: str) -> tuple[bool, bool, bool]:
        attempt = read_attempt(text)
        return attempt.solved, attempt.ended, attempt.decided

    return max(texts, key=progress)


ATTEMPTS = Collection("attempt", lambda text: summary_of(read_attempt(text)), _further, "training.counted_attempts")
