"""Every way in which the engine refuses something."""

from __future__ import annotations

from pygames.core.texts import Message, message, say


class GameError(ValueError):
    """A refusal. `str()` of it is a short English sentence that names the cause."""

    def __init__(self, key: str, /, **values: str | int | list[str] | Message) -> None:
        super().__init__(key)
        self.message = message(key, **values)

    def __str__(self) -> str:
        return say(self.message)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"


class IllegalMove(GameError):
    """A well-formed move that the rules forbid."""


class NotationError(GameError):
    """Text that is no move of this game."""


class RecordError(GameError):
    """A record, link, diagram or other stored text that cannot be read."""


class OptionError(GameError):
    """A game, player, option or argument that does not exist or does not fit."""
