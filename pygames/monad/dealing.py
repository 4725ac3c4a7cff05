"""The set-up, from a seed or from the options `deal` and `identities`."""

from __future__ import annotations

from collections import Counter

from pygames.core.chance import Chance
from pygames.core.errors import OptionError
from pygames.core.reading import plain
from pygames.core.setup import Option, Setup, flag, text, whole
from pygames.core.texts import excerpt
from pygames.monad.cards import (
    CARDS,
    COLOURS,
    COLUMNS,
    COMMON,
    COMMONS,
    COPIES,
    Cards,
    colour_name,
    in_order,
    rank_name,
    rank_of,
    without,
)
from pygames.monad.state import Player, State

HAND = 6
GOALS = {2: 5, 3: 4, 4: 3}
TEAM_GOAL = 5
IDENTITIES = {2: COLOURS, 3: "PBG", 4: "ROPB"}
EVEN_START = {2: 12}
"""The number of spare Commons that gives the seats the most even chances, by the number of players."""


def start(setup: Setup) -> State:
    count, teams = len(setup.players), setup.flag("teams")
    if teams and count != 4:
        raise OptionError("monad.teams_four", n=count)
    full = TEAM_GOAL if teams else GOALS[count]
    goal = whole(1, full)("goal", setup.number("goal", full))
    boxed, spare = left_in_box(count), setup.number("spare", 0)
    if spare > len(boxed):
        raise OptionError("monad.spare_most", players=count, most=len(boxed), n=spare)

    # Stored seeds depend on the order of these shuffles.
    chance = Chance(setup.seed or 0)
    commons = chance.shuffled(_cards_of(COMMON) * count)
    piles = [tuple(commons[seat * HAND : (seat + 1) * HAND]) for seat in range(count)]
    piles += [tuple(chance.shuffled(_cards_of(rank))) for rank in COLUMNS]
    identities = chance.shuffled(IDENTITIES[count])[:count]
    deck = tuple(chance.shuffled(boxed)[:spare])

    if (deal := setup.text("deal")) is not None:
        piles = [tuple(pile.split()) for pile in deal.split("/")]
        if _deals_deck(setup):
            deck = _checked_deck(piles.pop(), count, spare)
        _check_deal(piles, count)
    if (named := setup.text("identities")) is not None:
        identities = _checked_identities(named, count)
    hands = map(in_order, piles[:count])
    players = tuple(Player(identity, hand, unseen=hand) for identity, hand in zip(identities, hands, strict=True))
    received = tuple(player.hand for player in players) if spare else ()
    return State(
        players, tuple(piles[count:]), goal, teams, deck, spare=spare, secret_deck=spare > 0, received=received
    )


def needs_seed(setup: Setup) -> bool:
    shuffles_deck = setup.flag("spare") and not _deals_deck(setup)
    return "deal" not in setup.options or "identities" not in setup.options or shuffles_deck


def left_in_box(players: int) -> Cards:
    """The Commons that the deal does not use."""
    return COMMONS * (COPIES - players)


def _deals_deck(setup: Setup) -> bool:
    """Whether the option `deal` lists the spare Commons too, after the columns."""
    return setup.flag("spare") and (setup.text("deal") or "").count("/") == len(setup.players) + len(COLUMNS)


def _cards_of(rank: int) -> Cards:
    return tuple(card for card in CARDS if rank_of(card) == rank)


def _words(name: str, value: object) -> list[str]:
    return plain(text(name, value)).upper().replace(",", " ").replace("/", " / ").split()


def _deal_option(name: str, value: object) -> str:
    words = _words(name, value)
    for word in words:
        if word != "/" and word not in CARDS:
            raise OptionError("monad.no_card", text=excerpt(word))
    return " ".join(words)


def _identities_option(name: str, value: object) -> str:
    words = _words(name, value)
    for word in words:
        if word not in list(COLOURS):
            raise OptionError("monad.no_colour", text=excerpt(word))
    return " ".join(words)


def _checked_deck(deck: Cards, count: int, spare: int) -> Cards:
    if len(deck) != spare or without(deck, left_in_box(count)):
        raise OptionError("monad.deal_deck", n=spare, most=COPIES - count, cards=excerpt(" ".join(deck)))
    return deck


def _check_deal(piles: list[Cards], count: int) -> None:
    if len(piles) != count + len(COLUMNS):
        raise OptionError("monad.deal_parts", players=count, due=count + len(COLUMNS), n=len(piles))
    for seat, hand in enumerate(piles[:count]):
        if len(hand) != HAND or any(rank_of(card) != COMMON for card in hand):
            raise OptionError("monad.deal_hand", seat=seat, cards=excerpt(" ".join(hand)))
    for card, dealt in Counter(card for hand in piles[:count] for card in hand).items():
        if dealt > count:
            raise OptionError("monad.deal_commons", card=card, n=dealt, players=count)
    for rank, column in zip(COLUMNS, piles[count:], strict=True):
        if in_order(column) != _cards_of(rank):
            raise OptionError("monad.deal_column", rank=rank_name(rank), cards=excerpt(" ".join(column)))


def _checked_identities(named: str, count: int) -> list[str]:
    identities = named.split()
    if len(identities) != count:
        raise OptionError("monad.identities_count", players=count, n=len(identities))
    for colour in identities:
        if identities.count(colour) > 1:
            raise OptionError("monad.identity_twice", colour=colour_name(colour))
        if colour not in IDENTITIES[count]:
            raise OptionError("monad.identities_allowed", players=count, allowed=" ".join(IDENTITIES[count]))
    return identities


OPTIONS: dict[str, Option] = {
    "goal": Option(whole(1, max(GOALS.values()))),
    "teams": Option(flag),
    "spare": Option(whole(0, len(left_in_box(2))), omitted=0),
    "deal": Option(_deal_option, secret=True, kept_in_rematch=False),
    "identities": Option(_identities_option, kept_in_rematch=False),
}
