"""Compiles archives of Python source to bytecode with pyodide-build, which needs Pyodide's own version of Python."""

from __future__ import annotations

import json
import os
import sys
import tempfile
from functools import cache
from pathlib import Path

from scripts.tools import CACHE, PACKAGES, digest, from_conda_forge, install_group, run

# Docstrings and the columns for tracebacks are a third of the download. With no time stamps, a file that has not
# changed keeps its address, and a new release does not download it again.
ENVIRONMENT = {"PYTHONOPTIMIZE": "2", "PYTHONNODEBUGRANGES": "1", "SOURCE_DATE_EPOCH": "1000000000"}
MAX_CACHED = 50


def compiled(archive: bytes) -> bytes:
    """The zip file with .pyc for .py, or as it is where no compiler can be had."""
    cached = CACHE / "compiled" / digest(archive, f"{_python_version()} {ENVIRONMENT}".encode())
    if not cached.exists():
        if not (pyodide := _compiler()):
            return archive
        cached.parent.mkdir(parents=True, exist_ok=True)
        for old in sorted(cached.parent.iterdir(), key=os.path.getmtime)[:-MAX_CACHED]:
            old.unlink(missing_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as folder:
            path = Path(folder, "sources.zip")
            path.write_bytes(archive)
            run(pyodide, "py-compile", "--silent", "--compression-level", "1", path, env=ENVIRONMENT)
            path.replace(cached)
    cached.touch()
    return cached.read_bytes()


def _python_version() -> str:
    lock = json.loads((PACKAGES / "pyodide" / "pyodide-lock.json").read_bytes())
    return ".".join(lock["info"]["python"].split(".")[:2])


@cache
def _compiler() -> Path | None:
    """The `pyodide` command."""
    version = _python_version()
    # Given the bare version, uv finds that Python on this machine or downloads it.
    if folder := install_group("compiler", version, lambda: from_conda_forge("python", version) or version):
        return folder / "pyodide"
    if os.environ.get("PYGAMES_MUST_COMPILE"):
        sys.exit(f"PYGAMES_MUST_COMPILE is set, and no Python {version} could be had to compile with.")
    print(f"No Python {version} could be had, so the site is built uncompiled. Its first start takes much longer.")
    return None
