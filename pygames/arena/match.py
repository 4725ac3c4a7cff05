"""A match: every deal is played once from each side, as many games at a time as there are cores."""

from __future__ import annotations

import os
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event

from pygames.arena.bot_process import BotFailure, BotProcess, seed_for
from pygames.arena.entrants import Entrant
from pygames.core.game import Game
from pygames.starting import new_game


@dataclass(frozen=True)
class Match:
    game: str
    entrants: Sequence[Entrant]
    """Where there are more sides than entrants, the last one plays the rest."""
    games: int = 100
    players: int = 2
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)
    limit: float = 10.0
    """The seconds by the wall clock after which a bot has stalled."""

    def sides(self) -> Sequence[Sequence[int]]:
        game = new_game(self.game, self.players, seed=0, **self.options)
        return game.rules.sides(game.setup)

    def length(self) -> int:
        """The number of games, rounded up so that everybody sits everywhere equally often."""
        return self.games + -self.games % len(self.sides())


@dataclass(frozen=True)
class Result:
    number: int
    game: Game
    entrants: tuple[int, ...]
    """Who played each side."""
    points: tuple[float, ...]
    """For each side. A game is worth 1, which those who share a win or a draw divide."""
    move_times: tuple[tuple[int, float], ...]
    """The entrant and the CPU seconds of each move."""
    forfeit: str | None


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_match(match: Match, jobs: int | None = None) -> Generator[Result, None, None]:
    """The results, as the games end. The threads only referee: the thinking is done in the players' processes."""
    count, stopping = match.length(), Event()
    lineups = [
        [BotProcess(entrant, match.limit) for entrant in match.entrants] for _ in range(min(jobs or cores(), count))
    ]
    idle: SimpleQueue[list[BotProcess]] = SimpleQueue()

    def referee(number: int) -> Result:
        lineup = idle.get()
        try:
            return _play_game(match, number, lineup, stopping)
        finally:
            idle.put(lineup)

    def stop_all() -> None:
        for lineup in lineups:
            for player in lineup:
                player.stop()

    pool = ThreadPoolExecutor(len(lineups))
    try:
        for player in lineups[0]:
            player.start()  # a bot that does not load is a mistake in the command, not a hundred lost games
        for lineup in lineups:
            idle.put(lineup)
        for ended in as_completed([pool.submit(referee, number) for number in range(count)]):
            yield ended.result()
    finally:
        stopping.set()
        stop_all()
        pool.shutdown(cancel_futures=True)
        stop_all()  # a referee may just have been starting one


def _play_game(match: Match, number: int, lineup: Sequence[BotProcess], stopping: Event) -> Result:
    sides = match.sides()
    deal, turn = divmod(number, len(sides))
    entrants = tuple(min((side - turn) % len(sides), len(lineup) - 1) for side in range(len(sides)))
    side_of = {seat: side for side, seats in enumerate(sides) for seat in seats}
    game = new_game(match.game, match.players, seed=seed_for(match.seed, "deal", deal), **match.options)
    move_times: list[tuple[int, float]] = []
    forfeit, scoring = None, None
    while game.to_move is not None and not forfeit and not stopping.is_set():
        side = side_of[game.to_move]
        player = lineup[entrants[side]]
        try:
            game = player.play(game, seed_for(match.seed, number))
            move_times.append((entrants[side], player.seconds))
        except BotFailure as failure:
            forfeit = f"{match.entrants[entrants[side]].name} {failure}"
            scoring = set(side_of.values()) - {side}
    scoring = scoring or {side_of[seat] for seat in game.winners or side_of}
    points = tuple((side in scoring) / len(scoring) for side in range(len(sides)))
    return Result(number, game, entrants, points, tuple(move_times), forfeit)
