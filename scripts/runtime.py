"""The Python that the page loads: the lean wheel, its add-ons, and as much of the standard library as it needs."""

from __future__ import annotations

import base64
import hashlib
import io
import tomllib
import zipfile
import zlib

from pygames import add_on
from scripts.compiler import compiled
from scripts.stdlib import trimmed, whole
from scripts.tools import GENERATED, PACKAGES, ROOT, write_if_changed

EXCLUDED = {"__pycache__", "__main__.py", "arena", "cli", "py.typed", "rl"}
FOR_THE_REFEREE = {f"pygames/arena/{module}.py" for module in ("__init__", "entrants", "moves", "observation")}
RUNNER = "pygames/workshop/runner.py"
"""Only the workshop's sandbox gets this, so what it imports is no part of a player's download."""


def engine_files() -> dict[str, bytes]:
    return {
        name.as_posix(): path.read_bytes()
        for path in sorted((ROOT / "pygames").rglob("*"))
        if path.is_file() and (name := path.relative_to(ROOT)).as_posix() != RUNNER
        if not EXCLUDED & set(name.parts) or name.as_posix() in FOR_THE_REFEREE
        if "locales" not in name.parts or path.parent.name == "en"
    }


def write() -> None:
    library = _unzip((PACKAGES / "pyodide" / "python_stdlib.zip").read_bytes())
    engine = engine_files()
    # Bytecode is larger than source, so the sandbox gets it only for what it imports as it starts.
    at_start, others = whole(library, [*_sources(engine), (ROOT / RUNNER).read_text("utf-8")])
    write_if_changed(GENERATED / "full-stdlib.zip", _zip(others | _compiled(at_start)))
    add_ons = {name: take_add_on(engine, name) for name in add_on.PARTS}
    needed = trimmed(library, _sources(engine))
    write_if_changed(GENERATED / "stdlib.zip", _zip(_compiled(needed)))
    # Compressed as a whole, the wheel is a quarter smaller than with each file compressed alone.
    write_if_changed(GENERATED / "pygames.whlz", zlib.compress(_wheel(_compiled(engine)), 9))
    for name, files in add_ons.items():
        files |= {path: content for path, content in trimmed(library, _sources(files)).items() if path not in needed}
        write_if_changed(GENERATED / f"{name}.bin", add_on.pack(_compiled(files)))


def take_add_on(files: dict[str, bytes], name: str) -> dict[str, bytes]:
    """Moves an add-on's files out of `files`."""
    modules = {path: path.rpartition(".")[0].replace("/", ".") for path in sorted(files) if "/locales/" not in path}
    return {path: files.pop(path) for path, module in modules.items() if add_on.holding(module) == name}


def _sources(files: dict[str, bytes]) -> list[str]:
    return [content.decode() for name, content in files.items() if name.endswith(".py")]


def _compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    return _unzip(compiled(_zip(files, zipfile.ZIP_STORED)))


def _wheel(files: dict[str, bytes]) -> bytes:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    info = f"pygames-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: pygames\nVersion: {version}\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nGenerator: pygames\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = "".join(f"{name},sha256={_hash(content)},{len(content)}\n" for name, content in files.items())
    return _zip(files | {f"{info}/RECORD": f"{record}{info}/RECORD,,\n".encode()}, zipfile.ZIP_STORED)


def _hash(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")


def _zip(files: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    """With no dates, so that the same files always give the same archive."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method, 9)
    return buffer.getvalue()


def _unzip(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
