"""How much of a line its players have signed, and who has signed two different moves."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import reduce
from typing import NamedTuple

from pygames.core.errors import GameError
from pygames.core.events import read_forfeit
from pygames.core.game import Game
from pygames.core.log import common_start
from pygames.slow.line import Line
from pygames.slow.statement import Statement

MAX_FORK_MOVES = 30
"""Evidence travels with every turn, so it has to be short."""


class Fork(NamedTuple):
    """The branch that lost: it leaves the line after `at` moves. A statement for its end is the evidence."""

    at: int
    moves: tuple[str, ...]


def leavers(line: Line, statements: Collection[Statement]) -> dict[int, Statement]:
    """The first statement with which each player gave up this round."""
    found = (each for each in statements if each.claims.get("left") and each.mark.round == line.round)
    return {each.player: each for each in sorted(found, reverse=True)}


def signed_part(start: Game, line: Line, statements: Collection[Statement]) -> tuple[Line, list[Statement]] | None:
    """The longest start of the line that is signed, with the statements that show it."""
    marks = (mark for each in statements for mark in (each.mark, each.vote) if mark and line.has(mark))
    for at in sorted({line.game.number, start.number, *(mark.at for mark in marks)}, reverse=True):
        if (proof := _proof(start, part := line.up_to(at), statements)) is not None:
            return part, proof
    return None


def _proof(start: Game, line: Line, statements: Collection[Statement]) -> list[Statement] | None:
    """Every move needs its player's signature, and a take-back or a rematch needs everybody's. Anybody may sign for a
    seat that was left to a bot."""
    if line.game.rules is not start.rules or len(line.game.players) != len(start.players):
        return None
    reaches = sorted((reach, each) for each in statements if (reach := _reach(each, line)) is not None)
    best = {each.player: (reach, each) for reach, each in reaches}
    bots = {} if start.two_sided else leavers(line, statements)
    if line.round or line.undone:
        given = 0
        if not best or len(best.keys() | bots.keys()) < len(start.players):
            return None
    elif line.has(Line(start).end):
        given = start.number
    else:
        return None
    for player, needed in {player: at + 1 for at, player in enumerate(line.movers) if at >= given}.items():
        if not any(reach >= needed for signer, (reach, _) in best.items() if signer == player or player in bots):
            return None
    return [each for _, each in best.values()]


def _reach(statement: Statement, line: Line) -> int | None:
    """How many of the line's moves the statement stands by."""
    if line.has(mark := statement.mark):
        return line.idle_until(mark.at) if statement.claims.get("idle") else mark.at
    return vote.at if (vote := statement.vote) and line.has(vote) else None


def forks_off(line: Line, other: Line, statements: Collection[Statement]) -> Iterator[Fork]:
    """Where the other line leaves this one, as far as each statement for it goes."""
    at = common_start(list(line.moves), list(other.moves))
    return (
        Fork(at, other.moves[at : each.mark.at]) for each in statements if each.mark.at > at and other.has(each.mark)
    )


def is_legal(fork: Fork, line: Line) -> bool:
    """Evidence is stored and passed on, so it may hold nothing but moves, as the rules write them."""
    try:
        branch = reduce(Line.play, fork.moves[:MAX_FORK_MOVES], line.up_to(fork.at))
    except GameError:
        return False
    return branch.moves[fork.at :] == fork.moves


def evidence(fork: Fork, line: Line, statements: Collection[Statement]) -> Statement | None:
    """The statement for the fork, if its player has also signed the line's own move there."""
    at, moves = fork
    if not (0 <= at < line.game.number and 0 < len(moves) <= MAX_FORK_MOVES):
        return None
    player = line.movers[at]
    if moves[0] == line.moves[at] or read_forfeit(moves[0]) or player in leavers(line, statements):
        return None
    own = sorted(each for each in statements if each.player == player)
    if not any(line.has(each.mark) and each.mark.at > at for each in own):
        return None
    end = line.mark_of(line.moves[:at] + moves)
    return next((each for each in own if each.mark == end and not _stopped_too_late(each, line, at)), None)


def _stopped_too_late(statement: Statement, line: Line, at: int) -> bool:
    """The player called off the idle move and made another, while some device had already made it for them."""
    stopped = statement.claims.get("stopped", -1)
    return 0 <= stopped <= at < line.idle_until(stopped)
