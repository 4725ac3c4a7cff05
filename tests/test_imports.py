"""Imports point one way."""

import ast
import sys
from pathlib import Path

import pytest

import pygames
from pygames.catalogue import GAMES

ENGINE = Path(pygames.__file__).parent

LIBRARY = {"core", "search", "catalogue", "starting", "loading", "thinking"}
MAY_IMPORT = {
    "core": set(),
    "search": {"core"},
    **{game: {"core", "search"} for game in GAMES},
    "quest": {"core"},
    "catalogue": {"core"},
    "starting": {"core", "catalogue"},
    "loading": {"core", "catalogue", "starting"},
    "thinking": {"core", "search", "catalogue"},
    "__init__": LIBRARY,
    "session": LIBRARY,
    "local": LIBRARY | {"session", "workshop"},
    "table": LIBRARY | {"session"},
    "slow": LIBRARY | {"session"},
    "tournament": LIBRARY,
    "arena": LIBRARY | {"tournament"},
    "my_levels": LIBRARY | {"quest"},
    "workshop": LIBRARY | {"session", "arena", "tournament"},
    "puzzles": LIBRARY,
    "coach": LIBRARY | {"session", "local"},
    "training": LIBRARY,
    "solving": LIBRARY | {"session", "coach", "puzzles", "training"},
    "add_on": set(),
    "rating": LIBRARY | {"local"},
    "backup": {part.stem for part in ENGINE.iterdir()} - {"cli", "bridge", "__main__"},
    "cli": LIBRARY | {"session", "local", "coach", "tournament", "arena"},
    "rl": LIBRARY | {*GAMES, "quest"},
    "bridge": LIBRARY | {"add_on"},
    "__main__": {"cli"},
}
# What needs an extra of the package stands in modules of its own, which are imported only on demand.
EXTRAS = {"cli/relay.py": {"nostr_sdk"}, "cli/network.py": {"ifaddr", "segno"}}
EXTRAS |= {f"rl/{path.name}": {"gymnasium", "numpy", "pettingzoo"} for path in ENGINE.glob("rl/*.py")}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def part_of(path):
    return path.relative_to(ENGINE).parts[0].removesuffix(".py")


@pytest.mark.parametrize("part", sorted({part_of(path) for path in ENGINE.rglob("*.py")}))
def test_a_part_of_the_engine_imports_only_what_lies_below_it_and_the_standard_library(part):
    for path in (path for path in ENGINE.rglob("*.py") if part_of(path) == part):
        outside = sys.stdlib_module_names | EXTRAS.get(path.relative_to(ENGINE).as_posix(), set())
        for name in imports_of(path):
            top, inner, *_ = [*name.split("."), "__init__"]
            assert inner in MAY_IMPORT[part] | {part} if top == "pygames" else top in outside, (
                f"{path.relative_to(ENGINE)} imports {name}"
            )
