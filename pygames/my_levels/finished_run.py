"""A run that is said to finish a level, without that level. As text it is `1 R12 RU6`: its physics, then its keys."""

from __future__ import annotations

import re
from collections.abc import Generator
from dataclasses import dataclass
from typing import Final

from pygames.quest.key_encoding import read_key_lines, write_key_lines
from pygames.quest.level import build
from pygames.quest.level_text import LevelSpec
from pygames.quest.physics import VERSIONS
from pygames.quest.replay import MAX_RUN_TICKS
from pygames.quest.run import start_run, tick

_RUN: Final = r"\s*([0-9]{1,4})((?:\s++[LRUDX]{0,5}[0-9]{1,6}\b)++)"


@dataclass(frozen=True, slots=True)
class FinishedRun:
    level_version: str
    physics: int
    keys: bytes

    @property
    def ticks(self) -> int:
        return len(self.keys)


def write_finished_run(run: FinishedRun) -> str:
    return f"{run.physics} {write_key_lines(run.keys)}".rstrip()


def read_finished_run(text: str, level_version: str) -> FinishedRun | None:
    """The run at the start of a text. None if there is none, or it is longer than any that is kept."""
    found = re.match(_RUN, text.upper())
    if not found or sum(map(int, re.findall("[0-9]+", found[2]))) > MAX_RUN_TICKS:
        return None
    return FinishedRun(level_version, int(found[1]), read_key_lines(found[2]))


def fastest(spec: LevelSpec, *runs: FinishedRun | None) -> FinishedRun | None:
    """Of those that were made in the level as it is now."""
    version = spec.version
    fitting = (run for run in runs if run and run.level_version == version and run.physics in VERSIONS)
    return min(fitting, key=lambda run: run.ticks, default=None)


def ends_at_portal(spec: LevelSpec, claimed: FinishedRun) -> Generator[None, None, bool]:
    """Plays the run, and yields after each tick."""
    if claimed.physics not in VERSIONS:
        return False
    run = start_run(build(spec, VERSIONS[claimed.physics]))
    for keys in claimed.keys:
        if run.done:
            return False
        run = tick(run, keys)
        yield
    return run.done
