"""A folder of the page imports only from floors below it."""

import re
from pathlib import Path

from pygames.catalogue import GAMES

SOURCE = Path(__file__).parent.parent / "site" / "src"
FLOORS = [
    {"platform", "engine", "net"},
    {"ui"},
    {"boards"},
    {"game"},
    {"local", "online", "slow", "puzzles", "workshop", "quest"},
    {"app"},
    {"main.tsx", "imports.d.ts"},
]
FLOOR = {folder: number for number, folders in enumerate(FLOORS) for folder in folders}
FILES = [path for path in SOURCE.rglob("*.ts*") if "generated" not in path.parts]

ANY_IMPORT = r'(?:from |import |import\()"(\.[^"]+)"'
STATIC_IMPORT = r'(?m)^(?:import|export) (?!type )(?:[^;"]* from )?"(\.[^"]+)"'


def imports(pattern):
    """Pairs of a file and what it imports from the page, each as the parts of its path."""
    for path in FILES:
        for name in re.findall(pattern, path.read_text("utf-8")):
            if (target := (path.parent / name).resolve()).is_relative_to(SOURCE):
                yield path.relative_to(SOURCE).parts, target.relative_to(SOURCE).parts


def test_imports_of_any_kind_point_down():
    found = list(imports(ANY_IMPORT))
    assert (("game", "GameScreen.tsx"), ("boards", "catalogue")) in found
    assert [(here, there) for here, there in found if here[0] != there[0] and FLOOR[here[0]] <= FLOOR[there[0]]] == []


def test_only_the_catalogue_names_a_board():
    named = {
        here[:2] for here, there in imports(ANY_IMPORT) if there[1:2] != here[1:2] and set(there[1:2]) & set(GAMES)
    }
    assert named == {("boards", "catalogue.ts")}


def test_the_first_load_holds_no_feature():
    loaded, found = [("main",)], list(imports(STATIC_IMPORT))
    for module in loaded:
        names = {(*module[:-1], module[-1] + ending) for ending in (".ts", ".tsx")} | {(*module, "index.ts")}
        loaded += {there for here, there in found if here in names} - set(loaded)
    assert ("platform", "router") in loaded
    features = {module for module in loaded if module[0] in {"net", *FLOORS[4]}}
    assert features <= {("net", "loopback"), ("quest", "info"), ("quest", "settings")}
