"""The page's calls on a session of any kind. `now` is the page's clock, in seconds."""

from __future__ import annotations

from typing import Any

from pygames.catalogue import rules_of
from pygames.core.errors import IllegalMove
from pygames.core.rules import Entry
from pygames.search.job import Job
from pygames.session import handles, sharing
from pygames.session.session import Action, Reply
from pygames.session.sharing import Recipient, Shared
from pygames.thinking import PAGE_SECONDS, BotSearch

__all__ = ["act", "close", "entry", "position_link", "share", "think"]


def act(handle: int, action: Action, now: float) -> Reply:
    return handles.find(handle).act(action, now)


def close(handle: int) -> None:
    handles.release(handle)


def entry(game: str, board: Any, picks: list[str]) -> Entry:
    """How a half-entered move can go on. It needs only the view, so it serves for any position on show."""
    return rules_of(game).entry(board, picks)


def think(handle: int) -> Job[str]:
    """The move of the bot that is to move. The page makes it with `bot_move`, once the board is at rest."""
    session = handles.find(handle)
    if not (level := session.bot_to_move()):
        raise IllegalMove("session.stale")
    return BotSearch(session.whole_game(), level, seconds=PAGE_SECONDS)


def share(handle: int, base_url: str, recipient: Recipient | None = None) -> Shared:
    session = handles.find(handle)
    return sharing.share(session.whole_game(), session.recipients(), recipient, base_url)


def position_link(handle: int, base_url: str, number: int) -> str:
    """For watching the game as it stood after so many moves. A game that nobody may watch yet gets the site's."""
    session = handles.find(handle)
    if "watch" not in session.recipients():
        return base_url
    return sharing.share(session.whole_game().at(number), ["watch"], None, base_url)["link"]
