"""`pygames tournament`, on folders as a class hands them in."""

import json
import os
import signal
import subprocess
import sys
from multiprocessing import active_children

import pytest

import pygames
from pygames.arena import bot_pool
from pygames.arena.roster import roster
from pygames.workshop.bot_file import to_link

RANDOM = "import random\ndef choose(game):\n    return random.choice(list({game.random_move() for _ in range(3)}))\n"
INTERRUPTS = """
import itertools, os, signal, time
games = itertools.count(1)
def choose(game):
    if next(games) == 3:
        while not os.path.exists("games/002.txt"):
            time.sleep(0.01)
        os.kill(os.getppid(), signal.SIGINT)
        time.sleep(100)
    return f"resign {game.to_move}"
"""


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def test_a_class_s_folder_plays_from_inside_it_and_each_broken_bot_is_listed_with_its_error(tmp_path):
    files = {
        "random.py": RANDOM,
        "Jürgen M. (7b).py": ("# grün\n" + RANDOM + "print('noise')").replace("\n", "\r\n").encode("utf-8-sig"),
        "signal.py": ("# grün\n" + RANDOM).encode("cp1252"),
        "crashes.py": "def choose(game):\n    print('noise')\n    return 1 / 0",
        "typo.py": "def choose(game)\n    pass",
        "quits.py": "import sys\nsys.exit()",
    }
    write(tmp_path, files)
    words = ["tournament", "monotron", ".", "--json", "out.json", "--csv", "out.csv", "--records", "games"]
    done = subprocess.run([sys.executable, "-m", "pygames", *words], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr, "noise" in done.stdout) == (0, "", False)
    assert "typo could not be loaded: it raised SyntaxError: expected ':' (typo.py, line 1)" in done.stdout
    assert "crashes forfeited 6 of 6 games" in done.stdout
    result = json.loads((tmp_path / "out.json").read_text())
    assert (list(result), result["complete"]) == (["game", "seed", "complete", "standings", "games"], True)
    rows = result["standings"]
    keys = "rank name games points wins draws losses rating interval against forfeits error"
    assert set(rows[0]) == set(keys.split())
    assert {(row["name"], row["error"]) for row in rows[:3]} == {
        (name, None) for name in ("random", "signal", "Jürgen M. (7b)")
    }
    assert [(row["name"], row["error"]) for row in rows[3:5]] == [
        ("crashes", "raised ZeroDivisionError: division by zero (crashes.py, line 3)"),
        ("quits", "raised SystemExit (quits.py, line 2)"),
    ]
    assert sum(row["points"] for row in rows) == len(result["games"]) == 12
    for game, file in zip(result["games"], sorted((tmp_path / "games").iterdir()), strict=True):
        loaded = pygames.load(file.read_bytes())
        assert (loaded, list(loaded.players)) == (pygames.load(game["record"]), game["players"])
        assert loaded.winners == tuple(seat for seat in (0, 1) if game["points"][seat])
    assert "Jürgen M. (7b)," in (tmp_path / "out.csv").read_text("utf-8-sig")


def test_a_seed_repeats_on_any_number_of_cores(command, tmp_path):
    write(tmp_path, {"a.py": RANDOM.encode("utf-16")})
    for jobs in "12":
        words = ["monad", tmp_path / "a.py", "greedy", "--option", "goal=1", "--games", 3, "--seed", 1, "--jobs", jobs]
        assert command("tournament", *words, "--json", tmp_path / jobs)[0] == 0
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()
    assert [game["forfeit"] for game in json.loads((tmp_path / "1").read_text())["games"]] == [None] * 4


def test_a_bot_that_always_stalls_is_waited_for_three_times_and_one_that_hangs_on_import_once(
    command, tmp_path, monkeypatch
):
    monkeypatch.setattr(bot_pool, "_EXTRA_LOAD_SECONDS", 4)
    sleep = "import time\ndef choose(game):\n    time.sleep(100)\n"
    write(tmp_path, {"sleeps.py": sleep, "hangs.py": sleep + "choose(None)"})
    words = ["monotron", tmp_path, "random", "--limit", 0.7, "--games", 6, "--jobs", 1, "--json", tmp_path / "out"]
    code, out, _ = command("tournament", *words)
    assert (code, active_children()) == (0, [])
    assert "hangs could not be loaded: it took more than 4.7 s." in out
    forfeits = [game["forfeit"] for game in json.loads((tmp_path / "out").read_text())["games"]]
    assert [cause.partition(",")[0] for cause in forfeits] == [
        *["sleeps took more than 0.7 s."] * 3,
        *["sleeps was not asked"] * 3,
    ]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_ctrl_c_gives_the_results_so_far(tmp_path):
    write(tmp_path, {"a.py": INTERRUPTS})
    words = ["tournament", "monotron", "a.py", "random", "--games", "10", "--jobs", "1", "--limit", "100"]
    done = subprocess.run(
        [sys.executable, "-m", "pygames", *words, "--records", "games", "--json", "out"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=60,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    assert (done.returncode, done.stderr) == (130, "")
    assert "2 of 10 games" in done.stdout
    assert json.loads((tmp_path / "out").read_text())["complete"] is False


def test_equal_names_are_told_apart_and_what_is_no_bot_is_passed_over(tmp_path, monkeypatch):
    names = ["anna/bot.py", "ben/Bot.PY", "5/random.py", "5/._random.py", "5/__init__.py", "5/notes.txt", "5/old/x.py"]
    write(tmp_path, dict.fromkeys(names, ""))
    monkeypatch.chdir(tmp_path)
    words = ["anna", "ben/", "anna/bot.py", "anna/bot.py:other", "5", "random", "2", "level2"]
    expected = ["anna/bot", "ben/Bot", "bot:other", "5/random", "random", "level2", "level2 (2)"]
    assert [bot.name for bot in roster(words)] == expected


def test_a_download_with_a_folder_for_each_pupil_plays_as_it_is(command, tmp_path):
    files = {"Anna/bot.py": RANDOM, "Ben/bot.py.txt": RANDOM, "Cem/mine.py": "def Choose(game): pass"}
    write(tmp_path, files | {"__MACOSX/x.py": "", "Anna/old/x.py": "", "index.html": ""})
    assert [bot.name for bot in roster([str(tmp_path)])] == ["Anna/bot", "Ben/bot", "mine"]
    code, out, _ = command("tournament", "monotron", tmp_path)
    assert (code, "mine could not be loaded: it has no function choose(game)." in out) == (0, True)


def test_links_and_archives_are_not_taken_for_code(command, tmp_path):
    link = to_link({"name": "Anna", "game": "monky5", "code": RANDOM}, "https://example.org/")
    write(tmp_path, {"links.txt": f"Anna: {link}".encode("utf-16"), "all.zip": "PK", "anna.txt": f"# {link}\n{RANDOM}"})
    for word, cause in (link, "in the page"), (tmp_path / "links.txt", "in the page"), (tmp_path / "all.zip", "Unpack"):
        code, out, error = command("tournament", "monky5", word, "random")
        assert (code, out, cause in error) == (1, "", True)
    assert [bot.name for bot in roster([str(tmp_path / "anna.txt")])] == ["anna"]


def test_the_arena_takes_a_file_as_the_tournament_does(command, tmp_path):
    write(tmp_path, {"My bot.py": RANDOM})
    code, out, error = command("arena", "monotron", tmp_path / "My bot.py", "random", "--games", 2)
    assert (code, "My bot.py" in out, error) == (0, True, "")
    assert "There is no file" in command("arena", "monotron", tmp_path / "gone.py", "random")[2]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("monky5 random", "two bots or more"),
        ("monky5 random clas/", '"clas/" is no folder, file or bot'),
        ("monky5 random gone.py:choose", "is no folder, file or bot"),
        ("monky5 random .", "no .py file"),
        ("chess random greedy", "chess"),
        ("monky5 random greedy --json gone/out.json", "gone/out.json: No such file"),
        ("monky5 1 2 3 --games 100000", "300,000 games"),
    ],
)
def test_a_mistake_in_the_command_is_refused_before_any_game(words, cause, command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    code, out, error = command("tournament", *words.split())
    assert (code, out, cause in error) == (1, "", True)
