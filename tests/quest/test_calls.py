"""Frames, ghosts, links and progress, as the page gets them."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

import pygames
from pygames import quest
from pygames.core.link import Link, write_link
from pygames.quest import calls, physics
from pygames.quest.campaign import WORLDS, campaign_spec
from pygames.quest.level_text import read_level
from pygames.quest.progress import LevelProgress, version_of, write_progress
from pygames.quest.replay import MAX_RUN_TICKS, Replay, read_run, write_run
from tests.quest.playing import keys_in

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format1"
FIRST, SECOND = quest.levels()[:2]
SITE = "https://example.org/pygames/"


def run_through(level, keys, progress=None, ghost=None):
    calls.start(level=level, progress=progress, ghost=ghost)
    calls.tick(keys=keys)
    return calls.finish(progress=progress)


def events_in(level, stretches):
    calls.start(level=level, progress=None)
    return [event["kind"] for event in calls.tick(keys=keys_in(stretches))["events"]]


def having_done(level_ids, gems):
    return write_progress(
        {name: LevelProgress(frozenset(gems), 999, version_of(campaign_spec(name)), None) for name in level_ids}
    )


def map_levels(progress):
    return {entry["id"]: entry for world in calls.campaign(progress=progress)["worlds"] for entry in world["levels"]}


def test_ticks_in_one_call_give_the_frame_that_they_give_one_by_one():
    keys = quest.solution(FIRST)
    calls.start(level=FIRST, progress=None)
    frames = [calls.tick(keys=[held]) for held in keys]
    calls.start(level=FIRST, progress=None)
    assert calls.tick(keys=keys) == {**frames[-1], "events": [event for frame in frames for event in frame["events"]]}
    assert sorted(frames[-1]["taken"]) == [0, 1, 2]


@pytest.mark.parametrize(
    ("level", "keys", "events"),
    [
        ("@*.C.r..O\n#########", "R60", ["gem", "checkpoint", "switch", "on", "portal"]),
        ("@.^..O\n######", "R40", ["fail", "return"]),
        ("@....O\n######", "U60", ["jump", "land"]),
        ("timer: 1\n@4.....O\n########", "R14 90", ["timer", "on", "off"]),
        ("@x...O\n##.###\n######", "R10 30", ["push", "thud"]),
        ("@..O\n%...\n\n\n####", "200", ["shake", "crumble", "land", "regrow"]),
    ],
)
def test_events_tell_what_happened_once(level, keys, events):
    assert events_in(level, keys) == events


def test_a_hidden_room_is_hidden_until_it_is_entered():
    level = "...#####\n...+..*#\nO.@+...#\n########"
    room = calls.start(level=level, progress=None)["layout"]["hidden_rooms"][0]
    assert sorted(room) == [[column, row] for column in range(3, 7) for row in (1, 2)]
    assert events_in(level, "R15 L15 R15") == ["secret"]


def test_a_frame_holds_only_what_is_in_sight():
    def sprites(length):
        row = "@O" + "...#.e.#.x" * length
        groups = calls.start(level=f"{row}\n{'#' * len(row)}", progress=None)["frame"]["sprites"]
        return [number for group in groups for number in group["places"][::3]]

    assert 10 < len(sprites(15)) == len(sprites(150)) < 20


def test_finishing_opens_the_next_level_and_keeps_gems_and_the_best_time():
    assert [name for name, entry in map_levels(None).items() if entry["open"]] == [FIRST]
    slow = run_through(FIRST, [""] * 60 + quest.solution(FIRST))
    assert (slow["best"], slow["new_gems"], slow["opened"], slow["next"]) == (True, 3, [SECOND], SECOND)
    fast = run_through(FIRST, ["R"] * 600, slow["progress"])
    assert (fast["best"], fast["gems"], fast["ghost_ticks"]) == (True, 0, slow["ticks"])
    slower = run_through(FIRST, [""] + ["R"] * 600, fast["progress"])
    assert not slower["best"]
    assert (map_levels(slower["progress"])[FIRST]["taken"], map_levels(slower["progress"])[FIRST]["best"]) == (
        [0, 1, 2],
        fast["ticks"],
    )


def test_the_next_level_is_the_next_on_the_path_also_after_a_replay():
    meadow, mine = WORLDS[:2]

    def after(level, done, gems):
        return run_through(level, quest.solution(level), having_done(done, gems))["next"]

    assert after(FIRST, meadow.levels[:3], []) == SECOND
    assert after(meadow.levels[-1], meadow.levels + mine.levels[:2], [0, 1, 2]) == mine.levels[0]
    assert after(meadow.secret, meadow.levels + mine.levels[:2], [0, 1, 2]) == mine.levels[2]
    assert after(meadow.levels[-1], meadow.levels, []) == meadow.remixes[0]
    assert after(meadow.levels[-1], meadow.levels + meadow.remixes, []) is None


def test_a_gate_and_a_secret_level_ask_for_gems():
    meadow, mine = WORLDS[:2]
    few, many = map_levels(having_done(meadow.levels, [0])), map_levels(having_done(meadow.levels, [0, 1, 2]))
    assert few[mine.levels[0]]["locked"] == {"key": "quest.gate", "values": {"n": 1}}
    assert few[meadow.secret]["locked"] == {"key": "quest.secret_gate", "values": {"n": 8}}
    assert (many[mine.levels[0]]["open"], many[meadow.secret]["open"], many[mine.levels[1]]["open"]) == (
        True,
        True,
        False,
    )


def test_a_friend_races_the_run_of_a_link_even_in_a_level_that_is_not_open_yet():
    keys = quest.solution(SECOND)
    sent = run_through(SECOND, keys, having_done([FIRST], []))
    opened = calls.open_link(link=f"Beat this: {calls.run_link(run=sent['run'], base_url=SITE)} :)")
    assert (opened["level"], opened["ticks"], opened["gems"]) == (SECOND, len(keys), 3)
    with pytest.raises(pygames.GameError, match="not open"):
        calls.start(level=SECOND, progress=None)
    calls.start(level=opened["level"], progress=None, ghost=opened["ghost"])
    for held in keys:
        frame = calls.tick(keys=[held])
        assert frame["ghost"] == frame["player"]
    assert calls.finish(progress=None)["progress"] is None


def test_a_level_link_holds_the_level():
    text = (FORMAT_1 / "quest-level.txt").read_text("utf-8")
    link = calls.level_link(level=text, base_url=SITE)
    assert read_level(calls.open_link(link=link)["level"]) == read_level(text)


def test_a_run_from_before_a_level_was_redrawn_is_raced_in_the_level_as_it_was():
    old = read_level("@.....O\n#######")
    stored = write_run(Replay(old, FIRST, physics.CURRENT, bytes([2]) * 30))
    opened = calls.open_link(link=stored)
    assert (opened["in_campaign"], read_level(opened["level"])) == (False, old)
    progress = write_progress({FIRST: LevelProgress(frozenset([0, 7]), 30, version_of(old), stored)})
    assert map_levels(progress)[FIRST]["taken"] == [0]
    again = run_through(FIRST, ["R"] * 600, progress)
    assert again["best"]
    assert map_levels(again["progress"])[FIRST]["best"] == again["ticks"]


def test_a_ghost_keeps_the_physics_that_it_was_run_with(monkeypatch):
    other = replace(physics.CURRENT, version=99, run_speed=180)
    level = "@.....O\n#######"
    stored = write_run(Replay(read_level(level), None, other, bytes([2]) * 70))
    with pytest.raises(pygames.GameError, match="newer release"):
        read_run(stored)
    monkeypatch.setitem(physics.VERSIONS, 99, other)
    calls.start(level=level, progress=None, ghost=stored)
    frame = calls.tick(keys=["R"] * 20)
    assert (frame["player"]["vx"], frame["ghost"]["vx"]) == (90, 45)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (bytes(30), "does not end at the portal"),
        (bytes([2]) * 99, "does not end at the portal"),
        (bytes([200]), "damaged"),
        (bytes(MAX_RUN_TICKS + 1), "limit of 30 minutes"),
    ],
    ids=["short", "long", "no keys", "too long"],
)
def test_a_link_with_a_false_run_is_refused(keys, words):
    with pytest.raises(pygames.GameError, match=words):
        calls.open_link(link=write_run(Replay(read_level("@..O\n####"), None, physics.CURRENT, keys)))


@pytest.mark.parametrize("payload", [b"", b"\0\1\0\xff\xff\xff\xff", b"\0\1\0\0\0\0\0?"])
def test_a_run_link_with_nonsense_in_it_is_refused(payload):
    with pytest.raises(pygames.GameError):
        calls.open_link(link=write_link("", Link("run", 1, payload)))


def test_a_run_too_long_to_keep_still_counts(monkeypatch):
    monkeypatch.setattr("pygames.quest.live_run.MAX_RUN_TICKS", 100)
    finished = run_through(FIRST, ["R"] * 600)
    assert (finished["run"], finished["opened"]) == (None, [SECOND])


def test_merging_loses_nothing_in_either_order():
    one = run_through(FIRST, ["R"] * 600)["progress"]
    other = having_done([FIRST, SECOND], [1]).replace(SECOND, "from-a-later-release")
    both = calls.merge_progress(progress=one, other=other)
    assert both == calls.merge_progress(progress=other, other=one) == calls.merge_progress(progress=both, other=one)
    assert (map_levels(both)[FIRST]["taken"], map_levels(both)[FIRST]["best"]) == ([1], map_levels(one)[FIRST]["best"])
    assert "from-a-later-release" in both


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: text[:-20],
        lambda text: "[" * 100_000,
        lambda text: text.replace("quest-progress", "other"),
        lambda text: text.replace('"gems": []', '"gems": [-1]'),
        lambda text: text.replace('"ticks": ', '"ticks": -'),
        lambda text: text.replace("#run1-0", "#run1-1"),
        lambda text: text.replace('"gems": []', '"gems": [true]'),
        lambda text: json.dumps({**json.loads(text), "levels": []}),
    ],
)
def test_damaged_progress_is_refused_and_never_taken_for_none(damage):
    text = damage(run_through(FIRST, ["R"] * 600)["progress"])
    for ask in (calls.campaign, calls.finish):
        with pytest.raises(pygames.GameError, match="damaged"):
            ask(progress=text)


def test_newer_progress_is_refused_as_such():
    with pytest.raises(pygames.GameError, match="newer release"):
        calls.campaign(progress='{"kind": "quest-progress", "format": 2}')


def test_files_of_format_1_still_open():
    level, link, progress = (
        (FORMAT_1 / name).read_text("utf-8") for name in ("quest-level.txt", "quest-run.txt", "quest-progress.json")
    )
    assert calls.start(level=level, progress=None)["layout"]["title"] == {"en": "Sampler", "de": "Musterraum"}
    opened = calls.open_link(link=link)
    assert (opened["ticks"], opened["gems"]) == (998, 2)
    assert [(entry["taken"], entry["best"]) for entry in map_levels(progress).values() if entry["done"]] == [
        ([], 377),
        ([0, 1, 2], 962),
    ]
    assert calls.start(level=FIRST, progress=progress)["ghost_ticks"] == 377


def test_progress_is_written_as_the_release_wrote_it():
    stored = (FORMAT_1 / "quest-progress.json").read_text("utf-8").strip()
    assert calls.merge_progress(progress=None, other=json.dumps(json.loads(stored), indent=2)) == stored


def test_progress_with_the_longest_run_in_every_level_can_be_read_back():
    keys = bytes(random.Random(1).choices(range(16), k=MAX_RUN_TICKS))
    run = write_run(Replay(campaign_spec(FIRST), FIRST, physics.CURRENT, keys))
    progress = write_progress(dict.fromkeys(quest.levels(), LevelProgress(frozenset(), len(keys), "1-0", run)))
    assert len(progress) > 2_000_000
    assert calls.campaign(progress=progress)["complete"]


def test_a_campaign_level_is_named_by_the_catalogues_and_a_copy_of_it_by_its_own_text():
    layout = calls.start(level=FIRST, progress=None)["layout"]
    assert (layout["title"]["key"], layout["hint"]["key"]) == (f"campaign.{FIRST}.title", f"campaign.{FIRST}.hint")
    assert map_levels(None)[FIRST]["title"] == layout["title"]
    assert calls.check_text(text=FIRST)["layout"]["title"] == {"en": "First Steps", "de": "Erste Schritte"}
