"""A game to send to somebody. Its link says after the digits whom it is for: `/seat1`, or `/watch`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Literal, TypedDict

from pygames.core.game import Game
from pygames.session.match import Seat

Recipient = int | Literal["watch"]


class Shared(TypedDict):
    link: str
    recipient: Recipient
    recipients: list[Recipient]
    """Whom else the link could be for."""
    record: str | None
    """None while it would give the deal away."""
    position: str


def share(game: Game, recipients: list[Recipient], chosen: Recipient | None, base_url: str) -> Shared:
    recipient = chosen if chosen is not None and chosen in recipients else recipients[0]
    return {
        "link": f"{game.link(base_url)}/{recipient if recipient == 'watch' else f'seat{recipient}'}",
        "recipient": recipient,
        "recipients": recipients,
        "record": None if game.has_secrets else game.record(),
        "position": str(game),
    }


def recipients_of(game: Game, seats: Sequence[Seat], shown: int | None) -> list[Recipient]:
    """Whom a link can be for, the likeliest first. `shown` is the seat whose view the sender has."""
    first = game.to_move or 0
    in_turn = [*range(first, len(seats)), *range(first)]
    away = [seat for seat in in_turn if seats[seat] == "away"]
    here = [seat for seat in in_turn if seats[seat] == "person"]
    if game.has_secrets:
        here.sort(key=lambda seat: seat == shown)
    only_watched = len(away) == len(seats)
    if only_watched or (not away and (game.over or (game.has_secrets and len(here) == 1))):
        return ["watch", *away, *here]
    return [*away, *here, "watch"]


def read_recipient(suffix: str, game: Game) -> Recipient | None:
    """None for a link that names no seat of this game."""
    if suffix == "watch":
        return "watch"
    seat = re.fullmatch("seat([0-9])", suffix)
    return int(seat[1]) if seat and int(seat[1]) < len(game.players) else None
