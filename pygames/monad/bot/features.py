"""The evaluation's features of one seat. Each feature has a name, under which self-play fits its weights.

Nobody has to exchange while there is something to draw, and the order of the deck follows from the open play, or
is guessed while it holds spare Commons. So the Commons are judged as they will be once the deck and the discard pile
have been drawn in turn.
"""

from __future__ import annotations

from functools import lru_cache

from pygames.monad.bot.position import CARD_BITS, ROW_POINTS, commons_in, high_cards_in

_RANKS = ("common", "bi", "tri", "quad", "quint")


@lru_cache(1 << 12)
def coming_draws(deck: bytes, discard: bytes, players: int) -> tuple[tuple[int, ...], int, int]:
    """The Commons that each seat will draw, counted from the seat to move, the first seat to find none, and the rounds
    until then."""
    drawn = [0] * players
    for turn, card in enumerate(deck):
        drawn[turn % players] += CARD_BITS[card]
    for turn, card in enumerate(discard, len(deck) + 1):
        drawn[turn % players] += CARD_BITS[card]
    rounds, first_without_draw = divmod(len(deck) + len(discard) + bool(discard), players)
    return tuple(drawn), first_without_draw, min(rounds, 4)


def of_monads_needed(
    needs: tuple[int, ...], seat: int, sides: int, place: int, rounds: int, no_deck: bool, spare: int
) -> list[str]:
    """`place`: how many seats move before this one. `rounds`: until there is nothing to draw."""
    rival = min(needs[(seat + 1) % 2 :: 2] if sides == 2 else needs[:seat] + needs[seat + 1 :])
    layout = f"{len(needs)} seats in {sides} sides"
    names = ["needed monad"] * needs[seat] + [f"needs {needs[seat]}", f"rival needs {rival}", "seat"]
    if spare:
        names += ["spare common"] * spare + [f"spare commons, place {place}"]
    return [*names, layout, f"{layout}, place {place}", f"{rounds} rounds to draw", *["no deck"] * no_deck]


def of_held_commons(commons: int, to_move: bool, can_open: bool) -> list[str]:
    """`can_open`: the seat's higher cards make a trade."""
    return _of_commons("held", commons, can_open) + [f"to move, leap of {_leap(commons, can_open)}"] * to_move


def of_coming_commons(commons: int, first_without_draw: bool, can_open: bool) -> list[str]:
    """`first_without_draw`: the seat will be the first with nothing to draw."""
    names, forced = _of_commons("coming", commons, can_open), can_open or _pairs(commons)
    if first_without_draw:
        names += [f"first dry, leap of {_leap(commons, can_open)}", f"first dry, {'forced' if forced else 'free'}"]
    elif not forced:
        names.append("may wait")
    return names


def _of_commons(when: str, commons: int, can_open: bool) -> list[str]:
    counts = commons_in(commons)
    total, colours = sum(counts), sum(map(bool, counts))
    names = [f"{when} common"] * total + [f"{when} colour"] * colours
    names += [f"{when} {min(total, 11)} in {colours} colours", f"{when} pairs {min(_pairs(commons), 3)}"]
    names += [f"{when} common beyond 11"] * (total - 11)
    return [*names, f"{when} leap of {_leap(commons, can_open)}"]


def of_high_cards(high: int, identity: int, rivals: int, to_move: bool) -> list[str]:
    """`rivals` has a bit for each colour that is wild for another side."""
    cards = high_cards_in(high)
    wilds = [card // 6 for card in cards if card % 6 == identity]
    partners = [card // 6 for card in cards if (card % 6 < 3) != (identity < 3)]
    points = sum(ROW_POINTS[card // 6] for card in cards)
    names = [f"points {min(points // 8, 14) * 8}", f"wilds {len(wilds)}"]
    for row in range(1, 5):
        rank, colours = _RANKS[row], [card % 6 for card in cards if card // 6 == row]
        warm = sum(colour < 3 for colour in colours)
        names += [rank] * len(colours) + [f"{rank} opposite"] * partners.count(row)
        names += [f"{rank} of a rival" for colour in colours if rivals >> colour & 1]
        if len(colours) > 1:
            names.append(f"{rank} {len(colours)} in {min(warm, len(colours) - warm)} pairs")
        if row in wilds:
            names.append(f"{rank} wild")
        if any(colour + 3 in colours for colour in colours):
            names += [f"{rank} bonus pair"] + [f"to move, {rank} bonus pair"] * to_move
    if wilds and partners:
        names.append(f"wild {_RANKS[wilds[0]]} with {_RANKS[partners[-1]]}")
    if to_move and (row := best_trade(high, identity)):
        names.append(f"to move, trade of {_RANKS[row]}")
    return names


def of_column(column: bytes, row: int, held: int, identity: int, to_move: bool) -> list[str]:
    """`column` is its top three cards, and `held` has a bit for each colour of this row in the hand."""
    who = f"{'to move, ' if to_move else ''}{_RANKS[row]}"
    names = [f"{who} column of {len(column)}"]
    names += [f"{who} wild at {depth}" for depth, card in enumerate(column) if card % 6 == identity]
    for depth, card in enumerate(column[:2]):
        colour = card % 6
        if held >> (colour + 3) % 6 & 1:
            names.append(f"{who} at {depth} makes a bonus pair")
        elif held & (0o70 if colour < 3 else 0o07):
            names.append(f"{who} at {depth} makes a pair")
        if (colour < 3) != (identity < 3):
            names.append(f"{who} at {depth} is opposite")
    if len(column) > 1 and (column[0] % 6 < 3) != (column[1] % 6 < 3):
        names.append(f"{who} tops are a {'bonus pair' if abs(column[0] - column[1]) == 3 else 'pair'}")
    return names


@lru_cache(1 << 12)
def best_trade(high: int, identity: int) -> int:
    """The highest row that two higher cards of the hand can stand for, or 0."""
    cards = high_cards_in(high)
    return max(
        (
            card // 6
            for card in cards
            for other in cards
            if (card % 6 < 3) != (other % 6 < 3) and (card // 6 == other // 6 or other % 6 == identity)
        ),
        default=0,
    )


def _pairs(commons: int) -> int:
    counts = commons_in(commons)
    return min(sum(counts[:3]), sum(counts[3:]))


def _leap(commons: int, can_open: bool) -> int:
    """The most colours left for a leap after the exchange that has to come first, or 0."""
    counts = commons_in(commons)
    colours = sum(map(bool, counts))
    if not can_open:
        spare_warm, spare_cool = max(counts[:3]) > 1, max(counts[3:]) > 1
        if sum(counts) - colours < 3:
            colours -= 2 - spare_warm - spare_cool
    return colours if colours >= 4 else 0
