"""The page's calls for export and import. One of the two runs at a time, in many short calls, and `end` frees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TypeVar

from pygames.backup import collections
from pygames.backup.collections import COLLECTIONS, MergedEntries
from pygames.backup.exporting import Export, GameToExport
from pygames.backup.file import OtherData
from pygames.backup.importing import GameToStore, Import, MergedData
from pygames.core.errors import RecordError
from pygames.core.reading import Upload
from pygames.core.texts import Message
from pygames.search.job import Job
from pygames.slow.save import SlowStored

__all__ = [
    "add_bytes",
    "add_entries",
    "add_games",
    "add_slow_games",
    "check",
    "end",
    "merge_data",
    "merge_entries",
    "merge_games",
    "merge_slow_game",
    "next_piece",
    "slow_keys",
    "start_export",
    "start_import",
]

T = TypeVar("T")

_running: Export | Import | None = None


def start_export(data: OtherData) -> dict[str, int]:
    global _running
    _running = Export(data)
    return _running.count_parts()


def add_games(games: Sequence[GameToExport]) -> Job[int]:
    return Job(_the(Export).add(games))


def add_slow_games(saves: Mapping[str, str]) -> Job[int]:
    return Job(_the(Export).add_slow(saves))


def add_entries(texts: Mapping[str, str]) -> Job[list[Message]]:
    return Job(_the(Export).add_entries(texts))


def next_piece() -> str:
    return _the(Export).next_piece()


def start_import() -> None:
    global _running
    _running = Import()


def add_bytes(piece: Upload) -> None:
    _the(Import).add(piece)


def check() -> Job[list[str]]:
    return Job(_the(Import).check())


def merge_games(saves: Mapping[str, Mapping[str, str]]) -> Job[Sequence[GameToStore]]:
    return Job(_the(Import).merge_games(saves))


def slow_keys() -> list[str]:
    return list(_the(Import).slow_games)


def merge_slow_game(key: str, stored: str | None) -> SlowStored | None:
    return _the(Import).merge_slow_game(key, stored)


def merge_entries(collection: str, stored: Mapping[str, str]) -> Job[MergedEntries]:
    return Job(collections.merge_entries(COLLECTIONS[collection], _the(Import).entries, stored))


def merge_data(stored: OtherData) -> MergedData:
    return _the(Import).merge_data(stored)


def end() -> None:
    global _running
    _running = None


def _the(kind: type[T]) -> T:
    if not isinstance(_running, kind):
        raise RecordError("backup.interrupted")
    return _running
