"""What is promised of every level. `python -m scripts.solver` finds the runs that are replayed here."""

import json
from itertools import product
from pathlib import Path

import pytest

from pygames import quest
from pygames.quest import calls
from pygames.quest.campaign import FINALE, FOLDER, WORLDS, campaign_spec, gold_keys
from pygames.quest.hidden_rooms import hidden_rooms
from pygames.quest.key_encoding import read_key_lines
from pygames.quest.level import build
from pygames.quest.level_text import read_level
from pygames.quest.run import KEY_TEXTS, start_run
from pygames.quest.tiles import TILES
from scripts.solver import proofs
from scripts.solver.notes import NOTES
from scripts.solver.search import HOLD

LEVELS = quest.levels()
PUZZLES = [level_id for level_id in LEVELS if level_id in NOTES and NOTES[level_id].needs]


def test_there_are_four_worlds_of_six_levels_a_secret_one_and_two_remixes_and_then_a_finale():
    assert [(len(world.levels), len(world.remixes)) for world in WORLDS] == [(6, 2)] * 4
    assert (len(set(LEVELS)), LEVELS[-1]) == (37, FINALE)
    for world in WORLDS:
        level_ids = (*world.levels, world.secret, *world.remixes)
        assert {campaign_spec(level_id).theme for level_id in level_ids} == {world.theme}


def test_the_levels_of_the_first_release_keep_their_places_and_their_tiles():
    released = json.loads((Path(__file__).parents[1] / "fixtures" / "format1" / "quest-levels.json").read_bytes())
    assert [(level_id, campaign_spec(level_id).version) for level_id in LEVELS[:28]] == list(released.items())


def test_every_level_has_a_title_and_a_hint_in_both_languages_and_three_gems():
    for spec in map(campaign_spec, LEVELS):
        assert all((spec.title, spec.title_de, spec.hint, spec.hint_de)), spec.title
        assert spec.gems == 3, spec.title


@pytest.mark.parametrize(("language", "suffix"), [("en", ""), ("de", "_de")])
def test_the_catalogues_say_what_the_levels_carry_into_links_and_the_editor(language, suffix):
    catalogue = Path(FOLDER).parents[1] / "locales" / language / "campaign.json"
    assert json.loads(catalogue.read_bytes()) == {
        f"campaign.{level_id}.{name}": getattr(campaign_spec(level_id), name + suffix)
        for level_id in LEVELS
        for name in ("title", "hint")
    }


def test_the_campaign_uses_every_tile():
    assert {tile for level_id in LEVELS for row in campaign_spec(level_id).rows for tile in row} == set(TILES)


def test_most_levels_are_puzzles_and_most_hide_a_gem():
    def hides_a_gem(level):
        return not hidden_rooms(level).keys().isdisjoint(level.gems)

    assert len(PUZZLES) >= 20
    assert sum(hides_a_gem(build(campaign_spec(level_id))) for level_id in LEVELS) >= 20


@pytest.mark.parametrize("level_id", LEVELS)
def test_the_solution_collects_every_gem_at_the_pace_of_a_thumb(level_id):
    run, solution = quest.start(level_id), quest.solution(level_id)
    for keys in solution:
        assert not run.done
        run = run.step(keys)
    assert (run.done, run.gems, run.deaths) == (True, 3, 0)
    assert all(keys == solution[tick - tick % HOLD] != "X" for tick, keys in enumerate(solution))


@pytest.mark.parametrize("level_id", LEVELS)
def test_a_clumsier_player_collects_them_too(level_id):
    keys = read_key_lines(proofs.read_proof(level_id)["clumsy"])
    *_, end = proofs.replay(start_run(build(campaign_spec(level_id), proofs.CLUMSY)), keys)
    assert (end.done, end.gems, end.deaths) == (True, 3, 0)


@pytest.mark.parametrize("level_id", LEVELS)
def test_after_a_reset_the_portal_can_be_reached_from_every_checkpoint(level_id):
    level = build(campaign_spec(level_id))
    cells = {proofs.place(cell): cell for cell in proofs.checkpoints(level)}
    from_checkpoints = proofs.read_proof(level_id)["from_checkpoints"]
    assert from_checkpoints.keys() == cells.keys()
    rescued = set()
    for place, keys in from_checkpoints.items():
        *_, end = proofs.replay(start_run(level, cells[place]), read_key_lines(keys))
        assert end.done or end.checkpoint in rescued
        rescued.add(cells[place])


@pytest.mark.parametrize("level_id", LEVELS)
def test_reset_leaves_nothing_of_what_went_before_but_the_gems(level_id):
    run = quest.start(level_id)
    for keys in quest.solution(level_id)[:-1]:
        run = run.step(keys)
        if run.ticks % 60 == 0:
            reset, fresh = run.step("X"), start_run(run.level, run.checkpoint)
            assert (reset.body, reset.state, reset.clock) == (fresh.body, fresh.state, fresh.clock)


@pytest.mark.parametrize("level_id", PUZZLES)
def test_the_search_finds_no_way_through_a_puzzle_without_its_mechanism(level_id):
    """The first mechanism is searched here, roughly. The solver searches for all of them, finely, and notes it."""
    spec, needs = campaign_spec(level_id), NOTES[level_id].needs
    outcome = proofs.any_way(start_run(proofs.without(spec, needs[0])), repeats=1)
    assert (outcome.keys, outcome.exhausted) == (None, True)
    proof = proofs.read_proof(level_id)
    assert (proof["version"], tuple(proof["no_way_without"])) == (spec.version, needs)
    by_doors = [need for need, states in proof["no_way_without"].items() if not states]
    assert all(proofs.is_locked_out(proofs.without(spec, need)) for need in by_doors)


@pytest.mark.parametrize(
    ("tiles", "locked_out"),
    [
        ("#######\n#..R..#\n#@.R.O#\n#######", True),
        ("#######\n#..R..#\n#@gR.O#\n#######", True),
        ("#######\n#..R..#\n#@7R.O#\n#######", False),
        ("#######\n#.....#\n#@.R.O#\n#######", False),
        ("....###\n...R..#\n.@.R.O.\n#######", False),
        ("#######\n#@....#\n##R####\n#.....#\n#.C..O#\n#######", False),
    ],
    ids=["shut", "another colour", "a plate", "over it", "round the outside", "a checkpoint through a trapdoor"],
)
def test_a_door_locks_the_player_out_only_if_nothing_opens_it_and_no_way_leads_round(tiles, locked_out):
    assert proofs.is_locked_out(build(read_level(tiles))) == locked_out


@pytest.mark.parametrize(
    ("text", "mechanism"),
    [
        ("#.......R..\n#.......R..\n#.......R..\n#r..@...R.O\n###########", "r"),
        ("#..............#..\n#..............#..\n#..............#..\n#@.x...........#.O\n##################", "x"),
    ],
)
def test_that_rough_search_does_find_a_way_where_there_is_one(text, mechanism):
    spec = read_level("#" * 18 + "\n#\n#\n#\n" + text)
    assert proofs.any_way(start_run(build(spec)), repeats=1).keys
    assert proofs.any_way(start_run(proofs.without(spec, mechanism)), repeats=1).keys is None


def finishes_holding(run, keys):
    """Gives up after nine seconds with no new cell, which is longer than any platform here takes to come round."""
    visited, last_new = set(), 0
    while not run.done and run.ticks - last_new < (540 if run.level.lifts_near else 150):
        run = run.step(keys)
        if run.cell not in visited:
            visited.add(run.cell)
            last_new = run.ticks
    return run.done


@pytest.mark.parametrize("level_id", LEVELS)
def test_only_the_first_level_can_be_finished_by_holding_the_same_keys(level_id):
    run = quest.start(level_id)
    combinations = map("".join, product(["", "L", "R"], ["", "U", "D", "UD"]))
    assert any(finishes_holding(run, keys) for keys in combinations) == (level_id == LEVELS[0])


def test_the_gems_and_medals_on_offer_open_every_gate():
    progress, played = None, []
    while level_id := calls.campaign(progress=progress)["next"]:
        for keys in (quest.solution(level_id), [KEY_TEXTS[held] for held in gold_keys(level_id)]):
            calls.start(level=level_id, progress=progress)
            calls.tick(keys=keys)
            finished = calls.finish(progress=progress)
            assert len(calls.run_link(run=finished["run"], base_url="https://example.org/pygames/")) < 2000
            progress = finished["progress"]
        played.append(level_id)
    assert sorted(played) == sorted(LEVELS)
    end = calls.campaign(progress=progress)
    assert (end["gems"], end["total_gems"], end["complete"]) == (111, 111, True)


def test_the_gates_leave_room_for_missed_gems():
    for number, world in enumerate(WORLDS):
        assert world.gate <= 0.55 * 3 * 6 * number
        assert world.secret_gate < 3 * len(world.levels)
