"""A lesson, played through the real rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict

from pygames.catalogue import extra_of, rules_of
from pygames.core.errors import GameError
from pygames.core.game_view import GameView, game_view
from pygames.core.lesson import ANY_MOVE, Lesson
from pygames.core.setup import whole
from pygames.core.texts import Message
from pygames.starting import new_game


class Attempt(TypedDict):
    scene: GameView
    lessons: int
    task: Message
    praise: Message
    solution: list[str]
    verdict: Literal["open", "done", "missed"]


def lessons_of(game: str) -> Sequence[Lesson]:
    return extra_of(rules_of(game), "lessons") or ()


def attempt(game: str, index: int, names: Sequence[str], moves: Sequence[str]) -> Attempt:
    """A lesson after the learner's moves so far."""
    lessons = lessons_of(game)
    lesson = lessons[whole(1, len(lessons))("lesson", index + 1) - 1]
    played = new_game(game, names[: lesson.players], seed=0, **lesson.options)
    for move in lesson.moves:
        played = played.play(move)
    learner, replies, achieved = played.to_move, iter(lesson.replies), False
    for count, move in enumerate(moves, 1):
        played = played.play(move)
        achieved = count == len(lesson.solution) and lesson.achieved(played)
        while played.to_move not in (learner, None) and (reply := next(replies, None)):
            try:
                played = played.play(next(played.legal_moves()) if reply == ANY_MOVE else reply)
            except GameError:
                break  # the learner went another way
    is_open = len(moves) < len(lesson.solution) and played.to_move == learner
    return {
        "scene": game_view(played, learner, can_move=is_open),
        "lessons": len(lessons),
        "task": lesson.task,
        "praise": lesson.praise,
        "solution": list(lesson.solution),
        "verdict": "open" if is_open else "done" if achieved else "missed",
    }
