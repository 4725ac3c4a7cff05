"""The command line as a process: closed and full streams, a full disk, signals, and what it leaves running."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pygames

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")

BOTS = Path(__file__).parents[1] / "arena" / "own_bots.py"
GAME = pygames.new_game("monotron").play("h12UU")


def shell(line, cwd, typed=""):
    script = f'pygames() {{ "$0" -m pygames "$@"; }}; {line}'
    done = subprocess.run(
        ["sh", "-c", script, sys.executable], cwd=cwd, input=typed, capture_output=True, text=True, timeout=60
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("show <&-", "Standard input is closed."),
        ("play monotron human human <&-", "Standard input is closed."),
        ("show monotron >&-", "Standard output is closed."),
        ("play monotron >&-", "Standard output is closed."),
        ("arena monotron random >&-", "Standard output is closed."),
        ("move monotron h12UU 1</dev/null", "Bad file descriptor"),
    ],
)
def test_a_stream_that_cannot_be_used_is_named_in_one_line(line, cause, tmp_path):
    code, _, error = shell(f"pygames {line}", tmp_path)
    assert (code, error) == (1, f"pygames {line.split()[0]}: {cause}\n")


def test_without_standard_error_the_output_is_the_same(tmp_path):
    assert shell("pygames show 2>&-", tmp_path, GAME.record()) == (0, f"{GAME}\n", "")
    assert shell("pygames arena monotron random --games 2 --jobs 1 <&- 2>&-", tmp_path)[1].startswith("Monotron")


def test_a_save_that_fails_leaves_the_file_whole_and_hands_the_game_over(tmp_path):
    (tmp_path / "game.txt").write_text(GAME.record())
    code, out, error = shell("ulimit -f 0; pygames play game.txt human --save game.txt", tmp_path, "h4DR\n")
    assert (code, error) == (1, "pygames play: game.txt: File too large\n")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"game.txt": GAME.record()}
    assert pygames.load(out.splitlines()[-1]) == GAME


def test_a_bot_s_children_end_with_the_match_and_its_output_stays_out_of_the_results(tmp_path):
    code, out, error = shell(f"pygames arena monotron '{BOTS}:starts_a_child' random --games 2 --jobs 1", tmp_path)
    assert (code, "noise" in out, error) == (0, False, "noise\n" * 2)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_a_bot_s_children_end_with_a_referee_that_is_killed(name):
    words = ["arena", "monotron", f"{BOTS}:starts_a_child_and_stalls", "--jobs", "1", "--limit", "100"]
    with subprocess.Popen([sys.executable, "-m", "pygames", *words], stderr=subprocess.PIPE, text=True) as referee:
        assert referee.stderr.readline() == "noise\n"
        referee.send_signal(getattr(signal, name))
        assert "Traceback" not in referee.communicate(timeout=60)[1]
