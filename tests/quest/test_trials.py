"""The daily time trial, the gold ghost, and runs through a whole world."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

import pygames
from pygames import quest
from pygames.backup.collections import COLLECTIONS
from pygames.quest import calls
from pygames.quest.campaign import WORLDS, gold_keys
from pygames.quest.run import KEY_TEXTS
from tests.quest.test_calls import having_done, run_through

MEADOW, MINE = WORLDS[:2]
RUNS = COLLECTIONS["world-run"]


def stored_run(ticks, stored=None):
    return calls.add_world_run(world="meadow", stored=stored, ticks=ticks)["text"]


@pytest.mark.parametrize("first", [date(1999, 12, 20), date(2028, 2, 20)])
def test_the_trials_go_through_every_level_of_the_paths_before_one_comes_again(first):
    path = [level for world in WORLDS for level in world.levels]
    trials = [calls.daily_level(date=str(first + timedelta(days))) for days in range(len(path))]
    assert sorted(trials) == sorted(path)


@pytest.mark.parametrize("text", ["", "today", "2027-02-30", "20270131", "2027-W01-1", "2027-01-31x"])
def test_what_is_no_date_has_no_trial(text):
    with pytest.raises(pygames.GameError, match="no date such as"):
        calls.daily_level(date=text)


def test_a_closed_level_can_be_visited_and_opens_nothing():
    assert not calls.start(level=MINE.levels[2], progress=None, visit=True)["on_map"]["open"]
    assert calls.tick(keys=quest.solution(MINE.levels[2]))["done"]
    assert calls.finish(progress=None)["progress"] is None
    assert calls.start(level=MEADOW.levels[0], progress=None, visit=True)["on_map"]["open"]


def test_the_gold_ghost_is_raced_in_place_of_one_s_own_and_only_in_an_open_level():
    first, second = MEADOW.levels[:2]
    keys = [KEY_TEXTS[held] for held in gold_keys(first)]
    progress = run_through(first, [""] * 600 + keys)["progress"]
    assert calls.start(level=first, progress=progress)["ghost_ticks"] == 600 + len(keys)
    started = calls.start(level=first, progress=progress, gold=True)
    assert (started["ghost_ticks"], started["on_map"]["medal"]) == (len(keys), "bronze")
    calls.tick(keys=keys)
    assert calls.finish(progress=progress)["medal"] == "gold"
    with pytest.raises(pygames.GameError, match="not open"):
        calls.start(level=second, progress=None, gold=True)


def test_a_world_run_opens_with_the_last_level_of_its_path():
    def is_open(done):
        return [not world["run_locked"] for world in calls.campaign(progress=having_done(done, []))["worlds"]]

    assert is_open(MEADOW.levels[:-1]) == [False] * 4
    assert is_open(MEADOW.levels) == [True, False, False, False]


def test_the_run_with_the_lower_total_is_kept_with_its_own_splits():
    even, late = [100] * 6, [90] * 5 + [151]
    assert calls.best_world_run(world="meadow", stored=None) is None
    for first, second in ((even, late), (late, even)):
        assert calls.best_world_run(world="meadow", stored=stored_run(second, stored_run(first))) == even
        assert RUNS.entry(RUNS.merge(stored_run(first), stored_run(second))) == {"text": stored_run(even), "ticks": 600}


def test_a_run_from_before_a_level_was_redrawn_gives_way_to_a_slower_one():
    old = json.loads(stored_run([10] * 6))
    old["splits"][3]["version"] = "1-0"
    slow = stored_run([100] * 6)
    assert calls.best_world_run(world="meadow", stored=json.dumps(old)) is None
    assert stored_run([100] * 6, json.dumps(old)) == RUNS.merge(json.dumps(old), slow) == slow


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{", "damaged"),
        ('{"format": 1, "splits": []}', "damaged"),
        ('{"format": 1, "splits": [{"level": "a", "version": "b", "ticks": -1}]}', "damaged"),
        ('{"format": 2}', "newer release"),
    ],
)
def test_a_stored_run_that_cannot_be_read_is_never_replaced(text, words):
    with pytest.raises(pygames.GameError, match=words):
        stored_run([100] * 6, text)


def test_only_a_whole_run_through_a_known_world_is_kept():
    with pytest.raises(pygames.GameError, match="not been reached"):
        stored_run([100] * 5)
    with pytest.raises(pygames.GameError, match='no world "moon"'):
        calls.best_world_run(world="moon", stored=None)


def test_a_date_keeps_its_trial_in_every_release():
    assert " ".join(calls.daily_level(date=f"2027-01-{day:02}") for day in range(1, 25)) == (
        "crossfire first-steps trapdoors both-sides all-aboard the-old-oak heavy-lifting free-fall connections "
        "spring-fever mother-lode what-goes-up wait-for-it second-thoughts long-way-round the-monad the-clock-tower "
        "over-and-under loose-ground head-over-heels tick-tock the-red-door dead-weight storm-front"
    )


def test_a_stored_run_of_format_1_opens_whole():
    text = (Path(__file__).parents[1] / "fixtures" / "format1" / "world-run.json").read_text("utf-8")
    assert calls.best_world_run(world="meadow", stored=text) == [900, 1500, 1400, 1700, 1600, 3000]
