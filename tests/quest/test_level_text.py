"""Reading and writing levels."""

from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from pygames import quest
from pygames.core.texts import say
from pygames.quest import calls
from pygames.quest.campaign import campaign_spec
from pygames.quest.level_text import LevelSpec, read_level, write_level
from pygames.quest.tiles import TILES

CLEAN = "title: Käse\ntheme: mine\ntimer: 3\n\n..--...*\n@.....xO\n########\n"


def test_settings_stand_above_the_tiles():
    assert read_level(CLEAN) == LevelSpec(("..--...*", "@.....xO", "########"), title="Käse", theme="mine", timer=3)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(".", " "),
        CLEAN.replace(".", "\xa0"),
        CLEAN.replace("\n", " \t\n").replace(" \t\n \t\n", "\n\n"),
        CLEAN.replace("\n\n", "\n \n"),
        CLEAN.replace("...", "…").replace("--", "—"),
        CLEAN.replace("theme: mine", "  THEME : Mine").replace("timer: 3", "Timer:3 s"),
        CLEAN.replace("ä", "a\u0308"),
        "\n\n" + CLEAN + "\n\n",
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
        f"Try this one!\n```text\n{CLEAN}```\nGood luck",
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
    ],
)
def test_text_as_people_save_and_paste_it_is_the_same_level(text):
    assert read_level(text) == read_level(CLEAN)


def test_rows_may_differ_in_length_and_count_from_the_top_of_the_text():
    assert quest.start("\n\n   @\n#####O").cell == (3, 2)
    assert quest.start("title: Two\n\n   @\n#####O").cell == (3, 0)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("@..O\n##?#", 'line 2, column 3. The character "?" is unknown'),
        ("title: x\n\n@.é.O", 'line 3, column 3. The character "é"'),
        ("@.\0.O", 'line 1, column 3. The character "U+0000"'),
        ("@\tO", "line 1, column 2. A tab"),
        ("...O\n####", "line 1, column 1. There is no start"),
        ("", "line 1, column 1. There is no start"),
        ("@...\n####", "line 2, column 5. There is no portal"),
        ("@..O\n.@", "line 2, column 2. There is a second start"),
        ("@O\n=========", "line 2, column 9. A moving platform is at most 8"),
        ("colour: red\n@O", 'line 1, column 1. There is no setting "colour"'),
        ("theme: moon\n@O", "line 1, column 8. The themes are"),
        ("timer: 0\n@O", "line 1, column 8. The timer is"),
        ("timer: 2.5\n@O", "line 1, column 8. The timer is"),
        ("timer: 2\ntimer: 3\n@O", "line 2, column 1. The timer stands twice"),
        ("format: 2\n@O", "line 1, column 9. This release reads only format 1"),
        ("title: " + "a" * 61 + "\n@O", "line 1, column 68. The title is longer than 60"),
        ("@O" + "#" * 1999, "line 1, column 2001. The limit is 2000 columns"),
        ("@O" + "\n#" * 500, "line 501, column 1. The limit is 500 rows"),
        ("@O" + ("\n" + "#" * 1000) * 249, "line 2, column 801. The limit is 200000 tiles"),
        ("@O\n" + "x" * 201, "line 2, column 201. The limit is 200 crates"),
        ("#" * 1_000_001, "limit of 1 MB"),
        ("first-step", 'no level "first-step"'),
        (None, "Text is needed"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_level_is_refused_with_its_line_and_column(text, words):
    with pytest.raises(pygames.GameError) as refusal:
        quest.start(text)
    assert words in str(refusal.value)


@pytest.mark.parametrize("level_id", ["../texts", "", "nowhere", 1])
def test_only_campaign_levels_have_solutions(level_id):
    with pytest.raises(pygames.GameError):
        quest.solution(level_id)


def test_a_written_level_reads_back_the_same():
    for level_id in quest.levels():
        assert read_level(write_level(campaign_spec(level_id))) == campaign_spec(level_id)


@given(
    st.lists(st.sampled_from([*TILES, "\n", "\n", " ", "title:", "timer: 1\n", "```", "…", "\r"]), max_size=60).map(
        "".join
    )
)
def test_any_text_is_a_level_or_a_refusal(text):
    with suppress(pygames.GameError):
        checked = calls.check_text(text=text)
        assert calls.check_drawing(drawing=checked["drawing"])["text"] == checked["text"]
        quest.start(text).step("RU")


def test_the_editor_has_a_brush_for_every_tile_and_a_playable_level_to_begin_with():
    palette = calls.palette()
    assert sorted(brush["character"] for group in palette["groups"] for brush in group["brushes"]) == sorted(TILES)
    assert not quest.start(palette["blank"]["text"]).done


def test_the_editor_draws_a_level_that_cannot_be_played_yet_and_points_at_the_fault():
    checked = calls.check_text(text="title: Twins\n\n@.e.\n##@#")
    assert say(checked["fault"]["message"]) == "Column 3, row 2: There is a second start (@)."
    assert checked["fault"]["cell"] == [2, 1]
    assert checked["layout"]["walls"] == ["....", "##.#"]
    assert [sprite["kind"] for sprite in checked["sprites"]] == ["beetle"]


def test_a_title_from_the_editor_cannot_add_lines_to_the_level():
    drawing = {**calls.check_text(text="@O")["drawing"], "title": "One\n####"}
    assert read_level(calls.check_drawing(drawing=drawing)["text"]) == LevelSpec(("@O",), title="One ####")


def test_the_manual_names_every_tile_and_its_example_runs():
    manual = (Path(__file__).parents[2] / "docs" / "levels.md").read_text("utf-8")
    assert [tile for tile in TILES if f"`{tile}`" not in manual.replace("\\|", "|")] == []
    example = {}
    exec(manual.split("```python")[1].split("```")[0], example)
    assert example["run"].done
