"""The open sessions. The page picks each handle, so that none means another session after Python has restarted."""

from __future__ import annotations

from typing import TypeVar

from pygames.core.errors import GameError
from pygames.session.session import Session

T = TypeVar("T", bound=Session)

_open: dict[int, Session] = {}


def register(handle: int, session: T) -> T:
    _open[handle] = session
    return session


def find(handle: int) -> Session:
    if handle not in _open:
        raise GameError("session.closed")
    return _open[handle]


def release(handle: int) -> None:
    _open.pop(handle, None)
