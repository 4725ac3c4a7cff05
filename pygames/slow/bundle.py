"""A whole replica as it travels and is stored: the line, and the statements that bear it out."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TypedDict

from pygames.core.errors import GameError
from pygames.core.schema import fits, parse_json
from pygames.slow.line import Line, Mark, load_link
from pygames.slow.statement import Signed, Statement, read_statement
from pygames.slow.verify import Fork

MAX_STATEMENTS = 48
"""A replica keeps at most four for each player."""
MAX_BODY = 32_000


class Bundle(TypedDict):
    body: str
    statements: list[Signed]
    """From a relay, only those whose signatures the page has checked."""


class _Body(TypedDict):
    end: tuple[int, int, int, str]
    link: str
    forks: list[tuple[int, list[str]]]


@dataclass(frozen=True)
class Contents:
    line: Line
    statements: tuple[Statement, ...] = ()
    forks: tuple[Fork, ...] = ()


def write_bundle(contents: Contents) -> Bundle:
    body = {"end": contents.line.end, "link": contents.line.game.link(""), "forks": contents.forks}
    return {
        "body": json.dumps(body, separators=(",", ":")),
        "statements": [each.signed() for each in contents.statements],
    }


def read_bundle(bundle: Bundle, known: Line) -> Contents | None:
    """None if it is malformed or has an illegal move. What `known` already has is not replayed."""
    body, players = parse_json(bundle["body"], MAX_BODY), len(known.game.players)
    if not fits(body, _Body) or len(bundle["statements"]) > MAX_STATEMENTS or len(body["forks"]) > players:
        return None
    end = Mark(*body["end"])
    try:
        line = known.up_to(end.at) if known.has(end) else Line(load_link(body["link"]), end.round, end.undone)
    except GameError:
        return None
    if line.end != end or min(end.round, end.undone) < 0:
        return None
    statements = (read_statement(signed, players) for signed in bundle["statements"])
    return Contents(line, tuple(filter(None, statements)), tuple(Fork(at, tuple(moves)) for at, moves in body["forks"]))
