"""Which files in a folder an export has written, so that the next one removes no others."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import TypedDict

from pygames.cli.errors import CommandError
from pygames.cli.files import write_atomically
from pygames.core.schema import fits

MANIFEST = ".pygames-export.json"

Hashes = dict[str, str]
"""From a file's path in the folder, with `/`, to the SHA-256 of what was written."""


class _Manifest(TypedDict):
    format: int
    files: Hashes


def hash_of(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def write_manifest(folder: Path, files: Hashes) -> None:
    manifest: _Manifest = {"format": 1, "files": files}
    write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1, sort_keys=True).encode())


def exported_files(folder: Path) -> Hashes:
    """Those that an earlier export wrote, and that nobody has changed since."""
    if not (folder / MANIFEST).exists():
        return _assets_without_manifest(folder)
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (ValueError, RecursionError):
        manifest = None
    if not fits(manifest, _Manifest) or manifest["format"] != 1:
        raise CommandError(f"{folder / MANIFEST} is damaged, or from a newer release. Delete it, and export again.")
    # Only what is found inside the folder counts, whatever paths the manifest names.
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: written
        for name, written in manifest["files"].items()
        if name in found and found[name].is_file() and hash_of(found[name].read_bytes()) == written
    }


def _assets_without_manifest(folder: Path) -> Hashes:
    """Release 1.0 wrote none. Its service worker has the hashes of most assets, and those import the rest."""
    assets = {path.name: path.read_bytes() for path in folder.glob("assets/*") if path.is_file()}
    worker = b"".join(path.read_bytes() for path in folder.glob("sw.js"))
    ours = [name for name in assets if f"assets/{name}".encode() in worker and hash_of(assets[name]).encode() in worker]
    for name in ours:  # which grows meanwhile
        imported = re.findall(rb"\./([\w.-]{1,80}-[\w-]{8}\.(?:js|css))", assets[name]) if name.endswith(".js") else []
        ours += {other.decode() for other in imported}.intersection(assets).difference(ours)
    return {f"assets/{name}": hash_of(assets[name]) for name in ours}
