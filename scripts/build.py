"""Builds the site into dist/, unless nothing has changed since the last time."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

from scripts import generate, runtime
from scripts.source_archive import write_source_archive
from scripts.tools import PACKAGES, ROOT, SITE, digest, install_site_packages, run

DIST = ROOT / "dist"
SOURCES = ("pygames", "site", "docs/rules", "scripts")
NOT_SOURCES = {"node_modules", "generated", "__pycache__", "tests"}
SOURCE_URL = "VITE_SOURCE_URL"
"""Where the About page says that the source is. Without it, the site carries an archive."""


def build() -> Path:
    install_site_packages()
    times = (f"{path} {path.stat().st_mtime_ns}".encode() for path in sorted(_sources()))
    state = digest(*(os.environ.get(name, "").encode() for name in ("PYGAMES_MUST_COMPILE", SOURCE_URL)), *times)
    stamp = PACKAGES / ".built"
    if not ((DIST / "index.html").exists() and stamp.exists() and stamp.read_text() == state):
        stamp.unlink(missing_ok=True)
        build_into(DIST)
        stamp.write_text(state)
    return DIST


def build_into(folder: Path) -> None:
    install_site_packages()
    generate.write()
    runtime.write()
    run("node", PACKAGES / "vite" / "bin" / "vite.js", "build", "--logLevel", "warn", "--outDir", folder, cwd=SITE)
    if not os.environ.get(SOURCE_URL):
        write_source_archive(folder / "source.zip")


def _sources() -> Iterator[Path]:
    for top in SOURCES:
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = set(folders) - NOT_SOURCES
            yield from (Path(folder, name) for name in files)


if __name__ == "__main__":
    print(f"The site is in {build()}")
