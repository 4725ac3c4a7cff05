"""An entrant in a process of its own, where it can neither see the deal nor take the match down with it."""

from __future__ import annotations

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from pygames.arena.entrants import Entrant, NoSuchBot
from pygames.arena.moves import play_chosen
from pygames.arena.observation import game_from_observation, observe
from pygames.core.chance import Chance
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.texts import excerpt

_LOAD_SECONDS = 120


class BotFailure(Exception):
    """A bot has crashed, stalled or moved illegally. Its text says which."""


def seed_for(*parts: object) -> int:
    """A seed derived by hashing, so that a bot cannot work out the deal's seed from its own."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:8])


class BotProcess:
    def __init__(self, entrant: Entrant, limit: float) -> None:
        self._entrant, self._limit = entrant, limit
        self._process: BaseProcess | None = None
        self._last: Game | None = None
        self.seconds = 0.0
        """The CPU time of its latest move."""

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_main, args=(self._entrant, theirs))
        with _sigint_blocked():
            self._process.start()
        theirs.close()
        try:
            self._request(_LOAD_SECONDS)
        except BotFailure as failure:
            self.stop()
            raise NoSuchBot(f"{self._entrant.name} could not be loaded: it {failure}") from None

    def stop(self) -> None:
        process, self._process, self._last = self._process, None, None
        if process and process.pid:
            _kill_with_children(process.pid)
            process.kill()  # which may be too young to have a group of its own
            process.join()

    def play(self, game: Game, seed: int) -> Game:
        """The game after this player's move. Raises BotFailure."""
        if not self._process:
            self.start()
        known_moves = self._last.number if self._last and game.at(self._last.number) is self._last else None
        self._last = game
        observation = observe(game, known_moves or 0, Chance(seed_for(seed, "redeal", game.number)))
        move, self.seconds = self._request(
            self._limit, (observation, known_moves is not None, seed_for(seed, "bot", game.number))
        )
        try:
            after = play_chosen(game, move)
        except GameError as error:
            raise BotFailure(f'played "{excerpt(move)}". {error}') from None
        if after.last and after.last.seat != game.to_move:
            raise BotFailure("resigned for another seat.")
        return after

    def _request(self, limit: float, question: object = None) -> Any:
        try:
            if question:
                self._pipe.send(question)
            if not self._pipe.poll(limit):
                self.stop()
                raise BotFailure(f"took more than {limit:g} s.")
            fault, answer = self._pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise BotFailure("ended its process.") from None
        if fault:
            raise BotFailure(fault)
        return answer


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """A new process inherits this, and so prints no traceback if Ctrl+C comes while its Python starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _kill_with_children(pid: int) -> None:
    """Ends a bot's process and whatever it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group that has just ended
            os.killpg(pid, signal.SIGKILL)


def _main(entrant: Entrant, pipe: Connection) -> None:
    """The bot's process."""
    if sys.platform != "win32":
        os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the referee takes Ctrl+C, and ends this process
    threading.Thread(target=_end_with_the_referee, daemon=True).start()
    # The bot, its libraries and its children neither read the typed moves nor write into the results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        _answer_referee(entrant, pipe)
    _kill_with_children(os.getpid())


def _answer_referee(entrant: Entrant, pipe: Connection) -> None:
    try:
        choose = entrant.load()
    except Exception as error:
        pipe.send((_describe_crash(error), None))
        return
    pipe.send((None, None))
    game: Game | None = None
    while True:
        observation, same_game, seed = pipe.recv()
        game = game_from_observation(observation, game if same_game else None)
        started = time.process_time()
        try:
            move = choose(game, seed)
        except Exception as error:
            pipe.send((_describe_crash(error), None))
            continue
        if isinstance(move, str):
            pipe.send((None, (str(move), time.process_time() - started)))
        else:
            pipe.send((f"returned {excerpt(repr(move))}, which is not the text of a move.", None))


def _end_with_the_referee() -> None:
    """A bot in an endless loop would otherwise outlive a referee that was killed."""
    if referee := multiprocessing.parent_process():
        referee.join()
        _kill_with_children(os.getpid())


def _describe_crash(error: Exception) -> str:
    """The error, and the last line outside this package that led to it."""
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith((ours, "<")) and f.name != "import_module"]
    place = f" ({os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno})" if theirs else ""
    return f"raised {type(error).__name__}: {excerpt(error, 200)}{place}"
