"""Runs in the sandbox, where it loads one bot and asks it for moves. The bot can change all of this, to no avail."""

from __future__ import annotations

import heapq  # noqa: F401 - a bot is likely to, and then need not wait for it in each game
import io
import json
import linecache
import os
import pickle
import random
import statistics  # noqa: F401
import sys
from base64 import b64decode
from contextlib import suppress
from traceback import StackSummary, TracebackException
from types import ModuleType
from typing import Any

from pygames.arena.observation import game_from_observation
from pygames.catalogue import GAMES, extra_of, rules_of
from pygames.core.errors import GameError
from pygames.core.game import Game
from pygames.core.texts import excerpt
from pygames.starting import new_game
from pygames.workshop.protocol import MAX_TRACEBACK, Answer

__all__ = ["forget_javascript", "serve", "warm_up"]

FILE = "bot.py"


class Runner:
    def __init__(self) -> None:
        self._module = ModuleType("bot")
        self._game: Game | None = None

    def answer(self, request: str) -> str:
        """The request has the bot's `code`, or a `question` for it."""
        asked = json.loads(request)
        try:
            answer = self._load(asked["code"]) if "code" in asked else self._choose(asked["question"])
        except BaseException as error:  # `sys.exit()` is the bot's error too, and an interrupt shows where it was
            answer = _describe(error)
            answer["line"] = answer["line"] or self._line_of_choose()
        return json.dumps(answer)

    def _load(self, code: str) -> Answer:
        random.seed()
        linecache.cache[FILE] = (len(code), None, io.StringIO(code, newline=None).readlines(), FILE)
        self._module.__file__ = FILE
        sys.modules[self._module.__name__] = self._module
        exec(compile(code, FILE, "exec", dont_inherit=True), vars(self._module))
        return self._answer("loaded" if callable(getattr(self._module, "choose", None)) else "no_choose")

    def _choose(self, question: str) -> Answer:
        observation, same_game, seed = pickle.loads(b64decode(question))
        self._game = game_from_observation(observation, self._game if same_game else None)
        random.seed(seed)
        move = self._module.choose(self._game)
        if isinstance(move, str):
            return self._answer("move", move[:1000])
        return self._answer("returned", excerpt(repr(move)))

    def _answer(self, kind: Any, text: str = "") -> Answer:
        return {"kind": kind, "text": text, "line": self._line_of_choose(), "traceback": ""}

    def _line_of_choose(self) -> int | None:
        code = getattr(getattr(self._module, "choose", None), "__code__", None)
        return code.co_firstlineno if code and code.co_filename == FILE else None


def _describe(error: BaseException) -> Answer:
    """With only the bot's own frames."""
    whole = TracebackException.from_exception(error, lookup_lines=False)
    chain = [whole]
    for each in chain:
        each.stack = StackSummary.from_list([frame for frame in each.stack if frame.filename == FILE])
        chain += filter(None, [each.__cause__, each.__context__, *(each.exceptions or ())])
    line = whole.stack[-1].lineno if whole.stack else None
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line = error.lineno
    summary = next(text for text in whole.format_exception_only() if not text.startswith(" ")).strip()
    traceback = "".join(whole.format())
    if isinstance(error, GameError):
        summary, traceback = (text.replace(f"{type(error).__module__}.", "") for text in (summary, traceback))
    return {"kind": "raised", "text": summary[:300], "line": line, "traceback": traceback[-MAX_TRACEBACK:]}


def forget_javascript() -> None:
    """The sandbox stops any call to it. This makes `import js` an ordinary error instead."""
    sys.meta_path[:] = [finder for finder in sys.meta_path if type(finder).__name__ != "JsFinder"]
    for name in [name for name in sys.modules if name.partition(".")[0] in ("js", "pyodide_js")]:
        del sys.modules[name]


def warm_up() -> None:
    """Before the sandbox takes the copy of its memory from which each game starts."""
    for name in GAMES:
        game = new_game(name, rules_of(name).fewest, seed=0)
        game.play(next(game.legal_moves())).view(0)
        extra_of(game.rules, "bot")


_runner = Runner()


def serve(channel: int) -> None:
    """Answers the one request that waits at this file descriptor."""
    answer = _runner.answer(b"".join(iter(lambda: os.read(channel, 1 << 16), b"")).decode())
    with suppress(Exception):  # the bot may have closed it
        sys.stdout.flush()
    os.write(channel, answer.encode())
