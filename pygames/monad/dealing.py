"""The set-up, from a seed or from the options `deal` and `identities`."""

from __future__ import annotations

from collections import Counter

from pygames.core.chance import Chance
from pygames.core.errors import OptionError
from pygames.core.reading import plain
from pygames.core.setup import Option, Setup, flag, text, whole
from pygames.core.texts import excerpt
from pygames.monad.cards import CARDS, COLOURS, COLUMNS, COMMON, Cards, colour_name, in_order, rank_name, rank_of
from pygames.monad.state import Player, State

HAND = 6
GOALS = {2: 5, 3: 4, 4: 3}
TEAM_GOAL = 5
IDENTITIES = {2: COLOURS, 3: "PBG", 4: "ROPB"}


def start(setup: Setup) -> State:
    count, teams = len(setup.players), setup.flag("teams")
    if teams and count != 4:
        raise OptionError("monad.teams_four", n=count)
    full = TEAM_GOAL if teams else GOALS[count]
    goal = whole(1, full)("goal", setup.number("goal", full))

    # Stored seeds depend on the order of these shuffles.
    chance = Chance(setup.seed or 0)
    commons = chance.shuffled(_cards_of(COMMON) * count)
    piles = [tuple(commons[seat * HAND : (seat + 1) * HAND]) for seat in range(count)]
    piles += [tuple(chance.shuffled(_cards_of(rank))) for rank in COLUMNS]
    identities = chance.shuffled(IDENTITIES[count])[:count]

    if (deal := setup.text("deal")) is not None:
        piles = _checked_deal(deal, count)
    if (named := setup.text("identities")) is not None:
        identities = _checked_identities(named, count)
    hands = map(in_order, piles[:count])
    players = tuple(Player(identity, hand, unseen=hand) for identity, hand in zip(identities, hands, strict=True))
    return State(players, tuple(piles[count:]), goal, teams)


def needs_seed(setup: Setup) -> bool:
    return "deal" not in setup.options or "identities" not in setup.options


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


def _checked_deal(deal: str, count: int) -> list[Cards]:
    piles = [tuple(pile.split()) for pile in deal.split("/")]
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
    return piles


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
    "deal": Option(_deal_option, secret=True, kept_in_rematch=False),
    "identities": Option(_identities_option, kept_in_rematch=False),
}
