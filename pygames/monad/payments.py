"""How a hand can pay for a card on the table, the cheapest way first."""

from __future__ import annotations

from pygames.monad.cards import COMMON, POINTS, Card, Cards, is_warm, is_wild, points_of, rank_of, without
from pygames.monad.moves import cards_below, different_commons
from pygames.monad.rules import LEAPS, is_bonus_pair, pair_rank, trades
from pygames.monad.state import Player, State


def ways_to_pay(state: State, rank: int) -> list[Cards]:
    """Every trade, and the best leap and the best buy."""
    if not state.on_table(rank):
        return []
    player = state.player
    ways = [pair for pair in trades(state) if pair_rank(pair[0], pair[1], player.identity) == rank - 1]
    commons = sorted(different_commons(state), key=player.hand.count, reverse=True)
    ways += [
        tuple(commons[:count]) for count in LEAPS if LEAPS[count] == rank and state.exchanged and len(commons) >= count
    ]
    if buy := cheapest_buy(player, cards_below(state, rank), POINTS[rank]):
        ways.append(buy)

    def cost(cards: Cards) -> tuple[bool, int, int]:
        bonus = len(cards) == 2 and is_bonus_pair(*cards) and not state.bonus_used
        return not bonus, points_of(cards), -len(set(without(player.hand, cards)))

    return sorted(ways, key=cost)


def cheapest_buy(player: Player, cards: Cards, price: int) -> Cards | None:
    """The fewest points wasted; of such payments, the one with the fewest wild cards and then the fewest cards."""

    def worth_keeping(numbered: tuple[int, Card]) -> tuple[bool, int]:
        index, card = numbered
        alike = sum(rank_of(other) == rank_of(card) and is_warm(other) == is_warm(card) for other in cards)
        return rank_of(card) > COMMON or card not in cards[:index], -alike

    def cost(payment: Cards) -> tuple[int, int]:
        return sum(is_wild(card, player.identity) for card in payment), len(payment)

    if points_of(cards) < price:
        return None
    by_points: dict[int, Cards] = {0: ()}
    for _, card in sorted(enumerate(cards), key=worth_keeping):
        points = POINTS[rank_of(card)]
        for total, payment in list(by_points.items()):
            if total < price:
                rival = by_points.get(total + points)
                if rival is None or cost((*payment, card)) < cost(rival):
                    by_points[total + points] = (*payment, card)
    enough = min(total for total in by_points if total >= price)
    return tuple(sorted(by_points[enough], key=rank_of, reverse=True))
