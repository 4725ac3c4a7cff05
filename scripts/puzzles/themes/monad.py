from __future__ import annotations

from collections.abc import Sequence

from pygames import Game
from pygames.monad.cards import COMMON, rank_of
from pygames.monad.state import Action

_LONG_CHAIN = 5


def themes(line: Sequence[Game], winning: Sequence[str]) -> dict[str, bool]:
    start, results = line[0].state, [game.state.last for game in line[1:]]
    moves = [result.move for result in results]
    taken = [card for result in results for card in result.taken if rank_of(card) > COMMON]
    covered = {card for column in start.columns for card in column[1:]}
    return {
        "recycle": len(set(taken)) < len(taken) or not set(start.player.hand).isdisjoint(taken),
        "leap": any(move.action is Action.LEAP for move in moves),
        "dig": not covered.isdisjoint(taken),
        "bonus": any(move.bonus for move in moves),
        "buy": any(move.action is Action.BUY for move in moves),
        "wild": any(move.action is Action.TRADE and len(set(map(rank_of, move.cards))) > 1 for move in moves),
        "long": len(moves) >= _LONG_CHAIN,
    }
