"""Move generation: every trade, the leaps that keep most colours, and two buys for each rank."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from pygames.monad.bot.position import (
    COMMONS,
    HIGH_SHIFT,
    MONAD_ROW,
    ROW_POINTS,
    Exchange,
    Position,
    commons_in,
    high_cards_in,
)
from pygames.monad.state import Action

_CACHE_SIZE = 1 << 10
# Hands share their exchanges, or the garbage collector would have tens of thousands to go through between slices.
_exchange = lru_cache(1 << 12)(Exchange)


def options(position: Position, identity: int) -> list[Exchange]:
    piles = position.piles
    return [
        exchange
        for exchange in _options(position.hands[position.seat], identity)
        if (exchange.row == MONAD_ROW or piles[exchange.row])
        and (position.exchanged or exchange.action is not Action.LEAP)
        and not (exchange.bonus and position.bonus_used)
    ]


def may_close(position: Position, identity: int) -> bool:
    """Whether the turn can be ended by end, draw, flip or pass."""
    if position.exchanged or position.piles[0] or position.discard:
        return True
    hand = position.hands[position.seat]
    if any(exchange.action is Action.TRADE for exchange in options(position, identity)):
        return False
    counts = [sum(commons_in(hand)), 0, 0, 0, 0]
    for card in high_cards_in(hand >> HIGH_SHIFT):
        counts[card // 6] += 1
    points = 0
    for below, count in enumerate(counts):
        points += count * ROW_POINTS[below]
        if count >= 2 and points >= ROW_POINTS[below + 1] and (below + 1 == MONAD_ROW or position.piles[below + 1]):
            return False
    return True


@lru_cache(_CACHE_SIZE)
def _options(hand: int, identity: int) -> tuple[Exchange, ...]:
    commons, of_commons = _of_commons(hand & COMMONS)
    rows, of_high = _of_high_cards(hand >> HIGH_SHIFT, identity)
    found = [*of_commons, *of_high]
    for row in rows:
        if row and row[-1] % 6 == identity:
            partners = (card for card in dict.fromkeys(commons) if (card < 3) != (identity < 3))
            found += [_exchange(Action.TRADE, bytes([row[-1], card]), 1) for card in partners]
    rows = (commons, *rows)
    for bought, counts in _payment_counts(tuple(map(len, rows))):
        cards = b"".join([row[:count] for row, count in zip(rows, counts, strict=False)])
        found.append(_exchange(Action.BUY, cards[::-1], bought))
    return tuple(found)


@lru_cache(_CACHE_SIZE)
def _of_commons(hand: int) -> tuple[bytes, tuple[Exchange, ...]]:
    """The Commons with those first that can best be spared, and their trades and leaps."""
    counts = commons_in(hand)
    warm, cool = sum(counts[:3]), sum(counts[3:])
    held = [(-copy, -(warm if card < 3 else cool), card) for card in range(6) for copy in range(counts[card])]
    commons = bytes(card for _, _, card in sorted(held))
    colours = bytes(dict.fromkeys(commons))
    found = [_exchange(Action.TRADE, bytes([a, b]), 1) for a in colours if a < 3 for b in colours if b >= 3]
    found += [_exchange(Action.LEAP, colours[:count], count - 2) for count in range(4, len(colours) + 1)]
    return commons, tuple(found)


@lru_cache(_CACHE_SIZE)
def _of_high_cards(high: int, identity: int) -> tuple[tuple[bytes, ...], tuple[Exchange, ...]]:
    """Each row with its wild card last and the cards that go with one just before it, and the trades among them."""
    cards = sorted(high_cards_in(high), key=lambda card: (card % 6 == identity, (card % 6 < 3) != (identity < 3)))
    found = []
    for warm in cards:
        for cool in cards if warm % 6 < 3 else ():
            if cool % 6 < 3:
                continue
            pair = bytes([warm, cool])
            if warm // 6 == cool // 6 or cool % 6 == identity:
                found.append(_exchange(Action.TRADE, pair, warm // 6 + 1))
            elif warm % 6 == identity:
                found.append(_exchange(Action.TRADE, pair, cool // 6 + 1))
            if cool - warm == 3:
                found.append(_exchange(Action.TRADE, pair, warm // 6 + 1, True))
    return tuple(bytes(card for card in cards if card // 6 == row) for row in range(1, MONAD_ROW)), tuple(found)


@lru_cache(_CACHE_SIZE)
def _payment_counts(held: tuple[int, ...]) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """For each row that can be bought, the two ways with the highest cards: how many to pay from each row."""
    found = []
    for row in range(1, MONAD_ROW + 1):
        ways = _ways_to_pay(held[:row], ROW_POINTS[row])
        found += [(row, way) for _, way in zip(range(2), ways, strict=False)]
    return tuple(found)


def _ways_to_pay(held: tuple[int, ...], price: int) -> Iterator[tuple[int, ...]]:
    if price <= 0:
        yield (0,) * len(held)
    elif sum(count * points for count, points in zip(held, ROW_POINTS, strict=False)) >= price:
        points = ROW_POINTS[len(held) - 1]
        for count in range(min(held[-1], -(-price // points)), -1, -1):
            yield from ((*way, count) for way in _ways_to_pay(held[:-1], price - count * points))
