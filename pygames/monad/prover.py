"""A complete search for a chain of exchanges that wins in this turn, from what the seat to move can see.

Later turns depend on hidden cards, so it finds no win in them. docs/puzzles.md says why it may leave out what it does.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, permutations, product
from typing import NamedTuple

from pygames.core.rules import AnyRules
from pygames.monad.cards import (
    BI,
    COLOURS,
    COLUMNS,
    COMMON,
    MONAD,
    POINTS,
    Cards,
    is_warm,
    is_wild,
    points_of,
    rank_of,
    without,
)
from pygames.monad.moves import cards_below, legal_moves
from pygames.monad.rules import LAST_MOVE, LEAPS, apply, is_bonus_pair, pair_rank
from pygames.monad.state import Action, Move, State
from pygames.search.bot import Steps
from pygames.search.prover import Prover

Commons = tuple[int, ...]
"""How many of each warm colour and of each cool one. Within those the colours are alike, so both are sorted."""

_MOST_BONUS_CARDS = 4
_CACHE_SIZE = 1 << 11


class Turn(NamedTuple):
    commons: Commons
    high: Cards
    columns: tuple[Cards, ...]
    deck: bool
    bonus: bool
    """Whether it can still be taken."""
    exchanged: bool
    needed: int


class Exchange(NamedTuple):
    rank: int
    commons: Commons
    """What is left, as is `high`."""
    high: Cards
    returned: tuple[tuple[int, Cards], ...]
    """Each column that gets cards back, and those in their order."""
    bonus: bool = False
    leap: bool = False


class MonadProver(Prover[State, Move]):
    def __init__(self, rules: AnyRules, side: tuple[int, ...]) -> None:
        super().__init__(rules, side)
        self._too_few: dict[tuple[str, Turn], int] = {}
        """The most exchanges that are known not to be enough."""

    def wins(self, state: State, turns: int) -> Steps[bool]:
        if outcome := self.rules.outcome(state):
            return self.is_won(outcome)
        if not turns or not self.attacks(state):
            return False
        closing = next(legal_moves(state))
        if (outcome := self.rules.outcome(apply(state, closing))) and self.is_won(outcome):
            return True
        return (yield from self.has_chain(state, LAST_MOVE - state.moves))

    def has_chain(self, state: State, exchanges: int) -> Steps[bool]:
        """Whether the seat to move wins with at most so many exchanges."""
        return self._reaches(state.player.identity, self._turn_of(state), exchanges)

    def good_moves(self, state: State, turns: int, most: int = 1) -> Steps[list[Move]]:
        """The first moves of the shortest chains come first."""
        found: list[Move] = []
        if not self.attacks(state):
            return [(yield from self.any_move(state))]
        if not (yield from self.wins(state, turns)):
            return found
        longest = min(len(state.player.hand) + _MOST_BONUS_CARDS, LAST_MOVE - state.moves)
        for moves in legal_moves, _unlisted_moves:
            for exchanges in range(longest) if not found else ():
                for move in moves(state):
                    if move not in found and (yield from self._leads_to_win(state, move, exchanges)):
                        found.append(move)
                        if len(found) == most:
                            return found
        return found

    def _leads_to_win(self, state: State, move: Move, exchanges: int) -> Steps[bool]:
        yield
        unseen = [(f"{colour}{COMMON}",) for colour in COLOURS] if move.bonus and state.deck else [state.deck]
        for deck in unseen:
            after = apply(replace(state, deck=deck), move)
            if outcome := self.rules.outcome(after):
                return self.is_won(outcome)
            if after.seat != state.seat:
                return False
            if not (yield from self.has_chain(after, exchanges)):
                return False
        return True

    def _turn_of(self, state: State) -> Turn:
        hand = state.player.hand
        commons = _sorted([hand.count(f"{colour}{COMMON}") for colour in COLOURS])
        high = tuple(sorted(card for card in hand if rank_of(card) > COMMON))
        needed = state.goal - sum(state.players[seat].monads for seat in self.side)
        return Turn(commons, high, state.columns, bool(state.deck), not state.bonus_used, state.exchanged, needed)

    def _reaches(self, identity: str, turn: Turn, exchanges: int) -> Steps[bool]:
        """Whether so many exchanges can get the Monads that are needed, whichever Common a bonus brings."""
        commons, high, columns, deck, bonus, exchanged, needed = turn
        # Each exchange costs a card.
        exchanges = min(exchanges, sum(commons) + len(high) - 1 + bonus * _MOST_BONUS_CARDS)
        if self._too_few.get((identity, turn), 0) >= exchanges:
            return False
        for number, (rank, left, kept, returned, takes_bonus, leap) in enumerate(
            _exchanges(commons, high, identity, bonus)
        ):
            if number % 6 == 0:
                yield
            if (leap and not exchanged) or not (rank == MONAD or columns[rank - BI]):
                continue
            if rank == MONAD and needed == 1:
                return True
            piles, hand = list(columns), list(kept)
            for taken in (rank, *range(BI, rank - 1)) if takes_bonus else (rank,):
                if taken < MONAD and (pile := piles[taken - BI]):
                    hand.append(pile[0])
                    piles[taken - BI] = pile[1:]
            for column, cards in returned:
                piles[column] += cards
            rest = tuple(sorted(hand)), tuple(piles), deck, bonus and not takes_bonus, True, needed - (rank == MONAD)
            for drawn in _with_one_more(left) if takes_bonus and deck else (left,):
                if not (yield from self._reaches(identity, Turn(drawn, *rest), exchanges - 1)):
                    break
            else:
                return True
        self._too_few[identity, turn] = exchanges
        return False


def _unlisted_moves(state: State) -> Iterator[Move]:
    """The other orders of paying, and the overpayments, that could make a difference."""
    for move in legal_moves(state):
        spare = without(cards_below(state, move.bought), move.cards) if move.action is Action.BUY else ()
        for extra in _subsets(tuple(card for card in spare if rank_of(card) > COMMON and not state.bonus_used)):
            commons = tuple(card for card in move.cards if rank_of(card) == COMMON)
            for returned in _orders(without(move.cards + extra, commons)):
                cards = (*(card for _, cards in returned for card in cards), *commons)
                if extra or any(tuple(c for c in move.cards if c in cards) != cards for _, cards in returned):
                    yield replace(move, cards=cards)


@lru_cache(_CACHE_SIZE)
def _exchanges(commons: Commons, high: Cards, identity: str, bonus: bool) -> list[Exchange]:
    """Those that a hand can pay for, the highest rank first."""
    found = [Exchange(BI, left, high, ()) for warm in _less_one(commons, True) for left in _less_one(warm, False)]
    for count, rank in LEAPS.items():
        found += [Exchange(rank, left, high, (), leap=True) for left in _less_different(commons, count)]
    for rank, paid_commons, warm, kept, returned, takes_bonus in _of_high_cards(high, identity, bonus, sum(commons)):
        lefts = _less(commons, paid_commons) if warm is None else _less_one(commons, warm)
        found += [Exchange(rank, left, kept, returned, takes_bonus) for left in lefts]
    return sorted(dict.fromkeys(found), key=lambda exchange: -exchange.rank)


@lru_cache(_CACHE_SIZE)
def _of_high_cards(
    high: Cards, identity: str, bonus: bool, commons: int
) -> list[tuple[int, int, bool | None, Cards, tuple[tuple[int, Cards], ...], bool]]:
    """The rank, how many Commons are paid and whether those must be warm, what is kept and returned, and the bonus."""
    ways: list[tuple[int, int, bool | None, Cards, bool]] = []
    for pair in combinations(high, 2):
        if rank := pair_rank(*pair, identity):
            ways += [(rank + 1, 0, None, pair, True)] * (bonus and is_bonus_pair(*pair))
            ways.append((rank + 1, 0, None, pair, False))
    ways += [(BI, 1, not is_warm(card), (card,), False) for card in high if is_wild(card, identity)]
    for rank in (*COLUMNS, MONAD):
        lower = tuple(card for card in high if rank_of(card) < rank)
        for paid in _subsets(lower) if points_of(lower) + commons >= POINTS[rank] else ():
            short = POINTS[rank] - points_of(paid)
            # A card that is paid for nothing can only help by filling the column that a bonus trade needs.
            if short <= commons and (short >= 0 or bonus or all(POINTS[rank_of(card)] > -short for card in paid)):
                ways.append((rank, max(0, short), None, paid, False))
    return [
        (rank, count, warm, without(high, paid), returned, takes_bonus)
        for rank, count, warm, paid, takes_bonus in ways
        for returned in _orders(paid)
    ]


def _subsets(cards: Cards) -> Iterator[Cards]:
    return (subset for count in range(len(cards) + 1) for subset in combinations(cards, count))


@lru_cache(_CACHE_SIZE)
def _orders(paid: Cards) -> list[tuple[tuple[int, Cards], ...]]:
    """Each way in which these cards can go under their columns."""
    by_column = [(rank - BI, [card for card in paid if rank_of(card) == rank]) for rank in COLUMNS]
    return list(product(*([(at, order) for order in permutations(cards)] for at, cards in by_column if cards)))


def _sorted(counts: list[int]) -> Commons:
    return (*sorted(counts[:3]), *sorted(counts[3:]))


def _changed(commons: Commons, colours: tuple[int, ...], by: int) -> Commons:
    return _sorted([count + by * (colour in colours) for colour, count in enumerate(commons)])


@cache
def _with_one_more(commons: Commons) -> list[Commons]:
    return sorted({_changed(commons, (colour,), 1) for colour in range(len(COLOURS))})


@cache
def _less_one(commons: Commons, warm: bool) -> list[Commons]:
    return sorted(
        {_changed(commons, (colour,), -1) for colour in (range(3) if warm else range(3, 6)) if commons[colour]}
    )


@cache
def _less_different(commons: Commons, count: int) -> list[Commons]:
    held = [colour for colour, copies in enumerate(commons) if copies]
    return sorted({_changed(commons, colours, -1) for colours in combinations(held, count)})


@cache
def _less(commons: Commons, count: int) -> list[Commons]:
    if not count:
        return [commons]
    return sorted({left for less in _less_different(commons, 1) for left in _less(less, count - 1)})


PROVER = MonadProver
