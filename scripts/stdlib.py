"""Trims Pyodide's standard library to the modules that Pyodide and the wheel can come to import.

Every import statement is followed, also those inside functions, since they are the error paths. The sources are
searched as text, because the Python that builds the site may be too old to parse them.
"""

from __future__ import annotations

import encodings.aliases
import re
from collections.abc import Iterable, Iterator, Mapping

IMPORT = re.compile(r"^([ \t]*)(?:from +([.\w]+) +)?import +(\([^)]*\)|[^#\n]+)", re.MULTILINE)
# What the interpreter and Pyodide's JavaScript import, which no Python source shows.
ALWAYS_IMPORTED = (
    "_pyodide", "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind",
    "pyodide", "pyodide._package_loader", "pyodide.code", "pyodide.ffi",
    "_compat_pickle", "asyncio", "copyreg", "importlib", "traceback", "warnings",
    "encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape", "encodings.utf_8",
)  # fmt: skip
# The library reaches for these only in a branch that a page never takes: its self-tests and command lines, the
# interactive prompt, other systems, networks and archives. An import by the wheel brings any of them back.
NEVER_IMPORTED = (
    "argparse", "bz2", "compression", "ctypes", "doctest", "email", "getopt", "gzip", "http", "locale", "logging",
    "lzma", "pdb", "pickle", "platform", "py_compile", "pydoc", "rlcompleter", "socket", "statistics", "subprocess",
    "tarfile", "test", "tracemalloc", "unittest", "urllib", "_pydatetime", "_pydecimal", "_pyrepl",
    "importlib.metadata", "importlib.readers", "importlib.resources",
)  # fmt: skip
# Built into the interpreter. Their sources only tell what they import.
FROZEN = {
    "_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "importlib._bootstrap",
    "importlib._bootstrap_external", "importlib.machinery", "importlib.util", "io", "ntpath", "os", "posixpath", "site",
    "stat",
}  # fmt: skip
# Pyodide always sets up an event loop, which is a third of what it imports. The engine never awaits anything.
STUBS = {
    "asyncio/__init__.py": b"",
    # A memory snapshot expects Python to hold this function of JavaScript's.
    "pyodide/webloop.py": b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass",
}


def whole(library: Mapping[str, bytes], sources: Iterable[str]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """For the workshop's sandbox, which has no event loop either: the files that `sources` need, and all others."""
    needed = {path: content for path, content in trimmed(library, sources).items() if not path.startswith("asyncio/")}
    return needed, {path: content for path, content in library.items() if path not in needed}


def trimmed(library: Mapping[str, bytes], sources: Iterable[str]) -> dict[str, bytes]:
    """The files of `library` that `sources` need."""
    library = {**library, **STUBS}
    paths = {_module(path): path for path in library if path.endswith(".py")}
    wanted = list(ALWAYS_IMPORTED)
    for source in sources:
        wanted += [name for name, _ in _imports(source, "")]
        wanted += _codecs(source)
    kept: set[str] = set()
    while wanted:
        name = wanted.pop()
        if name in paths and name not in kept:
            kept.add(name)
            parent = name.rpartition(".")[0]
            package = name if paths[name].endswith("__init__.py") else parent
            wanted.append(parent)
            for other, conditional in _imports(library[paths[name]].decode(), package):
                if not (conditional and _never_imported(other)):
                    wanted.append(other)
    return {paths[name]: library[paths[name]] for name in sorted(kept - FROZEN)}


def _module(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _imports(source: str, package: str) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether its import is indented."""
    for indent, origin, names in IMPORT.findall(source):
        if dots := len(origin) - len(origin.lstrip(".")):
            origin = f"{package.rsplit('.', dots - 1)[0]}.{origin[dots:]}".rstrip(".")
        if origin:
            yield origin, bool(indent)
        for name in re.findall(r"[.\w]+", re.sub(r"\bas +\w+|#.*", "", names)):
            yield f"{origin}.{name}" if origin else name, bool(indent)
            yield origin or name.partition(".")[0], bool(indent)


def _never_imported(name: str) -> bool:
    return any(name == each or name.startswith(f"{each}.") for each in NEVER_IMPORTED)


def _codecs(source: str) -> Iterator[str]:
    """A codec is imported by its name, so any string in the source may be one."""
    for text in re.findall(r'"([\w-]+)"', source):
        name = text.lower().replace("-", "_")
        yield f"encodings.{encodings.aliases.aliases.get(name, name)}"
