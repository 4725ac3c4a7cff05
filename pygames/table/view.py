"""What the page shows of a table, alike for the host and for a guest."""

from __future__ import annotations

from pygames.core.texts import Message
from pygames.session.session import SessionView
from pygames.table.protocol import Lobby


class TableView(SessionView):
    lobby: Lobby | None
    """Like `game`, it is None until a guest has heard from the host."""
    hosting: bool
    host_seats: list[int]
    """The seats among which the host has yet to choose."""
    unsent: str | None
    """A move of this guest that the host has not confirmed."""
    own_turn: bool
    round: int
    joined: bool
    """Whether this person has asked for a seat, even if the host does not know it yet."""
    connected: bool
    busy: bool
    """Whether a request is on its way to the host."""
    checked: bool
    """Whether the record of a game with secrets has come, and agrees with what was shown."""
    can_take_back: bool
    trouble: Message | None
    """An incompatible release, or a host who breaks the rules."""
