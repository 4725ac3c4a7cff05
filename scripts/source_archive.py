"""Packs the project's source, for a site that has no repository to point to."""

from __future__ import annotations

import os
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from scripts.tools import ROOT

FILES = ("LICENSE", "Makefile", "README.md", "pyproject.toml")
FOLDERS = ("bench", "docs", "e2e", "examples", "pygames", "scripts", "site", "tests")
BUILT = {"node_modules", "generated", "__pycache__"}


def write_source_archive(path: Path) -> None:
    sources = [ROOT / name for name in FILES]
    for top in FOLDERS:
        for folder, folders, files in os.walk(ROOT / top):
            folders[:] = [name for name in folders if name not in BUILT and not name.startswith(".")]
            sources += (Path(folder, name) for name in files if not name.startswith("."))
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for source in sorted(sources):
            archive.write(source, "pygames" / source.relative_to(ROOT))
