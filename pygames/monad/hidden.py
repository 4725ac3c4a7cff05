"""Hidden information. Only the deal is secret; the page also hides what a player could work out by counting."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.chance import Chance
from pygames.monad.cards import COMMON, in_order, rank_of, without
from pygames.monad.rules import apply
from pygames.monad.state import Move, State


def reveals(state: State, move: Move, seat: int) -> bool:
    """A seat learns something from a card that it takes off the deck, and from a dealt card that another shows."""
    after = apply(state, move)
    if seat == state.seat:
        return after.last is not None and any(rank_of(card) == COMMON for card in after.last.taken)
    return after.players[state.seat].unseen != state.player.unseen


def redeal(state: State, seat: int, chance: Chance) -> State:
    """The others' unseen cards, shuffled among them. Taken together they are just what is nowhere else."""
    pool = chance.shuffled(in_order(card for at, p in enumerate(state.players) if at != seat for card in p.unseen))
    players = list(state.players)
    for at, player in enumerate(players):
        if at != seat:
            unseen = in_order(pool.pop() for _ in player.unseen)
            players[at] = replace(player, hand=in_order(without(player.hand, player.unseen) + unseen), unseen=unseen)
    return replace(state, players=tuple(players))
