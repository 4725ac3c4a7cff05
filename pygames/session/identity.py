"""What all copies of one game have in common, however far they have come."""

from __future__ import annotations

import zlib
from dataclasses import replace

from pygames.core.game import Game
from pygames.core.record import tags_of


def identity(game: Game) -> str:
    """A game's saves are stored under keys that start so."""
    return f"{game.rules.id}-{zlib.crc32(setup_text(game).encode()):08x}"


def setup_text(game: Game) -> str:
    """The set-up without its notes, which people add and change on the way."""
    return "\n".join(map(" ".join, tags_of(game.rules.id, replace(game.setup, notes=()))))
