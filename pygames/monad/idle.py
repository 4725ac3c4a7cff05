"""Keep drawing: it ends when the deck is gone, somebody exchanges, or a new kind of exchange opens to the player."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.idle import Idle
from pygames.core.texts import Message, message
from pygames.monad.cards import COLUMNS, MONAD, POINTS, points_of, without
from pygames.monad.moves import cards_below, different_commons
from pygames.monad.rules import LEAPS, trades
from pygames.monad.view import Board, state_of


def _kinds_of_exchange(board: Board, seat: int) -> list[Message]:
    """A draw brings only a Common, which opens neither a bonus nor a trade of higher cards."""
    state = replace(state_of(board), seat=seat)
    pairs, commons = trades(state), different_commons(state)
    buys = [r for r in (*COLUMNS, MONAD) if state.on_table(r) and points_of(cards_below(state, r)) >= POINTS[r]]
    # A leap has to follow a trade or a buy, which may use up some of its colours.
    spare = without(state.player.hand, commons)
    colours = max((len(commons) - len(without(pair, spare)) for pair in pairs), default=0)
    if buys and points_of(card for card in spare if card in cards_below(state, buys[0])) >= POINTS[buys[0]]:
        colours = len(commons)
    can_leap = any(count <= colours and state.on_table(rank) for count, rank in LEAPS.items())
    return [
        *[message("monad.idle_monad")] * (MONAD in buys),
        *[message("monad.idle_leap")] * can_leap,
        *[message("monad.idle_trade")] * bool(pairs),
        *[message("monad.idle_buy")] * bool(buys),
    ]


IDLE: Idle[Board] = Idle("draw", lambda board: board["deck"] > 0 and not board["exchanged"], _kinds_of_exchange)
