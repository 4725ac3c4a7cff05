"""The parts of the engine that the page fetches only when a call first needs them, so that no game waits for them."""

from __future__ import annotations

import marshal
import os
import sys
import zlib
from binascii import a2b_base64

PARTS = {"puzzles": {"prover", "puzzles", "solving"}, "workshop": {"arena", "tournament", "workshop"}}
"""Each add-on has the modules with one of these words in their path."""
_IN_THE_WHEEL = {"pygames.workshop.__init__", "pygames.workshop.bot_file"}
"""A backup or a pasted text may hold a bot."""


def holding(module: str) -> str | None:
    """The add-on that has this module."""
    if not module.startswith("pygames.") or module in _IN_THE_WHEEL:
        return None
    return next((name for name, parts in PARTS.items() if not parts.isdisjoint(module.split("."))), None)


def pack(files: dict[str, bytes]) -> bytes:
    """Not a zip, for the page's Python has no `zipfile`, and one stream is smaller."""
    return zlib.compress(marshal.dumps(files, 2), 9)


def install(base64: str) -> None:
    root = os.path.dirname(os.path.dirname(__file__))
    for name, content in marshal.loads(zlib.decompress(a2b_base64(base64))).items():
        path = os.path.join(root, name)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "wb") as file:
            file.write(content)
    # `importlib.invalidate_caches` needs a module that the page's Python lacks.
    sys.path_importer_cache.clear()
