"""Medals, the runs that set their times, and the levels that they open."""

import pytest

from pygames import quest
from pygames.quest import calls
from pygames.quest.campaign import campaign_spec, gold_keys
from pygames.quest.level import build
from pygames.quest.medals import gold_run, medal_for, medal_times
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
