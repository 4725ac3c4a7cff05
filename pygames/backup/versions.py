"""Fitting imported saves in among the versions of the same game that a device has. None of those ever loses a move.

The rules are those of a link that arrives, but each save is replayed at most once, and found by its moves. Thousands
of games that a script began from one set-up therefore import as fast as any others.
"""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Generator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from pygames.core.errors import GameError
from pygames.core.game_view import Summary, summary_of
from pygames.local.save import read_save
from pygames.session.identity import identity, setup_text


@dataclass(frozen=True)
class Version:
    save: str
    identity: str
    history: str
    """The set-up and a line for each move, so that a version starts with each that it continues."""
    summary: Summary
    changed: int | None


def read_version(save: str, changed: int | None = None) -> Version:
    game = read_save(save).game
    history = "\n".join([repr(setup_text(game)), *game.moves, ""])
    return Version(save, identity(game), history, summary_of(game), changed)


def merge_versions(imported: Sequence[Version], stored: Mapping[str, str]) -> Generator[None, None, dict[str, Version]]:
    """The versions to store, by their keys. All share one identity, and `stored` has the saves whose keys start so."""
    histories = {version.save: version.history for version in imported}
    keys: dict[str, str] = {}
    for key, save in stored.items():
        try:
            keys[histories.get(save) or read_version(save).history] = key
        except GameError:
            continue  # it stays as it is, and its key stays taken
        yield
    name = imported[0].identity
    free_keys = (key for n in count(1) if (key := name if n == 1 else f"{name}-{n}") not in stored)
    known, changes = sorted(keys), {}
    for version in imported:
        index = bisect_left(known, version.history)
        if index == len(known) or not known[index].startswith(version.history):
            continued = _longest_start(version.history, keys)
            key = keys[version.history] = keys.pop(continued) if continued else next(free_keys)
            changes[key] = version
            insort(known, version.history)
        yield
    return changes


def _longest_start(history: str, others: Mapping[str, str]) -> str | None:
    end = len(history)
    while others and (end := history.rfind("\n", 0, end)) >= 0:
        if history[: end + 1] in others:
            return history[: end + 1]
    return None
