"""What the page shows of a table, alike for the host and for a guest."""

from __future__ import annotations

from typing import TypedDict

from pygames.core.game_view import GameView
from pygames.core.texts import Message
from pygames.table.protocol import Lobby


class TableView(TypedDict):
    scene: GameView | None
    lobby: Lobby | None
    """Both are None until a guest has heard from the host."""
    seat: int | None
    own_turn: bool
    position: int
    round: int
    joined: bool
    """Whether this person has asked for a seat, even if the host does not know it yet."""
    connected: bool
    busy: bool
    """Whether a request is on its way to the host."""
    hidden: bool
    """Whether the game still has secrets, so that it is not exported."""
    checked: bool
    """Whether the record of a game with secrets has come, and agrees with what was shown."""
    can_take_back: bool
    bot_to_move: bool
    """Whether this device has a bot's move to find."""
    trouble: Message | None
    """An incompatible release, or a host who breaks the rules."""
