"""The page's Python is another one than the tests': 32-bit, compiled, and with most of its library left out."""

import inspect
import io
import json
import zipfile
import zlib

from pygames.catalogue import GAMES
from pygames.core.reading import MAX_MOVES
from pygames.monad.rules import LAST_MOVE
from pygames.monky5.rules import MOST_TILES, QUIET_TURNS
from scripts.runtime import engine_files
from scripts.tools import GENERATED, ROOT
from tests.playthroughs import replay


def transcripts(replay_source, records):
    module = {"__name__": "replay"}
    exec(replay_source, module)
    return {name: module["transcript"](record) for name, record in records.items()}


def test_the_checked_in_games_play_out_alike_in_the_page(in_pyodide):
    def read(suffix):
        return {name: (ROOT / "tests" / "playthroughs" / f"{name}.{suffix}").read_text("utf-8") for name in GAMES}

    assert in_pyodide(transcripts, inspect.getsource(replay), read("record")) == read("txt")


def open_share_and_drop(records):
    import gc

    import pygames

    lengths = []
    for record in records:
        game = pygames.load(record)
        assert pygames.load(game.link("https://example.org/")).record() == game.record()
        lengths.append(len(game.history()) - 1)
        del game
        gc.collect()
    return lengths


def test_the_longest_games_open_give_their_record_and_link_and_are_dropped(in_pyodide):
    """Freeing a chain of objects recurses, and Python cannot see the end of the browser's stack."""
    names = ("monad-long", "monad-longest", "monky5-longest")
    records = [(ROOT / "tests" / "samples" / f"{name}.record").read_text("utf-8") for name in names]
    assert in_pyodide(open_share_and_drop, records) == [1953, LAST_MOVE, 6 * (MOST_TILES + QUIET_TURNS)]


def play_an_endless_game():
    import sys
    import types

    import pygames
    from pygames.catalogue import GAMES
    from pygames.core.rules import Rules

    sys.modules["endless"] = module = types.ModuleType("endless")
    GAMES["endless"] = "endless"
    module.RULES = Rules(
        id="endless",
        title="Endless",
        fewest=2,
        names=("A", "B"),
        start=lambda setup: 0,
        read_move=lambda count, text: text,
        write_move=lambda count, move: move,
        apply=lambda count, move: count + 1,
        legal_moves=lambda count: iter(["go"]),
        to_move=lambda count: count % 2,
        outcome=lambda count: None,
        view=lambda count, seat: count,
        entry=lambda count, picks: None,
        describe=lambda count, names, seat: str(count),
    )
    game = pygames.new_game("endless")
    try:
        while True:
            game = game.play("go")
    except pygames.IllegalMove:
        return [pygames.load(text).number for text in (game.record(), game.link("https://example.org/"))]


def test_a_game_of_the_most_moves_that_a_record_may_have(in_pyodide):
    assert in_pyodide(play_an_endless_game) == [MAX_MOVES, MAX_MOVES]


def search_and_parse_deeply(games):
    import pygames
    from pygames.core.schema import parse_json

    for name in games:
        game = pygames.new_game(name, seed=0)
        for _ in range(6):
            game = game.play(next(game.legal_moves()))
        game.play(pygames.choose_move(game, level=5, seed=1, seconds=1))
    for text in ("(" * 100_000, "{" * 100_000, "[" * 100_000, "> " * 100_000):
        try:
            pygames.load(f'[Game "monotron"]\n[Player "A"]\n[Player "B"]\n\nh12UU {text}')
        except pygames.GameError:
            continue
    nested = [opening * n + "0" + closing * n for opening, closing in ("[]", ('{"a":', "}")) for n in (60, 100_000)]
    return [parse_json(text, len(text)) is not None for text in nested]


def test_deep_searches_and_deeply_nested_text_stay_within_the_stack(in_pyodide):
    assert in_pyodide(search_and_parse_deeply, list(GAMES)) == [True, False, True, False]


def import_everything_that_is_named(sources):
    """Every import statement of the wheel, also those that only an error path reaches."""
    import ast

    failures = []
    for name, source in sources.items():
        package = name.rpartition("/")[0].replace("/", ".")
        __import__(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                try:
                    exec(compile(ast.Module([node], []), name, "exec"), {"__package__": package})
                except ImportError as error:
                    failures.append(f"{name}: {error}")
    return failures


def test_the_trimmed_library_has_all_that_the_wheel_imports(in_pyodide):
    sources = {name: text.decode() for name, text in engine_files().items() if name.endswith(".py")}
    assert in_pyodide(import_everything_that_is_named, sources) == []


def take_error_paths():
    import dataclasses
    import traceback
    import warnings

    from pygames.bridge import call

    def error_of(action):
        try:
            action()
        except Exception:
            return traceback.format_exc().splitlines()[-1]
        return None

    point = dataclasses.make_dataclass("Point", ["x"], frozen=True)(1)
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.warn("on purpose", stacklevel=1)
    return {
        "call": call('{"name": "local.nothing", "args": {}}'),
        "attribute": error_of(lambda: point.xx),
        "frozen": error_of(lambda: setattr(point, "x", 2)),
        "surrogate": error_of(lambda: "\ud800".encode()),
        "bytes": error_of(lambda: b"\xff".decode()),
        "repr": repr(point),
    }


def test_errors_are_told_with_the_trimmed_library(in_pyodide):
    errors = in_pyodide(take_error_paths)
    assert "Traceback" in json.loads(errors["call"])["fault"]
    assert errors["attribute"].startswith("AttributeError")
    assert "FrozenInstanceError" in errors["frozen"]
    assert errors["surrogate"].startswith("UnicodeEncodeError")
    assert errors["bytes"].startswith("UnicodeDecodeError")
    assert errors["repr"] == "Point(x=1)"


def test_the_wheel_for_the_page_has_no_command_line_and_no_site(dist):
    with zipfile.ZipFile(io.BytesIO(zlib.decompress((GENERATED / "pygames.whlz").read_bytes()))) as wheel:
        names = wheel.namelist()
    assert any(name.startswith("pygames/bridge.py") for name in names)
    assert not [name for name in names if name.startswith("pygames/cli")]
