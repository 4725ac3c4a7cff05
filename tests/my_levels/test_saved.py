import json
from base64 import b64encode
from functools import reduce

import pytest

import pygames
from pygames.backup import calls as backup
from pygames.my_levels import calls
from pygames.my_levels.saved import read_saved
from pygames.quest.calls import level_link
from tests.backup.devices import EMPTY, upload
from tests.my_levels.made import DOOR, finished, link_of, made, pack_of, read, run_through


def rows(entry):
    return calls.edit(saved=entry["text"])["drawing"]["rows"]


def test_a_level_keeps_its_empty_columns_and_rows_and_need_not_be_playable():
    sheet = ["........", ".@......", "###.....", "........"]
    entry = made("\n".join(sheet))
    assert (rows(entry), entry["playable"]) == (sheet, False)
    assert rows(made("...\n...")) == ["...", "..."]


@pytest.mark.parametrize("text", ["", " \r\n\n", "title: Nothing\n", "```\n```"])
def test_empty_text_is_no_level(text):
    with pytest.raises(pygames.RecordError, match="There is no level in this text"):
        read(text, as_own=True)


def test_the_fastest_finish_clears_a_level():
    ticks = run_through(made())["ticks"]
    slow = finished(made(), waiting=20)
    assert (made()["cleared"], slow["cleared"]) == (None, ticks + 20)
    assert finished(slow)["cleared"] == finished(finished(slow), waiting=5)["cleared"] == ticks


def test_a_change_of_tiles_takes_cleared_away_until_it_is_undone_and_other_changes_do_not():
    cleared = finished(made())
    changed = calls.save(saved=cleared["text"], level=DOOR.replace("*", "^"), now=2)
    assert (changed["cleared"], read(link_of(changed))[0]["cleared"]) == (None, None)
    for same in (DOOR, DOOR.replace("mine", "sky"), DOOR.replace("..\n", "......\n")):
        assert calls.save(saved=changed["text"], level=same, now=3)["cleared"] == cleared["cleared"]
    assert (
        calls.rename(saved=cleared["text"], title=" A \n door ").items()
        >= {
            "title": {"en": "A door", "de": "A door"},
            "cleared": cleared["cleared"],
        }.items()
    )


def test_a_run_in_another_drawing_does_not_clear_a_level():
    run = run_through(made("@.O\n###"))["run"]
    assert calls.add_run(saved=made()["text"], run=run)["cleared"] is None


def test_a_received_level_keeps_the_time_to_beat_and_the_best_time_and_races_the_faster():
    sent = finished(made(), waiting=10)
    (received,) = read(link_of(sent))
    slower, faster = finished(received, waiting=30), finished(received)
    to_beat = sent["cleared"]
    assert [(each["cleared"], each["best"]) for each in (received, slower, faster)] == [
        (to_beat, None),
        (to_beat, to_beat + 20),
        (to_beat, to_beat - 10),
    ]
    assert calls.play(saved=slower["text"])["ghost"] == calls.play(saved=received["text"])["ghost"]
    assert calls.play(saved=faster["text"])["ghost"] == run_through(received)["run"]


def test_a_copy_of_a_received_level_is_cleared_only_by_one_s_own_run():
    (received,) = read(link_of(finished(made())))
    plain, played = (
        calls.copy(saved=each["text"], title=None, now=2)["entry"] for each in (received, finished(received, 7))
    )
    assert (plain["received"], plain["cleared"], played["cleared"]) == (False, None, received["cleared"] + 7)


def test_a_level_that_comes_again_keeps_its_name_its_best_time_and_its_place_in_a_pack():
    (in_pack,) = read(pack_of(made())["link"], now=5)
    own = calls.rename(saved=finished(in_pack, waiting=9)["text"], title="Ann's")
    (again,) = read(link_of(finished(made())), now=9)
    assert (
        calls.merge(saved=own["text"], other=again["text"]).items()
        >= {
            "title": own["title"],
            "best": own["best"],
            "cleared": again["cleared"],
            "pack": "Sunday",
            "changed": 5,
        }.items()
    )


def test_own_levels_that_differ_in_anything_are_both_kept():
    for other in (DOOR.replace("*", "."), DOOR.replace("Tür", "Tor")):
        assert calls.merge(saved=made()["text"], other=made(other)["text"]) is None


def test_the_picture_of_a_long_level_is_around_its_start():
    layout = calls.picture(saved=made("." * 900 + "@.O\n" + "#" * 2000)["text"])["layout"]
    assert (layout["columns"], {piece["kind"] for piece in layout["pieces"]}) == (40, {"start", "portal"})


def test_the_drafts_in_an_earlier_export_become_levels_once_and_an_unreadable_one_stays_aside():
    aside = {"draft-1": "@*O\n###", "draft-2": "@?O", "draft-3": "", "results-4": "@.O"}
    upload(json.dumps({"format": 1, "kind": "pygames", **EMPTY, "parts": {"draft": DOOR}, "aside": aside}))
    backup.check().finish()
    entries = backup.merge_entries("levels", {}).finish()["entries"]
    assert [read_saved(entry["text"]).spec.rows[-2] for entry in entries.values()] == [".@.r..R..*.O", "@*O"]
    assert backup.merge_data(EMPTY)["changes"]["aside"] == {"draft-2": "@?O", "results-4": "@.O"}

    migrated = calls.migrate(draft=DOOR, now=0)
    assert entries[f"levels/{migrated['id']}"] == migrated["entry"]
    stored = {key: entry["text"] for key, entry in entries.items()}
    assert backup.merge_entries("levels", stored).finish()["entries"] == {}


CROWDED = "\n".join(["@O", "##", *["v" * 50] * 11])


def test_a_crowded_level_is_refused_by_its_cell_when_it_is_new():
    for entry in (made(CROWDED), *read(CROWDED, as_own=True)):
        assert not entry["playable"]
        with pytest.raises(pygames.RecordError, match="Column 1, row 13: More than 500"):
            link_of(entry)


def test_a_crowded_link_or_draft_of_an_earlier_release_is_played_and_passed_on_until_it_is_changed():
    draft = calls.migrate(draft=CROWDED, now=1)["entry"]
    for entry in (draft, *read(level_link(level=CROWDED, base_url=""))):
        assert entry["playable"]
        assert finished(entry)["best"] == run_through(entry)["ticks"]
        assert read(pack_of(entry)["link"])[0]["playable"]
    changed = calls.save(saved=draft["text"], level=CROWDED + "v", now=2)
    undone = calls.save(saved=changed["text"], level=CROWDED, now=3)
    assert (changed["playable"], undone["playable"]) == (False, True)


def test_a_crowded_file_or_link_is_imported_as_playable_but_not_what_is_typed():
    def playable(source, in_editor):
        (found,) = calls.read_pasted(source=source, in_editor=in_editor, now=1).finish()
        return found["entry"]["playable"]

    def file(text):
        return {"base64": b64encode(text.replace("\n", "\r\n").encode("utf-8-sig")).decode()}

    saved = f"format: 1\ntheme: meadow\ntimer: 4\n\n{CROWDED}\n"
    link = level_link(level=CROWDED, base_url="")
    old = [(file(saved), False), (file(saved), True), (saved, False), (link, True)]
    new = [(saved, True), (CROWDED, False), (file(CROWDED), False), (file(saved.replace("O", ".")), False)]
    assert [playable(*each) for each in old + new] == [True] * 4 + [False] * 4


def test_saving_a_crowded_level_as_a_file_and_importing_it_changes_nothing():
    for entry in (made(CROWDED), calls.migrate(draft=CROWDED, now=1)["entry"]):
        (found,) = calls.read_pasted(source=calls.file(saved=entry["text"]), in_editor=False, now=1).finish()
        assert found["entry"]["playable"] == entry["playable"]
        assert calls.edit(saved=found["entry"]["text"]) == calls.edit(saved=entry["text"])


def test_a_level_stands_in_every_pack_that_it_came_in():
    def entry(pack, now):
        return read(pack_of(made(), name=pack)["link"] if pack else link_of(made()), now=now)[0]

    def places(*entries):
        both = reduce(lambda own, other: calls.merge(saved=own["text"], other=other["text"]), entries)
        assert calls.merge(saved=both["text"], other=entries[0]["text"]) == both
        return both["pack"], both["changed"], both["earlier_packs"]

    sunday, monday = entry("Sunday", 5), entry("Monday", 7)
    assert places(sunday, monday, entry(None, 9)) == places(monday, sunday) == ("Monday", 7, {"Sunday": 5})
    assert places(sunday, monday, entry("Sunday", 9)) == ("Sunday", 9, {"Monday": 7})
