"""A move in steps, for bots: its words, as `legal_moves` writes them. A big hand has too many buys to list."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from pygames.core.draft import Steps, StepTree
from pygames.monad.cards import POINTS, RANK_BY_WORD, RANK_WORDS, Card, Cards, points_of, rank_of
from pygames.monad.moves import cards_below, trades_and_leaps
from pygames.monad.notation import write_move
from pygames.monad.rules import closing_action, must_exchange
from pygames.monad.state import EXCHANGES, Action, Move, State


def step_tree(state: State) -> StepTree:
    @cache
    def listed() -> list[Steps]:
        return [tuple(write_move(state, move).split()) for move in trades_and_leaps(state)]

    def tree(steps: Steps) -> tuple[str | None, list[str]]:
        if not steps:
            closing = [] if must_exchange(state) else [closing_action(state)]
            return None, [action.value for action in (*closing, *EXCHANGES)]
        action = Action(steps[0])
        if action is Action.BUY:
            return _buy(state, steps[1:])
        if action not in EXCHANGES:
            return steps[0], []
        rests = [words[len(steps) :] for words in listed() if words[: len(steps)] == steps]
        return " ".join(steps) if () in rests else None, list(dict.fromkeys(rest[0] for rest in rests if rest))

    return tree


def _buy(state: State, words: Steps) -> tuple[str | None, list[str]]:
    if not words:
        return None, [word for rank, word in RANK_WORDS.items() if state.on_table(rank)]
    rank, paid = RANK_BY_WORD[words[0]], words[1:]
    owed = POINTS[rank] - points_of(paid)
    if owed <= 0:
        return write_move(state, Move(Action.BUY, paid, rank)), []
    left = tuple(sorted(cards_below(state, rank), key=rank_of, reverse=True))
    for card in paid:
        left = left[left.index(card) + 1 :]
    return None, list(dict.fromkeys(_first_cards(left, owed)))


def _first_cards(cards: Cards, owed: int) -> Iterator[Card]:
    """Those that, with all the cards after them, pay what is owed."""
    available = points_of(cards)
    for card in cards:
        if available < owed:
            return
        yield card
        available -= POINTS[rank_of(card)]
