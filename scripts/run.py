"""Runs a command in the project's locked environment: `python scripts/run.py pytest`.

This is the one script that runs on whatever Python the machine has. It fetches uv if need be, and uv does the rest.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HOME = ROOT / "build" / "uv"
OLDEST_UV = (0, 9)
FETCHED_UV = "uv==0.13.15"


def find_uv() -> str | None:
    for folder in (str(HOME / "bin"), str(HOME / "Scripts"), None):
        if uv := shutil.which("uv", path=folder):
            output = subprocess.run([uv, "--version"], capture_output=True, text=True).stdout
            if tuple(map(int, re.findall(r"\d+", output)[:2])) >= OLDEST_UV:
                return uv
    return None


def fetch_uv() -> str | None:
    """With this Python's pip, or a new environment's: some systems come with only one of the two."""
    print("Fetching uv.", flush=True)
    install = ["-m", "pip", "install", "--quiet", "--upgrade", FETCHED_UV]
    if subprocess.run([sys.executable, *install, "--target", str(HOME)]).returncode:
        subprocess.run([sys.executable, "-m", "venv", str(HOME)])
        if python := shutil.which("python", path=os.pathsep.join([str(HOME / "bin"), str(HOME / "Scripts")])):
            subprocess.run([python, *install])
    return find_uv()


def main() -> int:
    uv = find_uv() or fetch_uv()
    if not uv:
        sys.exit("uv could not be fetched. Install pip for this Python, or uv itself: https://docs.astral.sh/uv/")
    os.environ.pop("VIRTUAL_ENV", None)
    os.chdir(ROOT)
    command = [uv, "run", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(uv, command)
    try:
        return subprocess.run(command).returncode
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
