"""The part of the engine that the page fetches only when a call first needs it, so that no game waits for it."""

from __future__ import annotations

import marshal
import os
import sys
import zlib
from binascii import a2b_base64

_PARTS = {"prover", "puzzles", "solving"}


def holds(module: str) -> bool:
    return module.startswith("pygames.") and not _PARTS.isdisjoint(module.split("."))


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
