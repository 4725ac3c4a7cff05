"""The game that the manual adds, and the one that the first release's added, pass the tests that every game must."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["docs/architecture.md", "tests/fixtures/format1/adding-a-game.md"])
def test_the_manual_s_new_game_gets_everything_for_a_line_in_the_catalogue(tmp_path, page):
    for folder in ("pygames", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    manual = (ROOT / page).read_text("utf-8")
    for name, content in re.findall(r"(?ms)^`(pygames/\S+)`\n\n```\w+\n(.*?)^```", manual):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
    catalogue = tmp_path / "pygames" / "catalogue.py"
    catalogue.write_text(
        catalogue.read_text("utf-8").replace("GAMES = {", 'GAMES = {"sticks": "pygames.sticks",'), "utf-8"
    )

    def python(*arguments):
        done = subprocess.run([sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "tests.playthroughs.replay", "sticks")
    suites = ["tests/test_every_game.py", "tests/playthroughs"]
    assert re.search(r"\b1\d passed", python("-m", "pytest", "-q", "--import-mode=importlib", "-k", "sticks", *suites))
