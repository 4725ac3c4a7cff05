"""Proves the forced win in a position, and says why it would make a poor puzzle."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeVar

from pygames import Game
from pygames.core.chance import Chance
from pygames.monad.cards import points_of
from pygames.monad.greedy import points_gained
from pygames.monky5.threats import gaps
from pygames.monotron.bot.position import position_of
from pygames.puzzles import proving
from pygames.search.bot import Steps, finish
from scripts.puzzles.games import GREEDY, bot_move
from scripts.puzzles.hidden import rests_on_hidden_card

T = TypeVar("T")

ANSWER_WORK = 500
"""The most that the verdict on any one move may take. The page spends it twice, as it also has to find the reply."""
_LATER_MOVES_TRIED = 20


class Limits(NamedTuple):
    turns: int
    finding_work: int
    listing_work: int
    """For finding all the moves that win."""
    legal: range
    winning: int
    winning_share: float


LIMITS = {
    "monotron": Limits(4, 150, 10_000, range(12, 1500), 24, 0.08),
    "monky5": Limits(4, 400, 2500, range(12, 400), 3, 0.1),
    "monad": Limits(1, 150, 1500, range(4, 60), 3, 0.34),
}


class Proof(NamedTuple):
    turns: int
    line: list[Game]
    """The position, and those after each move of the solution."""
    winning: list[str]
    """The first moves that win."""
    legal: int
    slower: bool
    """Whether the obvious move wins as well, but takes a turn longer."""


class Rejected(Exception):
    """Its text is the reason."""


def proved(game: Game, *, easy: bool = False) -> Proof:
    """The cheapest checks come first. Raises Rejected. With `easy`, the greedy player may solve it."""
    name, seat = game.rules.id, game.state.seat
    limits = LIMITS[name]
    if game.over or not _may_start(game):
        raise Rejected("no place to start")
    if not (turns := finish(proving.fewest_turns(game, limits.turns, limits.finding_work))):
        raise Rejected("no win found")
    obvious = obvious_moves(game)
    if not (easy and _misleads_in_one_move(game, turns)) and any(still_wins(game, move, turns) for move in obvious):
        raise Rejected("the obvious move wins")
    if name == "monotron" and not easy and still_wins(game, bot_move(game, GREEDY, Chance(game.number)), turns):
        raise Rejected("the greedy player solves it")
    legal = list(islice(game.rules.legal_moves(game.state), limits.legal.stop))
    if len(legal) not in limits.legal:
        raise Rejected("too few or too many moves")
    most = min(limits.winning, int(limits.winning_share * len(legal)))
    search = proving.prover_for(game, seat).good_moves(game.state, turns, most + 1)
    if len(_within(limits.listing_work, search)) > most:
        raise Rejected("many moves win")
    line = [game]
    for text in _within(4 * ANSWER_WORK, proving.solution(game, turns)):
        line.append(line[-1].play(text))
    if name == "monad" and len(line) < 4:
        raise Rejected("too short")
    winning = [game.after(move) for move in legal if still_wins(game, move, turns)]
    if len(winning) > most:
        raise Rejected("many moves win")
    _try_later_moves(line, winning, turns)
    if name == "monad" and rests_on_hidden_card(line):
        raise Rejected("a hidden card matters")
    slower = bool(finish(proving.wins(game.after(obvious[0]), seat, turns, ANSWER_WORK)))
    return Proof(turns, line, [after.moves[-1] for after in winning], len(legal), slower)


def obvious_moves(game: Game) -> Sequence[Any]:
    """Those of a bot that looks no further than one step, tile or exchange."""
    state = game.state
    if game.rules.id == "monad":
        # The greedy player would draw, so these are all the exchanges that gain the most points.
        gains = {move: points_gained(state, move) for move in game.rules.legal_moves(state) if move.cards}
        most = max(gains.values(), default=0)
        return [move for move in gains if gains[move] == most]
    bot = 1 if game.rules.id == "monotron" else GREEDY
    return list(dict.fromkeys(bot_move(game, bot, Chance(seed)) for seed in range(2)))


def still_wins(game: Game, move: object, turns: int) -> bool:
    """Raises Rejected if the page would take too long to say."""
    rules, seat = game.rules, game.state.seat
    after = rules.apply(game.state, move)
    left = turns - (rules.to_move(after) != seat)
    return _within(ANSWER_WORK, proving.prover_for(game, seat).wins(after, left))


def _may_start(game: Game) -> bool:
    state = game.state
    if game.rules.id == "monotron":
        # Between walls there is nothing left to find but a long path.
        return not any(rider.crashed for rider in state.riders) and not position_of(state).walled_off(state.seat)
    if game.rules.id == "monad":
        hand, needs_one = state.player.hand, state.player.monads == state.goal - 1
        return needs_one and not state.exchanged and 4 <= len(hand) <= 10 and points_of(hand) >= 20
    return True


def _misleads_in_one_move(game: Game, turns: int) -> bool:
    """No bot misses five in a row. A person may, beside a row that cannot be completed, or with a tile to choose."""
    state = game.state
    return (
        game.rules.id == "monky5" and turns == 1 and (len(gaps(state, state.seat)) > 1 or not state.stock(state.seat))
    )


def _try_later_moves(line: list[Game], winning: list[Game], turns: int) -> None:
    """The replies to every right first move, and a sample of the verdicts further on, have to be quick as well."""
    start, seat = line[0], line[0].state.seat
    for after in winning:
        if not after.over and after.to_move != seat:
            _within(ANSWER_WORK, proving.stubborn_defence(after, seat, turns - 1))
    for later in line[1:]:
        if later.to_move == seat:
            left, moves = turns - proving.turns_used(start, later), later.rules.legal_moves(later.state)
            for move in Chance(0).shuffled(islice(moves, 1000))[:_LATER_MOVES_TRIED]:
                still_wins(later, move, left)


def _within(work: int, search: Steps[T | None]) -> T:
    if (found := finish(proving.within(work, search))) is None:
        raise Rejected("too slow")
    return found
