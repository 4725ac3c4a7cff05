"""Where things are, and the programs that the build runs. Those that the machine lacks are fetched from PyPI."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "site"
PACKAGES = SITE / "node_modules"
GENERATED = SITE / "src" / "engine" / "generated"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache") / "pygames"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
# What Vite needs.
NEW_ENOUGH_NODE = (
    "const [a, b] = process.versions.node.split('.'); process.exit(+!(a > 22 || b >= { 20: 19, 22: 12 }[a]))"
)


def run(name: str | Path, *arguments: str | Path, cwd: Path = ROOT, env: dict[str, str] | None = None) -> None:
    """Run a program, and end with its exit code if it fails: it has said why."""
    command = [program(str(name)), *arguments]
    if code := subprocess.run(command, cwd=cwd, env=_environment(env or {})).returncode:
        sys.exit(code)


def program(name: str) -> str:
    if name in ("node", "npm"):
        _put_node_on_path()
    if name == "uv":
        name = os.environ.get("UV", name)  # uv tells what it runs where it is
    return shutil.which(name) or sys.exit(f"{name} is not installed.")


def install_group(group: str, version: str, find_python: Callable[[], str]) -> Path | None:
    """The folder with the programs of a locked dependency group, in an environment that all checkouts share."""
    home = CACHE / f"{group}-{version}"
    python = shutil.which("python", path=home / SCRIPTS) or find_python()
    env = {"UV_PROJECT_ENVIRONMENT": str(home), "VIRTUAL_ENV": str(home)}
    command = [program("uv"), "sync", "--quiet", "--only-group", group, "--python", python]
    return home / SCRIPTS if subprocess.run(command, cwd=ROOT, env=_environment(env)).returncode == 0 else None


def from_conda_forge(name: str, version: str) -> str | None:
    """A program from conda-forge, on a machine that uses micromamba."""
    home = CACHE / f"{name}-{version}"
    if not home.exists() and (micromamba := shutil.which("micromamba")):
        subprocess.run([micromamba, "create", "-qy", "-p", home, "-c", "conda-forge", f"{name}={version}"])
    return shutil.which(name, path=os.pathsep.join([str(home / "bin"), str(home)]))


def install_site_packages() -> None:
    lock = digest((SITE / "package-lock.json").read_bytes())
    stamp = PACKAGES / ".installed"
    if not (stamp.exists() and stamp.read_text() == lock):
        install = ("install", "--no-save") if stamp.exists() else ("ci",)  # both keep to the lock file
        run("npm", *install, "--no-audit", "--no-fund", "--ignore-scripts", cwd=SITE)
        stamp.write_text(lock)


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:16]


def write_if_changed(path: Path, content: bytes) -> None:
    """An untouched file keeps its time, so that whatever depends on it is not built again."""
    if not (path.exists() and path.read_bytes() == content):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@cache
def _put_node_on_path() -> None:
    node = shutil.which("node")
    if node and shutil.which("npm") and subprocess.run([node, "-e", NEW_ENOUGH_NODE]).returncode == 0:
        return
    folder = install_group("node", sysconfig.get_python_version(), lambda: sys.executable)
    if folder is None:
        sys.exit("Node.js 20.19 or later is needed, and could not be fetched. Install it from https://nodejs.org.")
    os.environ["PATH"] = f"{folder}{os.pathsep}{os.environ['PATH']}"


def _environment(env: dict[str, str]) -> dict[str, str]:
    """While pip builds the package, its PYTHONPATH would hide the tools' own packages from them."""
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | env
