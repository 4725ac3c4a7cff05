"""Writing an export file. Whatever is damaged goes aside, so that it does not spoil the file for the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import TypedDict

from pygames.backup.collections import collection_of
from pygames.backup.file import PART_READERS, Backup, OtherData, aside_name, write_backup
from pygames.core.errors import GameError
from pygames.core.texts import Message, message
from pygames.local.results import read_results
from pygames.local.save import read_save
from pygames.quest.progress import read_progress
from pygames.slow.save import read_slow_save

_PIECE = 250_000
_FORMAT_1_TAG = r"[Format \"1\"]"


class GameToExport(TypedDict):
    key: str
    save: str
    changed: int | None
    intact: bool
    """The save is still as this engine wrote or checked it, so it need not be replayed."""


class Export:
    def __init__(self, data: OtherData) -> None:
        self._newer_games: dict[str, str] = {}
        self._slow_games: dict[str, str] = {}
        self._entries: dict[str, str] = {}
        self._dates: dict[str, int] = {}
        self._backup: Backup = {
            "games": {},
            "newer_games": self._newer_games,
            "slow_games": self._slow_games,
            "collections": self._entries,
            "dates": self._dates,
            **without_damage(data),
        }
        self._text: Iterator[str] | None = None

    def add(self, games: Sequence[GameToExport]) -> Generator[None, None, int]:
        """Gives the number of games that are damaged."""
        damaged = 0
        for game in games:
            key, save = game["key"], game["save"]
            try:
                is_format_1 = (game["intact"] and _FORMAT_1_TAG in save) or read_save(save).game.format == 1
            except GameError:
                self._backup["aside"][aside_name(key, save)] = save
                damaged += 1
            else:
                (self._backup["games"] if is_format_1 else self._newer_games)[key] = save
                if game["changed"] is not None:
                    self._dates[key] = game["changed"]
            yield
        return damaged

    def add_slow(self, saves: Mapping[str, str]) -> Generator[None, None, int]:
        """Gives the number of games that are damaged."""
        damaged = 0
        for key, save in saves.items():
            try:
                read_slow_save(save)
            except GameError:
                self._backup["aside"][aside_name(key, save)] = save
                damaged += 1
            else:
                self._slow_games[key] = save
            yield
        return damaged

    def add_entries(self, texts: Mapping[str, str]) -> Generator[None, None, list[Message]]:
        """Tells how many there are of each collection, without the damaged ones."""
        counts: Counter[str] = Counter()
        for key, text in texts.items():
            try:
                if collection := collection_of(key):
                    collection.summary(text)
                    self._entries[key] = text
                    counts[collection.counted] += 1
            except GameError:
                self._backup["aside"][aside_name(key, text)] = text
            yield
        return [message(counted, n=n) for counted, n in counts.items()]

    def count_parts(self) -> dict[str, int]:
        """How many results and campaign levels there are."""
        parts = self._backup["parts"]
        return {
            "results": len(read_results(parts.get("results"))),
            "progress": len(read_progress(parts.get("progress"))),
        }

    def next_piece(self) -> str:
        """Of the file's text. It is empty after the last."""
        if self._text is None:
            self._text = write_backup(self._backup)
        tokens, length = [], 0
        while length < _PIECE and (token := next(self._text, None)) is not None:
            tokens.append(token)
            length += len(token)
        return "".join(tokens)


def without_damage(data: OtherData) -> OtherData:
    """With each part that cannot be read moved aside."""
    parts, aside = {}, dict(data["aside"])
    for name, text in data["parts"].items():
        try:
            PART_READERS[name](text)
        except GameError:
            aside[aside_name(name, text)] = text
        else:
            parts[name] = text
    return {"parts": parts, "settings": data["settings"], "aside": aside}
