"""A tournament's entrants, from the folders, files and names on a command line."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from pygames.arena.entrants import BUILT_IN, Entrant, NoSuchBot, entrant, file_entrant
from pygames.core.reading import plain
from pygames.tournament.names import distinct_names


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
        if not (files := sorted(filter(_is_bot_file, path.iterdir()), key=lambda each: (plain(each.name), each))):
            raise NoSuchBot(f'There is no .py file in the folder "{word}".')
        yield from ((file_entrant(each.stem, str(each)), each) for each in files)
    elif os.path.isfile(word):
        yield file_entrant(path.stem, str(path)), path
    elif os.path.isfile(file) and function.isidentifier():
        path = Path(os.path.abspath(file))
        yield file_entrant(f"{path.stem}:{function}".removesuffix(":choose"), str(path), function), path
    else:
        unknown = NoSuchBot(f'"{word}" is no folder, file or bot. The built-in bots are {", ".join(BUILT_IN)}.')
        if file.endswith(".py"):
            raise unknown
        try:
            yield entrant(word, seconds), None
        except NoSuchBot:
            raise unknown from None


def _is_bot_file(path: Path) -> bool:
    """macOS leaves a `._anna.py` beside each file that it copies to a stick or a zip."""
    return path.suffix.lower() == ".py" and not path.name.startswith((".", "__")) and not path.is_dir()
