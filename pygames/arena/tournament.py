"""A tournament between bots in processes, as many games at a time as there are cores."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed, wait
from dataclasses import dataclass, field
from threading import Event

from pygames.arena.bot_pool import BotPool
from pygames.arena.bot_process import BotFailure, BotProcess, BotStalled, LoadFailure, seed_for
from pygames.arena.entrants import Entrant
from pygames.starting import new_game
from pygames.tournament.pairing import Pairing, all_against_all
from pygames.tournament.scoring import Score, Standing, points_of_first, standings
from pygames.tournament.stalling import MOST_STALLS, Stalls

_STOP_SECONDS = 0.1


@dataclass(frozen=True)
class Forfeit:
    entrant: int
    cause: str


@dataclass(frozen=True)
class Played:
    number: int
    score: Score
    record: str
    forfeit: Forfeit | None


@dataclass
class Tournament:
    game: str
    entrants: Sequence[Entrant]
    games: int = 2
    """For each pair."""
    seed: int = 0
    options: Mapping[str, object] = field(default_factory=dict)
    limit: float = 10.0

    unloaded: dict[int, str] = field(default_factory=dict, init=False)
    """Why each entrant that takes no part could not be loaded."""
    schedule: list[Pairing] = field(default_factory=list, init=False)
    played: list[Played] = field(default_factory=list, init=False)

    def standings(self) -> list[Standing]:
        return standings([each.name for each in self.entrants], [each.score for each in self.played], self.unloaded)

    def forfeits(self, entrant: int) -> list[Played]:
        return [each for each in self.played if each.forfeit and each.forfeit.entrant == entrant]

    def errors(self) -> dict[int, str]:
        """The first thing that went wrong with each entrant."""
        forfeits = (each.forfeit for each in reversed(self.played) if each.forfeit)
        return {forfeit.entrant: forfeit.cause for forfeit in forfeits} | self.unloaded


def play_tournament(
    tournament: Tournament, jobs: int, on_loaded: Callable[[int], None], on_played: Callable[[Played], None]
) -> None:
    """Fills the tournament in as it goes, so that one which is broken off has not been for nothing."""
    referee, threads = _Referee(tournament), ThreadPoolExecutor(jobs)
    try:
        loading = [threads.submit(referee.load, who) for who in range(len(tournament.entrants))]
        for done, loaded in enumerate(as_completed(loading), 1):
            tournament.unloaded |= loaded.result()
            on_loaded(done)
        playing = [who for who in range(len(tournament.entrants)) if who not in tournament.unloaded]
        tournament.schedule = [
            Pairing(playing[first], playing[second], seed)
            for first, second, seed in all_against_all(len(playing), tournament.games, tournament.seed)
        ]
        deals = [threads.submit(referee.play_deal, number) for number in range(0, len(tournament.schedule), 2)]
        for deal in as_completed(deals):
            for played in deal.result():
                tournament.played.append(played)
                on_played(played)
    finally:
        referee.stopping.set()
        threads.shutdown(wait=False, cancel_futures=True)
        referee.pool.stop()
        # A thread may just have been starting a process.
        with ThreadPoolExecutor(1) as waiter:
            ended = waiter.submit(threads.shutdown)
            while not wait([ended], _STOP_SECONDS).done:
                referee.pool.stop()
        referee.pool.stop()
        tournament.played.sort(key=lambda each: each.number)


class _Referee:
    """Its methods run in threads, which only wait: the thinking is done in the bots' processes."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament, self._stalls = tournament, Stalls()
        self.pool = BotPool(tournament.entrants, tournament.limit)
        self.stopping = Event()

    def load(self, who: int) -> dict[int, str]:
        with self.pool.borrow(who) as bot:
            try:
                bot.start()
            except LoadFailure as failure:
                return {who: failure.cause}
        return {}

    def play_deal(self, number: int) -> list[Played]:
        """Both of its games, one after the other, so that a bot seldom needs a second process."""
        first, second, _ = self._tournament.schedule[number]
        with self.pool.borrow(first) as one, self.pool.borrow(second) as other:
            return [self._play(each, {first: one, second: other}) for each in (number, number + 1)]

    def _play(self, number: int, bots: Mapping[int, BotProcess]) -> Played:
        tournament = self._tournament
        *seats, seed = tournament.schedule[number]
        names = [tournament.entrants[who].name for who in seats]
        game = new_game(tournament.game, names, seed=seed_for(seed, "deal"), **tournament.options)
        forfeit = None
        while (seat := game.to_move) is not None and not self.stopping.is_set():
            who = seats[seat]
            try:
                if self._stalls.hopeless(who):
                    raise BotFailure(f"was not asked, after stalling {MOST_STALLS} times and finishing no game.")
                game = bots[who].play(game, seed_for(seed, number % 2))
            except (BotFailure, LoadFailure) as failure:
                if isinstance(failure, BotStalled | LoadFailure):
                    self._stalls.stalled(who)
                forfeit = Forfeit(who, failure.cause if isinstance(failure, LoadFailure) else str(failure))
                game = game.resign(seat)
        if not forfeit:
            self._stalls.finished(*seats)
        note = f"# {tournament.entrants[forfeit.entrant].name} {forfeit.cause}\n" if forfeit else ""
        return Played(number, Score(seats[0], seats[1], points_of_first(game)), game.record() + note, forfeit)
