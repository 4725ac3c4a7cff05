"""Medals, the runs that set their times, and the levels that they open."""

import pytest

from pygames import quest
from pygames.core.texts import say
from pygames.quest import calls
from pygames.quest.campaign import FINALE, WORLDS, campaign_spec, gold_keys
from pygames.quest.level import build
from pygames.quest.medals import gold_run, medal_for, medal_times
from pygames.quest.progress import LevelProgress, version_of, write_progress
from pygames.quest.run import start_run
from scripts.solver import proofs
from scripts.solver.search import HOLD


@pytest.mark.parametrize("level_id", quest.levels())
def test_the_gold_run_is_a_ghost_that_earns_gold_with_time_to_spare(level_id):
    linked = calls.open_link(link=gold_run(level_id))
    assert (linked["level"], linked["ticks"]) == (level_id, len(gold_keys(level_id)))
    assert medal_for(level_id, round(1.15 * linked["ticks"]) + 60) == "gold"


@pytest.mark.parametrize("level_id", quest.levels())
def test_the_gold_run_keeps_the_pace_of_a_thumb_and_needs_no_grace(level_id):
    keys = gold_keys(level_id)
    *_, end = proofs.replay(start_run(build(campaign_spec(level_id), proofs.CAREFUL)), keys)
    assert (end.done, end.deaths) == (True, 0)
    assert all(held == keys[tick - tick % HOLD] for tick, held in enumerate(keys))


def test_a_time_earns_the_best_medal_that_allows_it():
    assert len(gold_keys("first-steps")) == 377
    assert medal_times("first-steps") == {"gold": 9 * 60, "silver": 13 * 60, "bronze": 21 * 60}
    medals = [medal_for("first-steps", ticks) for ticks in (540, 541, 780, 781, 1260, 1261)]
    assert medals == ["gold", "silver", "silver", "bronze", "bronze", None]


def map_after(medals):
    """For a player who has just made these medals. None is a finish that is too slow for one."""
    progress = {
        level_id: LevelProgress(
            frozenset(),
            medal_times(level_id)[medal or "bronze"] + (medal is None),
            version_of(campaign_spec(level_id)),
            None,
        )
        for level_id, medal in medals.items()
    }
    return calls.campaign(progress=write_progress(progress))


@pytest.mark.parametrize(
    ("medals", "missing"),
    [
        ([None] * 6, ["Win 3 more medals in", "Win silver or gold in 4 more levels"]),
        (["gold", "bronze", None], ["Win 1 more medal in", "Win silver or gold in 3 more levels"]),
        (["bronze"] * 3, [None, "Win silver or gold in 4 more levels"]),
        (["silver", "gold", "silver", "bronze"], [None, "Win silver or gold in 1 more level "]),
        (["silver", "gold", "silver", "silver"], [None, None]),
    ],
)
def test_medals_open_the_remixes_of_their_own_world(medals, missing):
    first, *others = map_after(dict(zip(WORLDS[0].levels, medals, strict=False)))["worlds"]
    assert [level["label"] for level in first["remixes"]] == ["1-A", "1-B"]
    for level, words in zip(first["remixes"], missing, strict=True):
        assert say(level["locked"]).startswith(words) if words else level["open"]
    assert not any(level["open"] for world in others for level in world["remixes"])


def test_the_secret_level_and_the_first_remix_count_towards_the_second():
    world = WORLDS[0]
    medals = dict.fromkeys((*world.levels[:2], world.secret, world.remixes[0]), "silver")
    assert map_after(medals)["worlds"][0]["remixes"][1]["open"]


def test_the_finale_follows_the_last_level_and_asks_for_no_medal():
    *path, last = [level_id for world in WORLDS for level_id in world.levels]
    assert say(map_after(dict.fromkeys(path))["finale"]["locked"]) == "Finish level 4-6 first."
    after = map_after(dict.fromkeys([*path, last]))
    assert (after["finale"]["open"], after["next"]) == (True, FINALE)
