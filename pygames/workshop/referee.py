"""One game between bots. The built-in ones think here; the page carries questions to the others, in their sandboxes."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Literal, TypedDict

from pygames.arena.entrants import entrant
from pygames.core.chance import Chance, fresh_seed
from pygames.core.game import Game
from pygames.search.job import Job
from pygames.thinking import PAGE_SECONDS, BotSearch, known_to_mover
from pygames.workshop.protocol import Attempt
from pygames.workshop.questions import BotFault, Fault, play_answer, question

BuiltIn = Literal["random", "greedy", "level1", "level2", "level3", "level4", "level5"]


class SeatFault(Fault):
    seat: int


class Ending(TypedDict):
    record: str
    """After a fault it ends at the position in which that happened, as in the arena."""
    moves: int
    points: list[float]
    """For each seat. A game is worth 1, which the sides that share a win or a draw divide."""
    fault: SeatFault | None


class Turn(TypedDict):
    last: str | None
    """The move that has just been made."""
    seat: int | None
    question: str | None
    """For the sandbox, unless a built-in bot is to move."""
    ending: Ending | None


class Referee:
    def __init__(self, game: Game, built_in: Sequence[BuiltIn | None]) -> None:
        self.game, self._built_in = game, built_in
        self._asked: dict[int, Game] = {}

    def turn(self) -> Turn:
        game, seat, asking = self.game, self.game.to_move, None
        if seat is not None and not self._built_in[seat]:
            asking, self._asked[seat] = question(game, self._asked.get(seat)), game
        ending = self._ending(None) if game.over else None
        return {"last": game.last.text if game.last else None, "seat": seat, "question": asking, "ending": ending}

    def answer(self, attempt: Attempt) -> Turn:
        try:
            self.game = play_answer(self.game, attempt)
        except BotFault as failed:
            fault: SeatFault = {**failed.fault, "seat": self._mover}
            return {"last": None, "seat": None, "question": None, "ending": self._ending(fault)}
        return self.turn()

    def think(self) -> Job[Turn]:
        """The built-in bot that is to move does so."""

        def steps() -> Generator[None, None, Turn]:
            game, name = self.game, self._built_in[self._mover] or ""
            if name.startswith("level"):
                search = BotSearch(game, int(name.removeprefix("level")), seconds=PAGE_SECONDS)
                while not search.run():
                    yield
                move = search.result
            else:
                known = replace(game, state=known_to_mover(game, Chance(fresh_seed())))
                move = str(entrant(name).load()(known, fresh_seed()))
            self.game = game.play(move)
            return self.turn()

        return Job(steps())

    @property
    def _mover(self) -> int:
        return self.game.rules.to_move(self.game.state)

    def _ending(self, fault: SeatFault | None) -> Ending:
        game = self.game
        sides = game.rules.sides(game.setup)
        if fault:
            scoring = [side for side in sides if fault["seat"] not in side]
        else:
            scoring = [side for side in sides if side[0] in game.winners] or list(sides)
        points = [any(seat in side for side in scoring) / len(scoring) for seat in range(len(game.players))]
        return {"record": game.record(), "moves": game.number, "points": points, "fault": fault}
