"""What passes between the page and the sandbox. A question is a pickle; an answer is JSON, since it is not trusted."""

from __future__ import annotations

from typing import Literal, TypedDict

MOVE_SECONDS = 10
MAX_MEMORY_MB = 256
MAX_OUTPUT = 100_000
"""The bytes that a bot may print for one move."""
MAX_GAME_OUTPUT = 2_000_000
MAX_TRACEBACK = 4000
MAX_ANSWER = 100_000

Limit = Literal["time", "memory", "output", "crash"]
"""Why the sandbox stopped a bot."""


class Answer(TypedDict):
    kind: Literal["loaded", "move", "raised", "returned", "no_choose"]
    text: str
    """The move, the error, or what was returned in place of a move."""
    line: int | None
    """In the bot's code: where the error was raised, or else where `choose` begins."""
    traceback: str


class Attempt(TypedDict):
    """What came of running a bot's code once."""

    answer: str | None
    exceeded: Limit | None
