"""A puzzle being solved. Every move is judged by the prover, and the other side answers a wrong one too."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Literal, NotRequired, TypedDict, TypeVar

from pygames.core.chance import Chance
from pygames.core.errors import GameError, IllegalMove
from pygames.core.game import Game
from pygames.core.game_view import game_view
from pygames.core.texts import Message, message
from pygames.puzzles import proving
from pygames.puzzles.themes import THEMES, Theme
from pygames.search.bot import STAND_IN, Steps
from pygames.search.budget import Budget
from pygames.search.job import Job
from pygames.session.match import Seat
from pygames.session.session import Session, SessionView, Stored
from pygames.solving.hints import Hint, nudge, whole_move
from pygames.solving.task import Task
from pygames.thinking import bot_of, known_to_mover
from pygames.training.attempt import Attempt, AttemptSummary, summary_of, write_attempt
from pygames.training.daily import PuzzleResult

T = TypeVar("T")

Phase = Literal["solving", "checking", "answering", "refuting", "wrong", "showing", "shown", "solved"]

_AT_ONCE = 0.06
"""Seconds for which an action waits for its search. A longer one goes on in slices."""


class PuzzleAction(TypedDict):
    kind: Literal["move", "hint", "solution", "retry", "restart", "advance"]
    position: NotRequired[int]
    text: NotRequired[str]


class PuzzleView(SessionView):
    phase: Phase
    pending: Literal["search", "move"] | None
    """The page has `think` finish the search and then sends `advance`, for a move once the board is at rest."""
    puzzle: str
    rating: int | None
    themes: list[Message]
    turns_left: int
    begun: bool
    """Whether a right move has been made."""
    answered_by: int | None
    """The seat whose move refutes a wrong one."""
    hint: Hint | None
    attempt: AttemptSummary
    score: float | None
    result: PuzzleResult | None


class _Pending:
    """A search, and what to do with its result."""

    conclude: Callable[[], None]
    """There once the job is done."""

    def __init__(self, steps: Steps[T], then: Callable[[T], None], kind: Literal["search", "move"]) -> None:
        def search() -> Steps[None]:
            found = yield from steps
            self.conclude = lambda: then(found)

        self.job, self.kind = Job(search()), kind


class PuzzleSession(Session):
    def __init__(self, task: Task, attempt: Attempt, names: Sequence[str]) -> None:
        super().__init__()
        players = (*names, *task.game.players[len(names) :])[: len(task.game.players)]
        self.task, self.attempt, self.position = task, attempt, 0
        self.start = self._game = replace(task.game, setup=replace(task.game.setup, players=players))
        self.pending: _Pending | None = None
        self._hint: Hint | None = None
        self._phase: Phase = "solving"
        with suppress(GameError):  # the moves of a damaged attempt count as far as they go
            for move in attempt.moves:
                self._game = self._after(move)
        self._stand(self._game)
        if self._game.over and attempt.ended and task.solver in self._game.winners:
            self._phase = "solved" if attempt.solved else "shown"
        elif attempt.moves:
            self._judge()

    @property
    def game(self) -> Game:
        return self._game

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple("person" if seat == self.task.solver else "away" for seat in range(len(self.game.players)))

    def perform(self, action: PuzzleAction, now: float) -> None:
        kind, phase = action["kind"], self._phase
        if kind == "advance":
            if self.pending and action.get("position") == self.position:
                self.pending.job.finish()
                self._conclude()
        elif kind == "move" and phase == "solving":
            self._stand(self._after(action["text"]))
            self._judge()
        elif kind == "hint" and phase in ("solving", "refuting", "wrong"):
            self._ask_for_hint()
        elif kind == "solution" and phase in ("solving", "answering", "refuting", "wrong"):
            self.attempt = self.attempt.given_up()
            self._stand(self._standing)
            self._play_on("showing")
        elif (kind == "retry" and phase in ("refuting", "wrong")) or (kind == "restart" and phase != "checking"):
            self._stand(self._standing if kind == "retry" else self.start)
            self._phase = "solving"
        elif kind in ("hint", "solution", "retry", "restart"):
            return  # pressed a second time, or just as the puzzle went on
        else:
            raise IllegalMove("session.no_move" if phase == "solving" else "session.stale")
        self.position += 1
        self.at = None

    def view(self) -> PuzzleView:
        game, task, standing = self.game, self.task, self._standing
        answerers = [event.seat for event in game.events()[standing.number :] if event.seat != task.solver]
        shown = game_view(game, task.solver, can_move=self._phase == "solving", at=self.at)
        if (entry := shown["entry"]) and game.has_secrets:
            # The board would make a large button of drawing or ending the turn, and neither ever wins.
            shown["entry"] = {**entry, "offers": [], "prompt": message("training.exchange")}
        return {
            "game": shown,
            "position": self.position,
            "me": task.solver,
            "result_seat": task.solver,
            "bot_to_move": False,
            "can_look": True,
            "can_hint": False,
            "can_review": False,
            "rated": task.rating is not None and not self.attempt.decided,
            "hidden": game.has_secrets,
            "resigner": None,
            "two_sided": game.two_sided,
            "clock": None,
            "phase": self._phase,
            "pending": self.pending.kind if self.pending else None,
            "puzzle": task.id,
            "rating": task.rating,
            "themes": [theme.name for theme in self._themes()],
            "turns_left": self._turns_left(standing),
            "begun": standing.number > self.start.number,
            "answered_by": answerers[-1] if answerers else None,
            "hint": self._hint,
            "attempt": summary_of(self.attempt),
            "score": self.attempt.score,
            "result": self.attempt.result,
        }

    def stored(self, now: float) -> Stored | None:
        """Looking at a puzzle stores nothing."""
        if self.attempt == Attempt(self.task.id):
            return None
        return {"text": write_attempt(self.attempt), "summary": None, "preview": None}

    def _after(self, move: str) -> Game:
        game = self._game.play(move)
        if game.last and game.last.kind != "move":
            raise IllegalMove("session.no_move")
        return game

    def _stand(self, game: Game) -> None:
        """Go to a position that a retry comes back to, and that is stored."""
        self._game = self._standing = game
        self.pending = self._hint = None
        self.attempt = replace(self.attempt, moves=game.moves[self.start.number :])

    def _themes(self) -> list[Theme]:
        return [THEMES[self.start.rules.id][theme] for theme in self.task.themes]

    def _turns_left(self, game: Game) -> int:
        return self.task.turns - proving.turns_used(self.start, game)

    def _rest_of_solution(self) -> tuple[str, ...] | None:
        """None once the game has left the solution that is known."""
        played, solution = self._game.moves[self.start.number :], self.task.solution
        return solution[len(played) :] if solution and solution[: len(played)] == played else None

    def _search(self, steps: Steps[T], then: Callable[[T], None], kind: Literal["search", "move"] = "search") -> None:
        self.pending = _Pending(steps, then, kind)
        if kind == "search" and self.pending.job.run(_AT_ONCE):
            self._conclude()

    def _conclude(self) -> None:
        assert self.pending
        pending, self.pending = self.pending, None
        pending.conclude()

    def _judge(self) -> None:
        game, turns = self._game, self._turns_left(self._game)

        def still_wins() -> Steps[bool]:
            if self._rest_of_solution() is not None:
                return True
            return turns >= 0 and bool((yield from proving.wins(game, self.task.solver, turns)))

        self._phase = "checking"
        self._search(still_wins(), lambda wins: self._play_on("answering") if wins else self._take_back())

    def _play_on(self, phase: Literal["answering", "showing"]) -> None:
        """The other side's moves until the solver is to move, or the moves of both sides to the end."""

        def play(move: str) -> None:
            self._stand(self._after(move))
            self._play_on(phase)

        if self._game.over:
            self._phase = "solved" if phase == "answering" else "shown"
            self.attempt = replace(self.attempt, solved=self.attempt.solved or phase == "answering")
        elif phase == "answering" and self._game.to_move == self.task.solver:
            self._phase = "solving"
        else:
            self._phase = phase
            self._search(self._best_move(), play, "move")

    def _best_move(self) -> Steps[str]:
        game, turns, known = self._game, self._turns_left(self._game), self._rest_of_solution()
        if known:
            return known[0]
        defence = yield from proving.stubborn_defence(game, self.task.solver, turns)
        move = defence or (yield from proving.winning_move(game, turns))
        assert move
        return move

    def _take_back(self) -> None:
        """The wrong move stays on the board to be answered, but no longer stands."""
        wrong, number = self._game, self._game.number - 1
        while number > self.start.number and wrong.at(number).to_move != self.task.solver:
            number -= 1
        self._stand(wrong.at(number))
        self._game, self.attempt = wrong, self.attempt.with_mistake()
        self._refute(plays_out=wrong.to_move == self.task.solver)

    def _refute(self, *, plays_out: bool) -> None:
        """The other side answers. If the solver's turn goes on, as in Monad, a bot shows what is left of it instead."""

        def play(move: str) -> None:
            after = self._after(move)
            if after.winners == (self.task.solver,):  # by the luck of a card that could not be seen
                self._phase = "wrong"
            else:
                self._game = after
                self._refute(plays_out=plays_out)

        game = self._game
        if game.over or (game.to_move == self.task.solver) != plays_out or (game.has_secrets and not plays_out):
            self._phase = "wrong"
        else:
            self._phase = "refuting"
            self._search(self._refutation(), play, "move")

    def _refutation(self) -> Steps[str]:
        game, chance = self._game, Chance(self._game.number)
        if move := (yield from proving.refutation(game, self.task.solver, max(0, self._turns_left(game)))):
            return move
        bot = bot_of(game.rules)
        found = yield from bot.think(known_to_mover(game, chance), STAND_IN, Budget(bot.work[STAND_IN - 1]), chance)
        return game.rules.write_move(game.state, found)

    def _ask_for_hint(self) -> None:
        def show(move: str) -> None:
            ideas = [theme.about for theme in self._themes() if self._game.number == self.start.number]
            self._hint = (
                whole_move(self._game, move) if self._hint else nudge(self._game, move, next(iter(ideas), None))
            )
            self.attempt = self.attempt.with_hint()

        if self._phase != "solving":
            self._stand(self._standing)
            self._phase = "solving"
        self._search(self._best_move(), show)
