"""The deal and the spare Commons are secret. A view also hides what a player could work out by counting."""

from __future__ import annotations

from dataclasses import replace

from pygames.core.chance import Chance
from pygames.monad.cards import COMMON, COMMONS, Card, Cards, in_order, rank_of, without
from pygames.monad.dealing import HAND, left_in_box
from pygames.monad.rules import apply
from pygames.monad.state import Move, Player, State


def reveals(state: State, move: Move, seat: int) -> bool:
    """A seat learns something from a card that it takes off the deck, and from a secret card that another shows.

    Another's draw of a spare Common counts too: taken back, it would leave that player knowing the top of the deck.
    """
    after = apply(state, move)
    if seat == state.seat:
        return after.last is not None and any(rank_of(card) == COMMON for card in after.last.taken)
    return after.players[state.seat].unseen != state.player.unseen


def redeal(state: State, seat: int, chance: Chance) -> State:
    """The others' unseen cards, shuffled among them. Taken together they are just what is nowhere else."""
    if state.spare:
        return _redeal_with_spares(state, seat, chance)
    pool = chance.shuffled(in_order(card for at, p in enumerate(state.players) if at != seat for card in p.unseen))
    players = list(state.players)
    for at, player in enumerate(players):
        if at != seat:
            players[at] = _with_unseen(player, in_order(pool.pop() for _ in player.unseen))
    return replace(state, players=tuple(players))


def _with_unseen(player: Player, unseen: Cards) -> Player:
    return replace(player, hand=in_order(without(player.hand, player.unseen) + unseen), unseen=unseen)


def _redeal_with_spares(state: State, seat: int, chance: Chance) -> State:
    """A deal and an order of the spare Commons in which everybody got the cards that they have shown."""
    shown = [in_order(without(got, player.unseen)) for got, player in zip(state.received, state.players, strict=True)]
    while not (guess := _guess_received(state, seat, shown, chance)):
        pass
    received, boxed = guess
    players = tuple(
        _with_unseen(player, in_order(without(got, known)))
        for player, got, known in zip(state.players, received, shown, strict=True)
    )
    if not state.secret_deck:
        return replace(state, players=players, received=received)
    if last := state.last:
        taken = tuple(received[last.seat][-1] if rank_of(card) == COMMON else card for card in last.taken)
        last = replace(last, taken=taken)
    return replace(state, players=players, received=received, deck=boxed[: len(state.deck)], last=last)


def _guess_received(
    state: State, seat: int, shown: list[Cards], chance: Chance
) -> tuple[tuple[Cards, ...], Cards] | None:
    """What each seat got in secret, and the spare Commons that are left. None if this try ran into a dead end.

    A card that was shown came either from the deal or from the spare cards, and the two are drawn from separate pools.
    """
    count, own = len(state.players), state.received[seat]
    others = [at for at in range(count) if at != seat]
    pools = [
        chance.shuffled(without(COMMONS * count, own[:HAND])),
        chance.shuffled(without(left_in_box(count), own[HAND:])),
    ]
    sizes = [(HAND, len(got) - HAND) for got in state.received]
    parts: list[tuple[list[Card], list[Card]]] = [([], []) for _ in sizes]
    to_place = [(at, card) for at in others for card in shown[at]]
    for at, card in chance.shuffled(to_place):
        room = [size - len(part) for size, part in zip(sizes[at], parts[at], strict=True)]
        sources = [source for source, pool in enumerate(pools) for _ in range(room[source] * pool.count(card))]
        if not sources:
            return None
        source = chance.pick(sources)
        pools[source].remove(card)
        parts[at][source].append(card)
    pools = [chance.shuffled(pool) for pool in pools]
    for at in others:
        for pool, part, size in zip(pools, parts[at], sizes[at], strict=True):
            part += [pool.pop() for _ in range(size - len(part))]
    return tuple(own if at == seat else (*dealt, *drawn) for at, (dealt, drawn) in enumerate(parts)), tuple(pools[1])
