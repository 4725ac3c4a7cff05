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

from pygames.arena.entrants import Entrant, NoFunction, NoSuchBot
from pygames.arena.moves import play_chosen
from pygames.arena.observation import game_from_observation, observe
from pygames.core.chance import Chance
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.texts import excerpt

_LOAD_SECONDS = 120
_START_VARIABLES = {
    "PYTHONHASHSEED": "0",  # so that a seed also repeats a bot that goes through a set
    "PYTHONSAFEPATH": "1",  # or a signal.py in the current folder would be imported as the process starts
}
_starting = threading.Lock()


class BotFailure(Exception):
    """A bot has crashed, stalled or moved illegally. Its text says which."""


class BotStalled(BotFailure):
    """It has gone over its time."""


class LoadFailure(NoSuchBot):
    def __init__(self, name: str, cause: str) -> None:
        super().__init__(f"{name} could not be loaded: it {cause}")
        self.cause = cause


def seed_for(*parts: object) -> int:
    """A seed derived by hashing, so that a bot cannot work out the deal's seed from its own."""
    return int.from_bytes(sha256(repr(parts).encode()).digest()[:8])


class BotProcess:
    def __init__(
        self, entrant: Entrant, limit: float, *, load_limit: float = _LOAD_SECONDS, quiet: bool = False
    ) -> None:
        """What a `quiet` bot prints is dropped."""
        self._entrant, self._limit, self._load_limit, self._quiet = entrant, limit, load_limit, quiet
        self._process: BaseProcess | None = None
        self._last: Game | None = None
        self.seconds = 0.0
        """The CPU time of its latest move."""

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_main, args=(self._entrant, theirs, self._quiet))
        with _sigint_blocked(), _bot_environment():
            process.start()
        self._process = process
        theirs.close()
        try:
            self._request(self._load_limit)
        except BotFailure as failure:
            self.stop()
            raise LoadFailure(self._entrant.name, str(failure)) from None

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
                raise BotStalled(f"took more than {limit:g} s.")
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


@contextmanager
def _bot_environment() -> Iterator[None]:
    """`multiprocessing` can only hand on the environment of this process."""
    with _starting:
        added = {name: value for name, value in _START_VARIABLES.items() if name not in os.environ}
        os.environ.update(added)
        try:
            yield
        finally:
            for name in added:
                del os.environ[name]


def _kill_with_children(pid: int) -> None:
    """Ends a bot's process and whatever it has started."""
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group that has just ended
            os.killpg(pid, signal.SIGKILL)


def _main(entrant: Entrant, pipe: Connection, quiet: bool) -> None:
    """The bot's process."""
    if sys.platform != "win32":
        os.setsid()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the referee takes Ctrl+C, and ends this process
    threading.Thread(target=_end_with_the_referee, daemon=True).start()
    # The bot, its libraries and its children neither read the typed moves nor write into the results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if quiet:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    os.dup2(2, 1)
    os.environ.pop("PYTHONSAFEPATH", None)  # a script that the bot runs imports its neighbours as usual
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        _answer_referee(entrant, pipe)
    _kill_with_children(os.getpid())


def _answer_referee(entrant: Entrant, pipe: Connection) -> None:
    try:
        choose = entrant.load()
    except NoFunction as missing:
        pipe.send((f"has no function {missing}(game).", None))
        return
    except BaseException as error:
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
        except BaseException as error:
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


def _describe_crash(error: BaseException) -> str:
    """The error, and the last line outside this package that led to it."""
    ours = os.path.dirname(os.path.dirname(__file__)) + os.sep
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [f for f in frames if not f.filename.startswith((ours, "<")) and f.name != "import_module"]
    place = f" ({os.path.basename(theirs[-1].filename)}, line {theirs[-1].lineno})" if theirs else ""
    text = excerpt(error, 200)
    return f"raised {type(error).__name__}{text and ': '}{text}{place}"
