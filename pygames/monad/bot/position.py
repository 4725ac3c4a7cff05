"""A compact position for the search: a hand is one integer and a pile is a string of bytes.

A card is its place in `CARDS`, and a row is its rank less one. A hand has four bits for each colour of Common, and
above those one bit for each higher card.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from pygames.monad.cards import CARDS, COLOURS, POINTS
from pygames.monad.state import Action, Move, State, sides_of

MONAD_ROW = 5
ROW_POINTS = tuple(POINTS.values())
HIGH_SHIFT = 24
COMMONS = (1 << HIGH_SHIFT) - 1
CARD_BITS = tuple(1 << 4 * card if card < 6 else 1 << HIGH_SHIFT + card - 6 for card in range(len(CARDS)))


class Exchange(NamedTuple):
    action: Action
    cards: bytes
    row: int
    """What is taken."""
    bonus: bool = False

    def move(self) -> Move:
        bought = self.row + 1 if self.action is Action.BUY else 0
        return Move(self.action, tuple(CARDS[card] for card in self.cards), bought, self.bonus)


class Seating(NamedTuple):
    """What never changes in a game."""

    identities: tuple[int, ...]
    sides: tuple[tuple[int, ...], ...]
    side_of: tuple[int, ...]
    rivals: tuple[int, ...]
    """For each seat, a bit for each colour that is wild for another side."""
    spare: int


class Position(NamedTuple):
    hands: tuple[int, ...]
    needs: tuple[int, ...]
    """For each seat, the Monads that its side still lacks. Once all have passed, the leaders lack none."""
    piles: tuple[bytes, ...]
    """The deck and the four columns, by row, top card first."""
    discard: bytes
    seat: int
    exchanged: bool
    bonus_used: bool
    passes: int
    """How many turns in a row have been passed."""


def seating_of(state: State) -> Seating:
    seats = range(len(state.players))
    sides = sides_of(len(seats), state.teams)
    side_of = tuple(next(index for index, side in enumerate(sides) if seat in side) for seat in seats)
    identities = tuple(COLOURS.index(player.identity) for player in state.players)
    rivals = tuple(sum(1 << identities[other] for other in seats if side_of[other] != side) for side in side_of)
    return Seating(identities, sides, side_of, rivals, state.spare)


def position_of(state: State) -> Position:
    seating, players = seating_of(state), state.players
    needs = tuple(state.goal - sum(players[seat].monads for seat in seating.sides[side]) for side in seating.side_of)
    passed = [players[state.seat - back].passed for back in range(1, len(players) + 1)]
    passes = 0 if state.exchanged else [*passed, False].index(False)
    return Position(
        tuple(sum(CARD_BITS[card] for card in pile_of(player.hand)) for player in players),
        _needs_after(passes, needs),
        (pile_of(state.deck), *map(pile_of, state.columns)),
        pile_of(state.discard),
        state.seat,
        state.exchanged,
        state.bonus_used,
        passes,
    )


def _needs_after(passes: int, needs: tuple[int, ...]) -> tuple[int, ...]:
    return needs if passes < len(needs) else tuple(need - min(needs) for need in needs)


def pile_of(cards: Iterable[str]) -> bytes:
    return bytes(map(CARDS.index, cards))


_SINGLE = [bytes([card]) for card in range(len(CARDS))]
_position = tuple.__new__  # a named tuple's own constructor takes twice as long


def after_exchange(seating: Seating, position: Position, exchange: Exchange) -> Position:
    """After an exchange, which has to be legal."""
    hands, needs, old_piles, discard, seat, _, bonus_used, _ = position
    _, cards, row, bonus = exchange
    hand, piles = hands[seat], list(old_piles)
    if row == MONAD_ROW:
        side_of = seating.side_of
        needs = tuple([need - (side == side_of[seat]) for need, side in zip(needs, side_of, strict=True)])
    else:
        hand += CARD_BITS[piles[row][0]]
        piles[row] = piles[row][1:]
    if bonus:
        for below in range(row - 1):
            if piles[below]:
                hand += CARD_BITS[piles[below][0]]
                piles[below] = piles[below][1:]
    for card in cards:
        hand -= CARD_BITS[card]
        if card < 6:
            discard += _SINGLE[card]
        else:
            piles[card // 6] += _SINGLE[card]
    hands = (*hands[:seat], hand, *hands[seat + 1 :])
    return _position(Position, (hands, needs, tuple(piles), discard, seat, True, bonus_used or bonus, 0))


def after_closing(position: Position) -> Position:
    """After the one of end, draw, flip and pass that applies."""
    hands, needs, piles, discard, seat, has_exchanged, _, passes = position
    if not has_exchanged:
        deck = piles[0]
        if deck:
            hands = (*hands[:seat], hands[seat] + CARD_BITS[deck[0]], *hands[seat + 1 :])
            piles = (deck[1:], *piles[1:])
        elif discard:
            piles, discard = (discard, *piles[1:]), b""
        else:
            return position._replace(
                needs=_needs_after(passes + 1, needs), seat=(seat + 1) % len(hands), passes=passes + 1
            )
    return _position(Position, (hands, needs, piles, discard, (seat + 1) % len(hands), False, False, 0))


def commons_in(hand: int) -> list[int]:
    """How many of each colour."""
    return [hand >> shift & 15 for shift in range(0, HIGH_SHIFT, 4)]


def high_cards_in(high: int) -> list[int]:
    """Of a hand that has been shifted down by `HIGH_SHIFT`."""
    cards = []
    while high:
        cards.append((lowest := high & -high).bit_length() + 5)
        high ^= lowest
    return cards
