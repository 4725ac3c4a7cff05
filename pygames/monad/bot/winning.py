"""A chain that gets a Monad in this turn. Such a chain may look poor until its last exchange, so a beam drops it."""

from __future__ import annotations

from heapq import heappop, heappush

from pygames.monad.bot.options import options
from pygames.monad.bot.position import MONAD_ROW, ROW_POINTS, Exchange, Position, Seating, after_exchange
from pygames.search.bot import Steps
from pygames.search.budget import Budget

_SHARE = 0.25
"""Of the budget, at most."""


def winning_chain(seating: Seating, position: Position, budget: Budget, most: int) -> Steps[tuple[Exchange, ...]]:
    """Empty if none starts from the `most` richest hands that the seat can get to."""
    seat = position.seat
    seen: set[object] = set()
    ways: list[tuple[int, int, Position, tuple[Exchange, ...]]] = [(0, 0, position, ())]
    until = budget.used() + _SHARE
    for _ in range(most):
        lost, _, before, chain = heappop(ways)
        exchanges = options(before, seating.identities[seat])
        for exchange in exchanges:
            if exchange.row == MONAD_ROW:
                return (*chain, exchange)
            now = after_exchange(seating, before, exchange)
            if (key := (now.hands[seat], now.piles, now.bonus_used)) not in seen:
                seen.add(key)
                heappush(ways, (lost - _gain(exchange), -len(seen), now, (*chain, exchange)))
        budget.spend(1 + len(exchanges) // 3)
        if not ways or budget.used() > until:
            break
        yield
    return ()


def _gain(exchange: Exchange) -> int:
    taken = ROW_POINTS[exchange.row] + sum(ROW_POINTS[: exchange.row - 1]) * exchange.bonus
    return taken - sum([ROW_POINTS[card // 6] for card in exchange.cards])
