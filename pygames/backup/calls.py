"""Exporting and importing. No game, result or gem on the device is lost to an import, and its draft is kept aside."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import TypedDict

from pygames.core.errors import GameError, RecordError
from pygames.core.reading import Upload, text_of
from pygames.core.stored import read_stored, write_stored
from pygames.core.texts import message
from pygames.local.opening import arrive
from pygames.local.results import Tally, read_results, tallies, write_results
from pygames.local.save import identity, read_save
from pygames.quest.calls import check_text, merge_progress
from pygames.quest.progress import read_progress

__all__ = ["export", "merge"]

FORMAT = 1
_KIND = "pygames"
_PARTS: dict[str, Callable[[str], object]] = {
    "results": read_results,
    "progress": read_progress,
    "draft": lambda text: check_text(text=text),
}


class Stored(TypedDict):
    games: dict[str, str]
    """Saves by their keys."""
    parts: dict[str, str]
    """Whichever there are of `results`, and of Quest's `progress` and `draft`."""
    settings: dict[str, str]
    aside: dict[str, str]
    """What could not be read. It travels along unread."""


class Merged(TypedDict):
    changes: Stored
    tallies: dict[str, Tally]


def export(stored: Stored) -> str:
    return write_stored(FORMAT, kind=_KIND, **_readable(stored))


def merge(text: str | Upload, stored: Stored) -> Merged:
    """What to store so that the device also holds all that the file does. Any fault in the file refuses all of it."""
    theirs, ours = _read(text_of(text, 20_000_000)), _readable(stored)
    games, parts = dict(stored["games"]), dict(theirs["parts"])
    for save in theirs["games"].values():
        game = read_save(save).game
        name = identity(game)
        opened = arrive(game, {key: kin for key, kin in games.items() if key.startswith(name)}, by_link=False)
        if opened["arrival"] not in ("same", "older"):
            games[opened["key"]] = save
    results = read_results(parts.get("results")) | read_results(ours["parts"].get("results"))
    if "results" in parts:
        parts["results"] = write_results(results)
    if "progress" in parts:
        parts["progress"] = merge_progress(progress=ours["parts"].get("progress"), other=parts["progress"])
    aside, draft = theirs["aside"] | ours["aside"], ours["parts"].get("draft")
    if draft and parts.get("draft", draft) != draft:
        aside[_aside_name("draft", draft)] = draft
    changes: Stored = {
        "games": {key: save for key, save in games.items() if save != stored["games"].get(key)},
        "parts": parts,
        "settings": theirs["settings"],
        "aside": aside,
    }
    return {"changes": changes, "tallies": tallies(results)}


def _read(text: str) -> Stored:
    what, body = message("backup.file"), text.strip().lstrip("\ufeff")
    if f'"{_KIND}"' not in body:
        raise RecordError("backup.not_ours")
    file = read_stored(body, what, FORMAT, Stored)
    found = Stored(games=file["games"], parts=file["parts"], settings=file["settings"], aside=file["aside"])
    if not found["parts"].keys() <= _PARTS.keys():
        raise RecordError("core.stored_damaged", what=what)
    try:
        for save in found["games"].values():
            read_save(save)
        for part, content in found["parts"].items():
            _PARTS[part](content)
    except GameError as error:
        raise RecordError("backup.bad_part", cause=error.message) from None
    return found


def _readable(stored: Stored) -> Stored:
    """With whatever is damaged moved aside, so that it does not spoil the file for the rest."""
    aside = dict(stored["aside"])

    def sound(name: str, text: str, read: Callable[[str], object]) -> bool:
        try:
            read(text)
        except GameError:
            aside[_aside_name(name, text)] = text
            return False
        return True

    return {
        "games": {key: save for key, save in stored["games"].items() if sound(key, save, read_save)},
        "parts": {part: text for part, text in stored["parts"].items() if sound(part, text, _PARTS[part])},
        "settings": stored["settings"],
        "aside": aside,
    }


def _aside_name(name: str, text: str) -> str:
    return f"{name}-{zlib.crc32(text.encode(errors='replace')):08x}"
