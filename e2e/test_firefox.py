"""A move of each game in a second browser."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from e2e.browser import TIMEOUT_MS
from e2e.first_move import new_game
from e2e.snapshot import CHECKSUM
from pygames.catalogue import GAMES
from scripts.browsers import firefox_path
from scripts.tools import program


@pytest.mark.skipif(not (firefox_path() or os.environ.get("CI")), reason="no Firefox on PATH or in $FIREFOX")
def test_firefox_plays_a_move_of_each_game_also_offline(host):
    games = [{"link": game.link(host.url), "move": next(game.legal_moves())} for game in map(new_game, GAMES)]
    quest = f"{host.url}#/quest/play"
    task = json.dumps(
        {"executablePath": firefox_path(), "timeout": TIMEOUT_MS, "games": games, "quest": quest, "checksum": CHECKSUM}
    )
    command = [program("node"), Path(__file__).with_name("firefox.mjs"), task]
    host.max_age = 0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as firefox:
        assert firefox.stdout.readline() == "The site is cached.\n"
        host.stop()
        output, _ = firefox.communicate()
    assert firefox.returncode == 0
    report = json.loads(output)
    assert report["errors"] == []
    assert all(game["move"] in log for game, log in zip(games, report["logs"], strict=True))
    assert len(set(report["snapshots"])) == 1  # a start without the snapshot would have made another
    assert report["clock"] > "0:00.00"
