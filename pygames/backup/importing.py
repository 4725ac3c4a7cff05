"""Reading an export file into a device. No game, result, gem or level on the device is lost."""

from __future__ import annotations

from binascii import a2b_base64
from collections import defaultdict
from collections.abc import Generator, Mapping, Sequence
from typing import TypedDict

from pygames.backup.collections import collection_of
from pygames.backup.exporting import without_damage
from pygames.backup.file import MAX_BACKUP_BYTES, PART_READERS, OtherData, aside_name, read_backup
from pygames.backup.versions import Version, merge_versions, read_version
from pygames.core.errors import GameError, RecordError
from pygames.core.game_view import Summary
from pygames.core.reading import Upload, as_text
from pygames.core.schema import fits
from pygames.local.results import Tally, read_results, tallies, write_results
from pygames.my_levels.old_drafts import take_drafts
from pygames.quest.progress import merged as merged_progress
from pygames.quest.progress import read_progress, write_progress
from pygames.slow.save import SlowSave, SlowStored, read_slow_save, to_stored


class GameToStore(TypedDict):
    key: str
    save: str
    summary: Summary
    changed: int | None


class MergedData(TypedDict):
    changes: OtherData
    """Only what differs from the device."""
    tallies: dict[str, Tally]
    gained: dict[str, int]
    """For each part, how many results or campaign levels are new or better."""


class Import:
    def __init__(self) -> None:
        self._bytes = bytearray()
        self._games: dict[str, list[Version]] = {}
        self.slow_games: dict[str, SlowSave] = {}
        self.entries: dict[str, str] = {}
        self._data: OtherData = {"parts": {}, "settings": {}, "aside": {}}

    def add(self, piece: Upload) -> None:
        self._bytes += a2b_base64(piece["base64"])
        if len(self._bytes) > MAX_BACKUP_BYTES:
            raise RecordError("backup.too_large", mb=MAX_BACKUP_BYTES // 1_000_000)

    def check(self) -> Generator[float | None, None, list[str]]:
        """Replays each game once, and gives their identities. Any fault in the file refuses all of it."""
        content, self._bytes = bytes(self._bytes), bytearray()
        text = as_text(content, MAX_BACKUP_BYTES)
        del content
        backup = yield from read_backup(text)
        del text
        saves = [*backup["games"].items(), *backup.get("newer_games", {}).items()]
        games, done, total = defaultdict(list), 0, sum(len(save) for _, save in saves)
        slow_games = {}
        try:
            for slow in map(read_slow_save, backup.get("slow_games", {}).values()):
                slow_games[slow.key] = slow
                yield None
            backup["collections"] = take_drafts(backup["parts"], backup["aside"]) | backup.get("collections", {})
            for name, part in backup["parts"].items():
                PART_READERS[name](part)
                yield None
            for key, entry in backup.get("collections", {}).items():
                if collection := collection_of(key):
                    collection.summary(entry)
                else:  # a later release's
                    backup["aside"][aside_name(key, entry)] = entry
                yield None
            for key, save in saves:
                version = read_version(save, _date_of(key, backup.get("dates")))
                games[version.identity].append(version)
                done += len(save)
                yield done / total
        except GameError as error:
            raise RecordError("backup.bad_part", cause=error.message) from None
        self._games, self.slow_games, self._data = dict(games), slow_games, backup
        self.entries = backup.get("collections", {})
        return list(games)

    def merge_games(self, saves: Mapping[str, Mapping[str, str]]) -> Generator[None, None, Sequence[GameToStore]]:
        """What to store of some games, given for each identity the device's saves by their keys."""
        found: list[GameToStore] = []
        for identity, stored in saves.items():
            merged = yield from merge_versions(self._games[identity], stored)
            found += [
                {"key": key, "save": version.save, "summary": version.summary, "changed": version.changed}
                for key, version in merged.items()
            ]
        return found

    def merge_slow_game(self, key: str, stored: str | None) -> SlowStored | None:
        """None if the device has all of it, or has a save that this release cannot read."""
        try:
            save = self.slow_games[key] if stored is None else read_slow_save(stored).merge_save(self.slow_games[key])
        except GameError:
            return None
        merged = to_stored(save)
        return None if merged["text"] == stored else merged

    def merge_data(self, stored: OtherData) -> MergedData:
        theirs, ours = self._data, without_damage(stored)
        parts = dict(theirs["parts"])
        # The first result of a game stands.
        own = read_results(ours["parts"].get("results"))
        results = {game: result for game, result in read_results(parts.get("results")).items() if game not in own} | own
        if "results" in parts:
            parts["results"] = write_results(results)
        before = read_progress(ours["parts"].get("progress"))
        progress = merged_progress(before, read_progress(parts.get("progress")))
        if "progress" in parts:
            parts["progress"] = write_progress(progress)
        aside = theirs["aside"] | ours["aside"]
        changes: OtherData = {
            "parts": _differing(parts, stored["parts"]),
            "settings": _differing(theirs["settings"], stored["settings"]),
            "aside": _differing(aside, stored["aside"]),
        }
        better = [level for level in progress if progress[level] != before.get(level)]
        gained = {"results": len(results) - len(own), "progress": len(better)}
        return {"changes": changes, "tallies": tallies(results), "gained": gained}


def _date_of(key: str, dates: object) -> int | None:
    date = dates.get(key) if isinstance(dates, dict) else None
    return date if fits(date, int) else None


def _differing(new: Mapping[str, str], old: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in new.items() if text != old.get(name)}
