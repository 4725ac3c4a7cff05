"""Runs and levels as links. A stored run is its link without an address.

A run carries the whole level that it was made in and the version of its physics, so it plays the same for ever.
"""

from __future__ import annotations

import struct
from dataclasses import dataclass, replace
from typing import Final

from pygames.core.errors import RecordError
from pygames.core.link import Link, read_link, write_link
from pygames.quest.key_encoding import run_length_decode, run_length_encode
from pygames.quest.level import build
from pygames.quest.level_text import LevelSpec, read_level, write_level
from pygames.quest.physics import TICKS_PER_SECOND, VERSIONS, Physics
from pygames.quest.run import KEY_TEXTS, Run, start_run, tick

MAX_RUN_MINUTES: Final = 30
MAX_RUN_TICKS: Final = MAX_RUN_MINUTES * 60 * TICKS_PER_SECOND

_FORMAT: Final = 1
_HEAD: Final = ">HBI"  # the version of the physics, the length of the level's id, and the number of key changes


@dataclass(frozen=True, slots=True)
class Replay:
    spec: LevelSpec
    level_id: str | None
    """In the campaign."""
    physics: Physics
    keys: bytes


def replay_to_end(replay: Replay) -> Run:
    run = start_run(build(replay.spec, replay.physics))
    for keys in replay.keys:
        run = tick(run, keys)
    return run


def write_run(replay: Replay, base_url: str = "") -> str:
    spec = replace(replay.spec, hint="", hint_de="") if replay.level_id else replay.spec
    level_id = (replay.level_id or "").encode()
    held, lengths = run_length_encode(replay.keys)
    head = struct.pack(_HEAD, replay.physics.version, len(level_id), len(held))
    return write_link(base_url, Link("run", _FORMAT, head + level_id + held + lengths + write_level(spec).encode()))


def read_run(text: str) -> Replay:
    payload = read_link(text, "run", _FORMAT).payload
    try:
        physics, id_length, count = struct.unpack_from(_HEAD, payload)
        level_id, held, lengths = struct.unpack_from(f"{id_length}s{count}s{count}s", payload, struct.calcsize(_HEAD))
    except (struct.error, OverflowError):
        raise RecordError("core.link_damaged") from None
    if physics not in VERSIONS:
        raise RecordError("core.newer_link")
    if max(held, default=0) >= len(KEY_TEXTS):
        raise RecordError("core.link_damaged")
    if sum(lengths) > MAX_RUN_TICKS:
        raise RecordError("quest.run_too_long", minutes=MAX_RUN_MINUTES)
    spec = read_level(payload[struct.calcsize(_HEAD) + id_length + 2 * count :].decode(errors="replace"))
    return Replay(spec, level_id.decode(errors="replace") or None, VERSIONS[physics], run_length_decode(held, lengths))


def write_level_link(spec: LevelSpec, base_url: str) -> str:
    return write_link(base_url, Link("level", _FORMAT, write_level(spec).encode()))


def read_level_link(text: str) -> LevelSpec:
    return read_level(read_link(text, "level", _FORMAT).payload.decode(errors="replace"))
