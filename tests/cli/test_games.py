"""The commands show, move, play and arena."""

import io
import re
from pathlib import Path
from urllib.parse import quote

import pytest

import pygames
from tests.random_play import SITE

GAME = pygames.new_game("monotron", ["Ann", "Björn"]).play("h12UU").play("h4DR")
FORMS = {"record": GAME.record(), "link": GAME.link(SITE), "position": str(GAME)}
EXAMPLE = Path(__file__).parents[2] / "examples" / "first_bot.py"


@pytest.fixture
def typed(monkeypatch):
    def type_in(text, encoding="utf-8"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode(encoding)), encoding="utf-8"))

    return type_in


@pytest.mark.parametrize("form", FORMS)
def test_show_reads_each_form_from_a_file_and_from_standard_input(command, typed, tmp_path, form):
    (tmp_path / "game.txt").write_text(FORMS[form], "utf-16", newline="\r\n")
    typed(FORMS[form], "utf-8-sig")
    for source in (tmp_path / "game.txt", "-"):
        assert command("show", source) == (0, f"{GAME}\n", "Ann to move\n")


@pytest.mark.parametrize("form", FORMS)
def test_move_answers_in_the_form_it_was_given(command, typed, form):
    typed(FORMS[form])
    after = GAME.play("RRRR")
    wanted = {"record": after.record(), "link": after.link(SITE), "position": str(after)}[form]
    assert command("move", "-", "rrrr")[:2] == (0, wanted.rstrip("\n") + "\n")


def test_a_link_is_read_from_the_command_line_and_can_be_shown_earlier_or_in_another_form(command):
    assert command("show", FORMS["link"], "--as", "record", "--at", "1")[1] == GAME.at(1).record()
    assert command("show", FORMS["link"], "--as", "link", "--site", "http://a.test/")[1].startswith("http://a.test/#")


def test_a_move_may_start_with_a_minus_and_options_may_stand_between_moves(command):
    _, out, _ = command("move", "monky5", "-1,0", "--option", "tiles=5", "-2,0", "--bot", "1", "--seed", "-3")
    game = pygames.load(out)
    assert (game.moves[:2], game.number, game.setup.options) == (("-1,0", "-2,0"), 3, {"tiles": 5})


def test_a_hand_is_shown_only_when_its_seat_is_asked_for(command):
    hand = " ".join(pygames.new_game("monad", seed=1).view(1)["board"]["seats"][1]["hand"])
    assert hand not in command("show", "monad", "--seed", "1")[1]
    assert hand in command("show", "monad", "--seed", "1", "--seat", "1")[1]


@pytest.mark.parametrize(("game", "move"), [("monotron", "h12UU"), ("monky5", "1,0"), ("monad", "resign 0")])
def test_colour_adds_nothing_but_colour_and_can_be_turned_off(command, monkeypatch, game, move):
    words = ("move", game, move, "--seed", "1", "--as", "position")
    plain = command(*words)[1]
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert command(*words)[1] != plain == re.sub(r"\x1b\[[0-9;]*m", "", command(*words)[1])
    monkeypatch.setenv("NO_COLOR", "1")
    assert command(*words)[1] == plain


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("show chess", 1, '"chess" is no file, link or game. The games are: monotron'),
        ("show .", 1, ".: "),
        (f"show {FORMS['link'][:-5]}", 1, "link"),
        ("show monotron --at 1", 1, "past the end"),
        ("show monotron --seat 2", 1, "no seat 2"),
        ("show monotron --players 5", 1, "2 to 4"),
        ("show monotron --option goal=1", 1, "goal"),
        ("show monotron --option goal", 2, "NAME=VALUE"),
        (f"show {FORMS['link']} --players 3", 1, "for a new game"),
        ("move monotron", 1, "Give a move"),
        ("move monotron h12UU h12DD", 1, "h12DD: "),
        ("move monotron timeout1", 1, "no move"),
        ("move monotron --bot 6", 2, "from 1 to 5"),
        ("play monotron human level9", 1, 'no bot "level9"'),
        ("play monotron human human human --players 2", 1, "3 seats"),
        ("play -", 1, "Standard input"),
        ("arena chess random random", 1, "The games are"),
        ("arena monotron random nobody", 1, "module:function"),
        ("arena monotron random no_such_module:choose", 1, "No module named 'no_such_module'"),
        ("arena monotron random random random --players 2", 1, "3 bots for 2 sides"),
        ("arena monotron random random --seconds nan", 2, "no number of seconds"),
        ("arena monotron random random --games 0", 2, "no whole number"),
    ],
)
def test_a_refusal_names_its_cause_and_prints_nothing_else(command, words, code, cause):
    result = command(*words.split())
    assert result[:2] == (code, "")
    assert cause in result[2]


def test_a_person_plays_a_bot_with_hint_undo_and_mistakes(command, typed, tmp_path):
    typed("h12UU\nundo\nundo\nh12\nhint\nmoves\nd8RR\nresign\n")
    code, out, _ = command("play", "monotron", "human", "level1", "--save", tmp_path / "game.txt")
    saved = pygames.load((tmp_path / "game.txt").read_bytes())
    assert (code, saved.moves[::2]) == (0, ("d8RR", "resign 0"))
    for words in ("no move that can be taken back", "Starts nearest to", "h4UU; ", "Blue plays", "Blue wins."):
        assert words in out


def test_a_game_that_is_left_can_be_played_on(command, typed):
    typed("h12UU\nh4DR\n")
    code, out, _ = command("play", "monotron", "human", "--players", "Ann,Björn")
    assert (code, pygames.load(out.splitlines()[-1])) == (0, GAME)


def test_a_typed_timeout_or_a_stray_byte_is_no_move(command, typed):
    typed("timeout 0\nTimeout 1\ntimeout\n\xff\nh12UU\n", "latin-1")
    code, out, _ = command("play", "monotron", "human", "human")
    assert (code, out.count("Only the clock"), pygames.load(out.splitlines()[-1]).moves) == (0, 3, ("h12UU",))


@pytest.mark.parametrize("times", [1, 2])
def test_a_link_from_a_mail_filter_is_answered_with_one_to_the_site(command, times):
    wrapped = FORMS["link"]
    for _ in range(times):
        wrapped = "https://filter.test/?url=" + quote(wrapped, safe="")
    assert command("move", wrapped, "RRRR")[1] == GAME.play("RRRR").link(SITE) + "\n"


def test_saving_keeps_a_file_s_permissions_and_says_how_to_go_on(command, typed, tmp_path):
    file = tmp_path / "our game.txt"
    file.write_text(FORMS["record"], "utf-8")
    file.chmod(0o600)
    mode = file.stat().st_mode
    typed("RRRR\n")
    out = command("play", file, "human", "--save", file)[1]
    assert (pygames.load(file.read_bytes()), file.stat().st_mode) == (GAME.play("RRRR"), mode)
    assert out.endswith(f"pygames play '{file}' --save '{file}'\n")


def test_nobody_resigns_for_another_or_reads_the_deal(command, typed):
    typed("\nresign 1\nrecord\n")
    out = command("play", "monad", "human", "human", "--seed", "1")[1]
    assert "only resign for yourself" in out
    assert "Seed" not in out


def test_a_game_can_be_played_on_after_a_bot_has_failed(command, typed):
    typed("h12UU\n")
    code, out, error = command("play", "monotron", "human", f"{EXAMPLE.parents[1]}/tests/arena/own_bots.py:crashes")
    assert (code, pygames.load(out.splitlines()[-1]).moves) == (1, ("h12UU",))
    assert "The bot for Blue raised ZeroDivisionError" in error


def test_saving_never_overwrites_another_file(command, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert command("play", "monotron", "--save", tmp_path / "notes.txt")[0] == 1
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_a_hand_waits_until_its_owner_has_the_keyboard(command, typed):
    typed("")
    out = command("play", "monad", "human", "human", "--seed", "1")[1]
    assert "press Enter to see your hand" in out
    assert "Identity" not in out


def test_the_example_bot_plays_a_match_whose_records_load(command, tmp_path):
    code, out, _ = command(
        "arena", "monotron", f"{EXAMPLE}:choose", "level4", "--games", "2", "--seed", "1", "--records", tmp_path
    )
    assert (code, out.splitlines()[0]) == (0, "Monotron, 2 players, 2 games, seed 1")
    assert re.search(r"level4 +100.0%  \(95%: 34 to 100\)", out)
    assert [pygames.load(path.read_bytes()).winners for path in sorted(tmp_path.iterdir())] == [(1,), (0,)]
