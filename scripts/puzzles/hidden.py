"""Whether a card that the solver of a Monad puzzle cannot see makes any difference."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pygames import Game, IllegalMove
from pygames.monad.moves import legal_moves
from pygames.monad.rules import apply
from pygames.monad.state import State
from pygames.puzzles import proving
from pygames.search.bot import finish

_MAX_POSITIONS = 1500


def rests_on_hidden_card(line: Sequence[Game]) -> bool:
    """True also where there are too many ways to go on to be sure."""
    return _pays_a_drawn_card(line) or _knowing_the_deck_helps(line[0])


def _pays_a_drawn_card(line: Sequence[Game]) -> bool:
    state = replace(line[0].state, deck=())
    try:
        for event in line[-1].events()[line[0].number :]:
            state = apply(state, event.move)
    except IllegalMove:
        return True
    return False


def _knowing_the_deck_helps(game: Game) -> bool:
    """Wherever the listed moves lead, a player who knows the deck has to get the same verdict as the prover, which does
    not know it and also tries other ways to pay."""
    seat = game.state.seat
    prover = proving.prover_for(game, seat)
    known: dict[object, bool] = {}
    differs = False

    def wins(state: State) -> bool:
        nonlocal differs
        if differs or state.players[seat].monads == state.goal:
            return True
        key = state.player.hand, state.columns, state.bonus_used
        if key not in known:
            known[key] = sum(wins(apply(state, move)) for move in legal_moves(state) if move.cards) > 0
            differs = differs or len(known) > _MAX_POSITIONS or known[key] != finish(prover.wins(state, 1))
        return known[key]

    wins(game.state)
    return differs
