"""A lesson, played through the real rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from pygames.catalogue import extra_of, rules_of
from pygames.core.errors import GameError, IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import game_view
from pygames.core.lesson import ANY_MOVE, Lesson
from pygames.core.setup import whole
from pygames.core.texts import Message
from pygames.session.match import Seat
from pygames.session.session import Session, SessionView
from pygames.starting import new_game


class LessonAction(TypedDict):
    kind: Literal["move", "restart"]
    text: NotRequired[str]


class LessonView(SessionView):
    lessons: int
    task: Message
    praise: Message
    solution: list[str]
    verdict: Literal["open", "done", "missed"]


def lessons_of(game: str) -> Sequence[Lesson]:
    return extra_of(rules_of(game), "lessons") or ()


class LessonSession(Session):
    def __init__(self, game: str, index: int, names: Sequence[str]) -> None:
        super().__init__()
        lessons = lessons_of(game)
        self.count, self.lesson = len(lessons), lessons[whole(1, len(lessons))("lesson", index + 1) - 1]
        self.start = new_game(game, names[: self.lesson.players], seed=0, **self.lesson.options)
        for move in self.lesson.moves:
            self.start = self.start.play(move)
        self.learner, self.position = self.start.to_move, 0
        self._restart()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple("person" if seat == self.learner else "away" for seat in range(len(self.game.players)))

    @property
    def is_open(self) -> bool:
        return self._tried < len(self.lesson.solution) and self.game.to_move == self.learner

    def perform(self, action: LessonAction, now: float) -> None:
        if action["kind"] == "restart":
            self._restart()
        elif action["kind"] == "move" and self.is_open:
            self._play(action["text"])
        else:
            raise IllegalMove("session.no_move")
        self.position += 1

    def view(self) -> LessonView:
        return {
            "game": game_view(self.game, self.learner, can_move=self.is_open),
            "position": self.position,
            "me": self.learner,
            "result_seat": self.learner,
            "bot_to_move": False,
            "can_look": False,
            "can_hint": False,
            "can_review": False,
            "hidden": self.game.has_secrets,
            "resigner": None,
            "two_sided": self.game.two_sided,
            "clock": None,
            "lessons": self.count,
            "task": self.lesson.task,
            "praise": self.lesson.praise,
            "solution": list(self.lesson.solution),
            "verdict": "open" if self.is_open else "done" if self._achieved else "missed",
        }

    def _restart(self) -> None:
        self._game, self._tried, self._achieved, self._replies = self.start, 0, False, iter(self.lesson.replies)

    def _play(self, move: str) -> None:
        game = self.game.play(move)
        self._tried += 1
        self._achieved = self._tried == len(self.lesson.solution) and self.lesson.achieved(game)
        while game.to_move not in (self.learner, None) and (reply := next(self._replies, None)):
            try:
                game = game.play(next(game.legal_moves()) if reply == ANY_MOVE else reply)
            except GameError:
                break  # the learner went another way
        self._game = game
