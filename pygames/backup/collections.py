"""The collections that an export file holds, and how their entries join those of a device."""

from __future__ import annotations

import zlib
from collections.abc import Generator, Mapping
from typing import TypedDict

from pygames.backup.file import aside_name
from pygames.core.collection import Collection
from pygames.core.errors import GameError
from pygames.core.texts import Message, message
from pygames.my_levels.saved import LEVELS
from pygames.quest.world_run import WORLD_RUNS
from pygames.rating.history import RATINGS
from pygames.training.attempt import ATTEMPTS
from pygames.training.daily import DAILY
from pygames.training.own import OWN_PUZZLES
from pygames.workshop.bot_file import BOTS

_EVERY = [
    LEVELS,
    RATINGS,
    DAILY,
    WORLD_RUNS,
    BOTS,
    ATTEMPTS,
    OWN_PUZZLES,
]
COLLECTIONS = {collection.name: collection for collection in _EVERY}


class MergedEntries(TypedDict):
    entries: dict[str, dict[str, object]]
    """What to store, by its key."""
    aside: dict[str, str]
    counted: Message


def collection_of(key: str) -> Collection | None:
    name, slash, entry_id = key.partition("/")
    return COLLECTIONS.get(name) if slash and entry_id else None


def merge_entries(
    collection: Collection, imported: Mapping[str, str], stored: Mapping[str, str]
) -> Generator[None, None, MergedEntries]:
    """Nothing on the device is lost, and importing twice adds nothing."""
    entries, aside, texts = {}, {}, set(stored.values())
    for key, text in imported.items():
        own = stored.get(key)
        if collection_of(key) is not collection or text == own:
            continue
        merged: str | None = text
        if own is not None:
            try:
                collection.summary(own)
            except GameError:
                aside[aside_name(key, own)] = own
            else:
                merged = collection.merge(own, text)
        if merged is None:
            beside = f"{key}-{zlib.crc32(text.encode(errors='replace')):08x}"
            if text not in texts and beside not in stored:
                entries[beside] = collection.entry(text)
        elif merged != own:
            entries[key] = collection.entry(merged)
        yield
    return {"entries": entries, "aside": aside, "counted": message(collection.counted, n=len(entries))}
