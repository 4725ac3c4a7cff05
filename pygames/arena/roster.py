"""A tournament's entrants, from the folders, files and names on a command line."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pygames.arena.entrants import BUILT_IN, Entrant, NoSuchBot, entrant, file_entrant
from pygames.core.link import link_start
from pygames.core.reading import MAX_BYTES, as_text, plain
from pygames.tournament.names import distinct_names

_ENDING = re.compile(r"(?i)(\.py)+(\.txt)?$")
"""Notepad adds `.txt` to the name that was typed."""


def roster(words: Sequence[str], seconds: float | None = None) -> list[Entrant]:
    """A file's bot is named after it, and also after its folder where that tells two apart."""
    found: list[tuple[Entrant, Path | None]] = []
    for word in words:
        for bot, file in _entrants(word, seconds):
            if file is None or (bot, file) not in found:
                found.append((bot, file))
    uses = Counter(plain(bot.name) for bot, _ in found)
    names = (
        f"{file.parent.name}/{bot.name}" if file and uses[plain(bot.name)] > 1 else bot.name for bot, file in found
    )
    return [replace(bot, name=name) for (bot, _), name in zip(found, distinct_names(names), strict=True)]


def _entrants(word: str, seconds: float | None) -> Iterator[tuple[Entrant, Path | None]]:
    path = Path(os.path.abspath(word))
    file, _, function = word.rpartition(":")
    if word in BUILT_IN:
        yield entrant(word, seconds), None
    elif os.path.isdir(word):
        if not (files := _bots_in(path) or [bot for each in _listed(path) if each.is_dir() for bot in _bots_in(each)]):
            raise NoSuchBot(f'There is no .py file in the folder "{word}".')
        yield from ((file_entrant(_stem(each), str(each)), each) for each in files)
    elif _has_links(word):
        raise NoSuchBot(
            "Bots' links are played in the page, under Tournament, which has a sandbox. "
            "To run one here, open it, read its code and save it as a .py file."
        )
    elif os.path.isfile(word):
        if path.suffix.lower() == ".zip":
            raise NoSuchBot(f'Unpack "{word}", and name the folder.')
        yield file_entrant(_stem(path), str(path)), path
    elif os.path.isfile(file) and function.isidentifier():
        path = Path(os.path.abspath(file))
        yield file_entrant(f"{_stem(path)}:{function}".removesuffix(":choose"), str(path), function), path
    else:
        unknown = NoSuchBot(f'"{word}" is no folder, file or bot. The built-in bots are {", ".join(BUILT_IN)}.')
        if file.endswith(".py"):
            raise unknown
        try:
            yield entrant(word, seconds), None
        except NoSuchBot:
            raise unknown from None


def _listed(folder: Path) -> list[Path]:
    """macOS leaves a `._anna.py` beside each file that it copies to a stick, and a `__MACOSX` in a zip."""
    shown = (each for each in folder.iterdir() if not each.name.startswith((".", "__")))
    return sorted(shown, key=lambda each: (plain(each.name), each))


def _bots_in(folder: Path) -> list[Path]:
    return [each for each in _listed(folder) if _ENDING.search(each.name) and not each.is_dir()]


def _stem(file: Path) -> str:
    return _ENDING.sub("", file.name) if _ENDING.search(file.name) else file.stem


def _has_links(word: str) -> bool:
    """Whether this is a bot's link, or a file with a list of them."""
    text = word
    if os.path.isfile(word) and not _ENDING.search(word):
        with open(word, "rb") as file:
            text = as_text(file.read(MAX_BYTES))
    return re.search(link_start("bot"), text) is not None and "def choose" not in text
