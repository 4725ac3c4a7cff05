import json

import pytest

from pygames import GameError
from pygames.backup import calls
from pygames.backup.collections import COLLECTIONS
from pygames.core.collection import Collection
from pygames.core.texts import message, say
from pygames.quest.progress import LevelProgress, write_progress
from tests.backup.devices import EMPTY, upload
from tests.page import call

RATING = call("rating.rate", stored=None, id="a", opponent=1500, score=1, time=1)["text"]
OTHER = call("rating.rate", stored=None, id="b", opponent=1500, score=0, time=2)["text"]


def exported(texts):
    calls.start_export(EMPTY)
    calls.add_entries(texts).finish()
    return "".join(iter(calls.next_piece, ""))


def imported(file, stored, collection="rating"):
    upload(file)
    calls.check().finish()
    return calls.merge_entries(collection, stored).finish()


def test_an_entry_arrives_with_its_summary_and_is_counted():
    merged = imported(exported({"rating/monad": RATING}), {})
    assert merged["entries"] == {"rating/monad": COLLECTIONS["rating"].entry(RATING)}
    assert say(merged["counted"]) == "1 rating"


def test_an_export_counts_what_can_be_imported():
    parts = {
        "progress": write_progress({"first": LevelProgress(frozenset(), 100, "0" * 8, None)}),
        "results": "damaged",
    }
    assert calls.start_export(EMPTY | {"parts": parts}) == {"results": 0, "progress": 1}
    counted = calls.add_entries({"rating/monad": RATING, "rating/monky5": OTHER, "rating/monotron": "?"}).finish()
    assert list(map(say, counted)) == ["2 ratings"]


def test_entries_merge_and_a_second_import_adds_nothing():
    file = exported({"rating/monad": RATING})
    merged = imported(file, {"rating/monad": OTHER})["entries"]["rating/monad"]
    assert merged["rated"] == 2
    assert imported(file, {"rating/monad": merged["text"]})["entries"] == {}


def test_two_versions_that_cannot_merge_are_both_kept_once(monkeypatch):
    monkeypatch.setitem(COLLECTIONS, "note", Collection("note", lambda text: {}, lambda *_: None, "rating.counted"))
    file = exported({"note/1": "theirs"})
    ((key, entry),) = imported(file, {"note/1": "ours"}, "note")["entries"].items()
    assert (key.startswith("note/1-"), entry) == (True, {"text": "theirs"})
    assert imported(file, {"note/1": "ours", key: "theirs, changed since"}, "note")["entries"] == {}


def test_a_damaged_entry_goes_aside_and_spoils_nothing_else():
    file = exported({"rating/monad": "{", "rating/monky5": RATING})
    assert list(json.loads(file)["aside"].values()) == ["{"]
    merged = imported(file, {"rating/monky5": "broken"})
    assert (list(merged["entries"]), list(merged["aside"].values())) == (["rating/monky5"], ["broken"])


def test_a_file_with_a_damaged_entry_is_refused_and_a_later_release_s_collection_is_kept_aside():
    file = json.loads(exported({}))
    with pytest.raises(GameError, match=r"The rating .*damaged"):
        imported(json.dumps(file | {"collections": {"rating/monad": "{"}}), {})
    imported(json.dumps(file | {"collections": {"later/1": "text"}}), {})
    assert list(calls.merge_data(EMPTY)["changes"]["aside"].values()) == ["text"]


@pytest.mark.parametrize("collection", COLLECTIONS.values(), ids=COLLECTIONS)
def test_every_collection_refuses_nonsense_and_can_be_counted(collection):
    for text in ("", "[]", '{"format":1}', '{"format":99}'):
        with pytest.raises(GameError):
            collection.summary(text)
    assert say(message(collection.counted, n=2))
