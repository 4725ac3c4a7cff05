"""The export file: one JSON object, read and written in pieces."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Callable, Generator, Iterator, Mapping
from typing import NotRequired, TypedDict

from pygames.core.errors import RecordError
from pygames.core.stored import read_stored
from pygames.core.texts import message
from pygames.local.results import read_results
from pygames.quest.progress import read_progress

FORMAT = 1
MAX_BACKUP_BYTES = 100_000_000
KIND = "pygames"

PART_READERS: dict[str, Callable[[str], object]] = {
    "results": read_results,
    "progress": read_progress,
}

_COLON = re.compile(r"\s*:")
_DECODER = json.JSONDecoder()


class OtherData(TypedDict):
    """All that a device exports besides its games."""

    parts: dict[str, str]
    """Whichever there are of `results` and Quest's `progress`. An earlier release's file may have its `draft`."""
    settings: dict[str, str]
    aside: dict[str, str]
    """What could not be read. It travels along unread."""


class Backup(OtherData):
    games: dict[str, str]
    """Saves by their keys."""
    newer_games: NotRequired[dict[str, str]]
    """Those whose records are not format 1. Among `games`, one would make the first release refuse the whole file."""
    slow_games: NotRequired[dict[str, str]]
    """Their saves hold private keys. The first release passes over them."""
    collections: NotRequired[dict[str, str]]
    """The text of each entry by its storage key. Releases without collections pass over them."""
    dates: NotRequired[object]
    """When each game was last played, by its key, in milliseconds since 1970. What is not so is passed over."""


def aside_name(name: str, text: str) -> str:
    return f"{name}-{zlib.crc32(text.encode(errors='replace')):08x}"


def write_backup(backup: Backup) -> Iterator[str]:
    return json.JSONEncoder(separators=(",", ":")).iterencode({"format": FORMAT, "kind": KIND, **backup})


def read_backup(text: str) -> Generator[None, None, Backup]:
    """Checks the file's shape, not yet what its texts say.

    Nearly all of a file is strings, so they are taken out one by one, and only the small rest is parsed in one go.
    """
    what = message("backup.file")
    if f'"{KIND}"' not in text:
        raise RecordError("backup.not_ours")
    strings: list[str] = []
    outline, end = [], 0
    while (start := text.find('"', end)) >= 0:
        outline.append(text[end:start])
        try:
            string, end = _DECODER.raw_decode(text, start)
        except ValueError:
            raise RecordError("core.stored_damaged", what=what) from None
        outline.append(text[start:end] if _COLON.match(text, end) else f'"{len(strings)}"')
        strings.append(string)
        yield
    found = read_stored("".join([*outline, text[end:]]).strip().lstrip("\ufeff"), what, FORMAT, Backup)
    if not found["parts"].keys() <= {*PART_READERS, "draft"}:
        raise RecordError("core.stored_damaged", what=what)

    def filled(numbers: Mapping[str, str]) -> dict[str, str]:
        return {key: strings[int(number)] for key, number in numbers.items()}

    return {
        "games": filled(found["games"]),
        "newer_games": filled(found.get("newer_games", {})),
        "slow_games": filled(found.get("slow_games", {})),
        "collections": filled(found.get("collections", {})),
        "dates": found.get("dates"),
        "parts": filled(found["parts"]),
        "settings": filled(found["settings"]),
        "aside": filled(found["aside"]),
    }
