import re
from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from pygames import quest
from pygames.core.link import Link, write_link
from pygames.local import pasting
from pygames.my_levels import calls
from pygames.my_levels.saved import read_saved
from pygames.quest.calls import level_link, open_link
from pygames.quest.level_text import read_level
from tests.my_levels.made import DOOR, SITE, finished, link_of, made, pack_of, read, run_through

CLEARED = finished(made())
TICKS = CLEARED["cleared"]
FILE = calls.file(saved=CLEARED["text"])
PACK = pack_of(CLEARED, made("title: Second\n\n@.O\n###"))


def in_brief(entries):
    return [(entry["title"]["en"], entry["cleared"], entry["received"], entry["pack"]) for entry in entries]


def test_a_level_arrives_as_cleared_only_if_its_author_finished_it():
    assert in_brief(read(link_of(CLEARED)) + read(link_of(made()))) == [
        ("Tür", TICKS, True, None),
        ("Tür", None, True, None),
    ]


def test_a_reader_that_knows_nothing_of_cleared_levels_opens_the_level():
    assert read_level(open_link(link=link_of(CLEARED))["level"]) == read_level(FILE) == read_level(DOOR)
    assert quest.start(FILE).cell == (1, 2)


@pytest.mark.parametrize(
    "claim", [f"1 R{TICKS - 1}", f"1 R{TICKS + 1}", f"1 L{TICKS}", f"99 R{TICKS}", "1 R0", "1 R999999", "1", "yes"]
)
def test_a_run_that_does_not_end_at_the_portal_clears_nothing(claim):
    assert f"cleared: 1 R{TICKS}\n" in FILE
    assert in_brief(read(FILE.replace(f"1 R{TICKS}", claim))) == [("Tür", None, True, None)]


def test_a_level_whose_text_was_changed_is_checked_anew():
    assert [read(FILE.replace(".r.", tiles))[0]["cleared"] for tiles in ("...", "*r.")] == [None, TICKS]


def test_a_saved_file_comes_back_as_it_was():
    assert read(FILE, as_own=True, now=1) == [CLEARED]


def test_a_run_link_brings_its_level_with_that_run_as_the_time_to_beat():
    assert in_brief(read(run_through(made(), waiting=3)["run"])) == [("Tür", TICKS + 3, True, None)]


def test_a_received_level_is_passed_on_with_its_author_s_run():
    (received,) = read(link_of(finished(made(), waiting=8)))
    assert read(link_of(finished(received)))[0]["cleared"] == TICKS + 8


@pytest.mark.parametrize(
    "source",
    [
        PACK["link"],
        f"Try these: <{PACK['link']}>.",
        PACK["file"],
        "\ufeff" + PACK["file"].replace("\n", "  \r\n"),
        "Ann wrote:\n" + re.sub("(?m)^", "> ", PACK["file"]) + "\nBye",
        PACK["file"].replace("pack:", "Pack :").replace("cleared: 1 R", "Cleared:\n1 r"),
        {"base64": b64encode(PACK["file"].encode("utf-16")).decode()},
        {"base64": b64encode(PACK["file"].encode("cp1252")).decode()},
    ],
    ids=range(8),
)
def test_a_pack_arrives_whole_and_in_order(source):
    first, second = levels = read(source, as_own=True)
    assert in_brief(levels) == [("Tür", TICKS, True, "Sunday"), ("Second", None, True, "Sunday")]
    assert first["changed"] > second["changed"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (PACK["file"][:-10], "breaks off in level 2"),
        (PACK["link"][:-10], "cut"),
        (PACK["file"].replace("@.O", "@?O"), f"line {PACK['file'].splitlines().index('@.O') + 1}, column 2"),
        (PACK["file"].replace("@.O", "@.."), "no portal"),
        ("pack: Many\n" + "```\n@O\n```\n" * 51, "1 to 50 levels"),
        ("pack: Long\n" + "```\n@O\n```\ncleared: 1 R100000\n" * 3, "at most 60 minutes"),
        (write_link(SITE, Link("pack", 2, b"")), "newer"),
    ],
    ids=range(7),
)
def test_a_faulty_pack_is_refused_with_the_cause(source, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        read(source)


@pytest.mark.parametrize(
    ("levels", "cause"), [([], "1 to 50"), ([CLEARED] * 51, "1 to 50"), ([made("@.\n##")], "There is no portal")]
)
def test_no_pack_is_made_that_could_not_be_opened(levels, cause):
    with pytest.raises(pygames.RecordError, match=cause):
        pack_of(*levels)


@given(st.lists(st.sampled_from([*PACK["file"].splitlines(), "cleared: 1", "R9 L", "#rgb1-", "@", "…", "\t"])))
def test_any_lines_are_levels_that_can_be_stored_or_a_refusal(lines):
    try:
        entries = read("\n".join(lines), as_own=True)
    except pygames.RecordError:
        return
    assert all(read_saved(entry["text"]).spec.rows for entry in entries)


def pasted(source, in_editor):
    found = calls.read_pasted(source=source, in_editor=in_editor, now=1).finish()
    return [read_saved(each["entry"]["text"]).spec.rows for each in found]


def test_a_pasted_level_is_taken_and_what_is_meant_for_another_screen_is_passed_on():
    game, link = pygames.new_game("monotron"), level_link(level="@.O", base_url=SITE)
    invite = write_link(SITE, Link("table", 1, b"key"))
    for text in (game.link(SITE), game.record(), str(game.play("h4UU")), invite, "def choose(game): ..."):
        assert pasted(text, True) == pasted(text, False) == []
    mail = f"ann@example.org wrote: #round3-again {link}"
    assert (pasted(mail, True), pasted(mail, False)) == ([("@.O",)], [])
    assert pasted("@.O\n#rgb1-", False) == [("@.O", "#rgb1-")]
    for text, cause in (("@?O\n#rgb1-", "line 1, column 2"), (link[:-5], "cut")):
        with pytest.raises(pygames.GameError, match=cause):
            pasted(text, True)


@pytest.mark.parametrize(("file", "kind"), [(FILE, "#level1-"), (PACK["file"], "#pack1-")], ids=["level", "pack"])
def test_a_file_that_is_opened_elsewhere_on_the_page_is_received_like_its_link(file, kind):
    fragment = pasting.read(file.replace("\n", "\r\n"))
    assert (fragment[: len(kind)], read(fragment)) == (kind, read(file))
