"""The page's wheel lacks the puzzles and the workshop, and gets them when a call first needs them."""

import json
import subprocess
import sys
from base64 import b64encode

import pytest

import pygames
from pygames import add_on
from scripts.runtime import engine_files, take_add_on

PAGE = """
import sys
from pygames import bridge
for request in sys.stdin:
    print(bridge.call(request))
"""


@pytest.mark.parametrize(
    ("name", "function", "args"),
    [("puzzles", "solving.overview", {"attempts": []}), ("workshop", "tournament.series", {})],
)
def test_games_start_without_an_add_on_and_a_call_asks_for_its_own_once(tmp_path, name, function, args):
    files = engine_files()
    later = {each: take_add_on(files, each) for each in add_on.PARTS}
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    source = pygames.new_game("monad", seed=1).record()
    game = {"id": 1, "name": "local.open_text", "args": {"handle": 1, "source": source, "now": 0}}
    call = {"id": 2, "name": function, "args": args}
    requests = game, call, call | {"add_on": b64encode(add_on.pack(later[name])).decode()}, call
    lines = "\n".join(map(json.dumps, requests))
    output = subprocess.check_output([sys.executable, "-S", "-c", PAGE], input=lines, cwd=tmp_path, text=True)
    answers = [json.loads(line) for line in output.splitlines()]
    assert [list(answer) for answer in answers] == [["result"], ["missing"], ["result"], ["result"]]
    assert answers[1] == {"missing": name}
