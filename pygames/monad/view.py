"""What a seat may see, for the page and as text."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from pygames.monad.cards import COLUMNS, COMMON, RANK_WORDS, is_wild, rank_of
from pygames.monad.state import MoveResult, Player, State


class SeatView(TypedDict):
    identity: str
    cards: int
    hand: list[str] | None
    """One's own, or one that a pass has shown."""
    wild: list[str]
    """The wild cards of `hand`."""
    monads: int
    passed: bool


class LastMove(TypedDict):
    seat: int
    action: str
    paid: list[str]
    taken: list[str | None]
    """None for a card that another seat took from the deck."""
    monad: bool


class Board(TypedDict):
    seats: list[SeatView]
    turn: int
    columns: list[list[str]]
    """Bi, Tri, Quad and Quint, each with its top card first."""
    deck: int
    discard: list[str]
    """First discarded first."""
    goal: int
    teams: bool
    exchanged: bool
    bonus_used: bool
    last: LastMove | None


def view(state: State, seat: int | None) -> Board:
    return _board(state, [] if seat is None else [seat])


def open_view(state: State, seat: int | None) -> Board:
    return _board(state, range(len(state.players)))


def state_of(board: Board) -> State:
    """Enough of a position to judge the exchanges of the seat to move. The deck's cards stay unknown."""
    return State(
        tuple(Player(seat["identity"], tuple(seat["hand"] or ()), monads=seat["monads"]) for seat in board["seats"]),
        tuple(map(tuple, board["columns"])),
        board["goal"],
        board["teams"],
        (f"?{COMMON}",) * board["deck"],
        tuple(board["discard"]),
        board["turn"],
        board["exchanged"],
        board["bonus_used"],
    )


def describe(state: State, names: Sequence[str], seat: int | None) -> str:
    piles = [(RANK_WORDS[rank].title(), " ".join(state.pile(rank))) for rank in reversed(COLUMNS)]
    piles += [("Deck", f"{len(state.deck)} face down" if state.deck else ""), ("Discard", " ".join(state.discard))]
    lines = [f"Monad, first {'team ' if state.teams else ''}to {state.goal}"]
    lines += [f"{title:8}{cards or '-'}" for title, cards in piles]
    for at, (name, player) in enumerate(zip(names, state.players, strict=True)):
        hand = f" ({' '.join(player.hand)})" if at == seat else ""
        facts = f"Identity {player.identity}, Monads {player.monads}, cards {len(player.hand)}{hand}"
        lines.append(f"{'>' if at == state.seat else ' '} {name}: {facts}")
    return "\n".join(lines)


def _board(state: State, open_seats: Sequence[int]) -> Board:
    return {
        "seats": [_seat(player, at in open_seats or player.passed) for at, player in enumerate(state.players)],
        "turn": state.seat,
        "columns": [list(column) for column in state.columns],
        "deck": len(state.deck),
        "discard": list(state.discard),
        "goal": state.goal,
        "teams": state.teams,
        "exchanged": state.exchanged,
        "bonus_used": state.bonus_used,
        "last": _last(state.last, state.last.seat in open_seats) if state.last else None,
    }


def _seat(player: Player, is_open: bool) -> SeatView:
    return {
        "identity": player.identity,
        "cards": len(player.hand),
        "hand": list(player.hand) if is_open else None,
        "wild": [card for card in player.hand if is_open and is_wild(card, player.identity)],
        "monads": player.monads,
        "passed": player.passed,
    }


def _last(result: MoveResult, is_open: bool) -> LastMove:
    return {
        "seat": result.seat,
        "action": result.move.action.value,
        "paid": list(result.move.cards),
        "taken": [card if is_open or rank_of(card) > COMMON else None for card in result.taken],
        "monad": result.monad,
    }
