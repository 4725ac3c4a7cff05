"""The page's wheel lacks the puzzles, and gets them when a call first needs them."""

import json
import subprocess
import sys
from base64 import b64encode

import pygames
from pygames import add_on
from scripts.runtime import engine_files, is_in_add_on

PAGE = """
import sys
from pygames import bridge
for request in sys.stdin:
    print(bridge.call(request))
"""


def test_games_start_without_the_add_on_and_a_puzzle_asks_for_it_once(tmp_path):
    files = engine_files()
    later = {name: files.pop(name) for name in list(files) if is_in_add_on(name)}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    source = pygames.new_game("monad", seed=1).record()
    game = {"id": 1, "name": "local.open_text", "args": {"handle": 1, "source": source, "now": 0}}
    overview = {"id": 2, "name": "solving.overview", "args": {"attempts": []}}
    requests = game, overview, overview | {"add_on": b64encode(add_on.pack(later)).decode()}, overview
    lines = "\n".join(map(json.dumps, requests))
    output = subprocess.check_output([sys.executable, "-S", "-c", PAGE], input=lines, cwd=tmp_path, text=True)
    assert [next(iter(json.loads(line))) for line in output.splitlines()] == ["result", "missing", "result", "result"]
