"""An entrant in a process of its own, where it can neither see the deal nor take the match down with it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from pygames.arena.entrants import Entrant, NoSuchBot
from pygames.arena.observation import game_in, observe
from pygames.core.chance import Chance
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.texts import excerpt

_LONGEST_LOAD = 120


class Forfeit(Exception):
    """A bot has crashed, stalled or moved illegally. Its text says which."""


def seed_for(*parts: object) -> int:
    """A seed that tells nothing of the others made from the same match's seed, the deal's among them."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:8])


class Player:
    def __init__(self, entrant: Entrant, limit: float) -> None:
        self._entrant, self._limit = entrant, limit
        self._process: BaseProcess | None = None
        self._last: Game | None = None
        self.seconds = 0.0
        """The CPU time of its latest move."""

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._entrant, theirs))
        with _ctrl_c_held_back():
            self._process.start()
        theirs.close()
        try:
            self._answer(_LONGEST_LOAD)
        except Forfeit as failure:
            self.stop()
            raise NoSuchBot(f"{self._entrant.name} could not be loaded: it {failure}") from None

    def stop(self) -> None:
        process, self._process, self._last = self._process, None, None
        if process:
            process.kill()
            process.join()

    def play(self, game: Game, seed: int) -> Game:
        """The game after this player's move. Raises Forfeit."""
        if not self._process:
            self.start()
        told = self._last.number if self._last and game.at(self._last.number) is self._last else None
        self._last = game
        observation = observe(game, told or 0, Chance(seed_for(seed, "redeal", game.number)))
        move, self.seconds = self._answer(
            self._limit, (observation, told is not None, seed_for(seed, "bot", game.number))
        )
        try:
            after = game.play(move)
        except GameError as error:
            raise Forfeit(f'played "{excerpt(move)}". {error}') from None
        if after.last and after.last.seat != game.to_move:
            raise Forfeit("resigned for another seat.")
        return after

    def _answer(self, limit: float, question: object = None) -> Any:
        try:
            if question:
                self._pipe.send(question)
            if not self._pipe.poll(limit):
                self.stop()
                raise Forfeit(f"took more than {limit:g} s.")
            fault, answer = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise Forfeit("ended its process.") from None
        if fault:
            raise Forfeit(fault)
        return answer


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A new process inherits this, and so prints no traceback if Ctrl+C comes while its Python starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(entrant: Entrant, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the referee takes Ctrl+C, and ends this process
    threading.Thread(target=_end_with_the_referee, daemon=True).start()
    sys.stdout = sys.stderr  # what a bot prints stays out of the results
    try:
        choose = entrant.load()
    except Exception as error:
        pipe.send((_crash(error), None))
        return
    pipe.send((None, None))
    game: Game | None = None
    while True:
        try:
            observation, goes_on, seed = pipe.recv()
        except EOFError:
            return
        game = game_in(observation, game if goes_on else None)
        started = time.process_time()
        try:
            move = choose(game, seed)
        except Exception as error:
            pipe.send((_crash(error), None))
            continue
        if isinstance(move, str):
            pipe.send((None, (str(move), time.process_time() - started)))
        else:
            pipe.send((f"returned {excerpt(repr(move))}, which is not the text of a move.", None))


def _end_with_the_referee() -> None:
    """A bot in an endless loop would otherwise outlive a referee that was killed."""
    if referee := multiprocessing.parent_process():
        referee.join()
        os._exit(1)


def _crash(error: Exception) -> str:
    """The error, and the last line outside this package that led to it."""
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith((ours, "<")) and f.name != "import_module"]
    place = f" ({os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno})" if theirs else ""
    return f"raised {type(error).__name__}: {excerpt(error, 200)}{place}"
