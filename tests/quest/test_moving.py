"""Running, jumping, crawling and climbing, and the public face of a run."""

import doctest

import pytest

import pygames
from pygames import quest
from pygames.quest.physics import PIXEL
from tests.quest.playing import play, room, runs_after, some_jump_finishes

FIELD = "@" + "." * 60 + "O\n" + "#" * 62


def behind_a_wall(height, foot="."):
    return quest.start("\n".join([*[".....#"] * (height - 1), f"@...{foot}#.......O", "#" * 20]))


def rise(stretches):
    run = quest.start(FIELD)
    return (run.body.y - min(moment.body.y for moment in runs_after(run, stretches))) / PIXEL


def test_the_library_offers_little():
    assert sorted(quest.__all__) == ["Run", "levels", "solution", "start"]
    assert doctest.testmod(quest) == (0, 3)


def test_a_step_leaves_the_old_run_as_it_was():
    run = quest.start("@*.O\n####")
    later = play(run, "R60")
    assert (later.done, later.gems) == (True, 1)
    assert (run.done, run.gems, run.deaths, run.cell) == (False, 0, 0, (0, 0))
    assert run == quest.start("@*.O\n####")


def test_a_finished_run_stays_finished():
    done = play(quest.start("@O^\n###"), "R10")
    assert play(done, "R60 X1") == done


@pytest.mark.parametrize("keys", ["UR", "ru", "R U", "RRU"])
def test_keys_may_come_in_any_order_and_case(keys):
    run = quest.start(FIELD)
    assert run.step(keys) == run.step("RU")


@pytest.mark.parametrize("keys", ["Q", "right", None, 3, ["R"]])
def test_other_keys_are_refused(keys):
    with pytest.raises(pygames.GameError, match="L, R, U, D and X"):
        quest.start(FIELD).step(keys)


def test_the_player_runs_90_pixels_a_second_and_stops_within_a_tenth_of_one():
    running = play(quest.start(FIELD), "R6")
    assert play(running, "R60").body.x - running.body.x == 90 * PIXEL
    assert play(running, "6").body.vx == 0


@pytest.mark.parametrize(("height", "cleared"), [(3, True), (4, False), (5, False)])
def test_a_full_jump_clears_three_tiles(height, cleared):
    assert some_jump_finishes(behind_a_wall(height)) == cleared


@pytest.mark.parametrize(("height", "cleared"), [(5, True), (6, True), (8, False)])
def test_a_spring_clears_six_tiles(height, cleared):
    assert play(behind_a_wall(height, foot="s"), "R240").done == cleared


def test_a_tap_jumps_lower_than_a_held_key():
    assert 6 < rise("U1 60") < rise("U6 60") < rise("U12 60") < rise("U60") < 32


def test_a_held_key_jumps_once():
    assert [run.body.action for run in runs_after(quest.start(FIELD), "U200")].count("jump") == 1


@pytest.mark.parametrize(("late", "jumps"), [(1, True), (6, True), (7, False)])
def test_a_jump_still_works_a_tenth_of_a_second_after_a_ledge(late, jumps):
    falling = next(run for run in runs_after(quest.start("@.\n##\n\n\nO"), "R60") if not run.body.grounded)
    assert (play(falling, f"R{late - 1} RU1").body.action == "jump") == jumps


@pytest.mark.parametrize(("early", "jumps"), [(1, True), (5, True), (8, False)])
def test_a_jump_is_remembered_just_before_landing(early, jumps):
    fall = runs_after(quest.start("@\n\n\n\n..O\n###"), "60")
    landing = next(index for index, run in enumerate(fall) if run.body.grounded)
    assert any(run.body.action == "jump" for run in runs_after(fall[landing - early], "U20")) == jumps


@pytest.mark.parametrize(("walk", "passes"), [("R4 8", True), ("R6 8", False)])
def test_a_head_that_clips_a_corner_is_nudged_round_it(walk, passes):
    run = room("""
        .#...
        .....
        .....
        @...O
        #####""")
    assert (min(moment.cell[1] for moment in runs_after(play(run, walk), "U30")) == 0) == passes


def test_a_gap_of_one_tile_is_for_crawling_and_there_is_no_standing_up_in_it():
    run = room("""
        ..####..
        @......O
        ########""")
    assert play(run, "R120").cell == (1, 1)
    inside = play(run, "RD40 U20")
    assert inside.cell == (4, 1)
    assert play(inside, "R60").done


def test_up_climbs_a_ladder_whose_top_is_a_floor_and_down_descends_it():
    run = room("""
        .......
        ##H##.O
        ..H....
        ..H....
        ..H....
        ..H....
        @.H....
        #######""")
    top = play(run, "R11 U90 30")
    assert (top.cell, top.body.grounded) == ((2, 0), True)
    assert play(top, "D20 60").cell == (2, 3)
    assert play(top, "D90").cell == (2, 6)


def test_the_player_leaves_a_ladder_sideways_with_a_jump():
    run = room("""
        .H....O
        .H...##
        .H.....
        .H.....
        @H.....
        ##.....""")
    assert play(run, "R6 U12 RU36 R30").done


def test_a_one_way_platform_lets_the_player_up_and_not_down():
    run = room("""
        ...O
        ....
        --..
        ....
        @...
        ####""")
    assert play(run, "U40 D60").cell == (0, 1)


def test_a_fall_does_no_harm():
    assert play(quest.start("@" + "\n" * 90 + "...O\n####"), "400").deaths == 0


@pytest.mark.parametrize("level", ["@..C..^..O\n##########", "@..C.....O\n#####"])
def test_a_failure_returns_to_the_checkpoint_within_half_a_second(level):
    failed = next(run for run in runs_after(quest.start(level.replace("O", "." * 9 + "O")), "R200") if run.deaths)
    back = play(failed, "30")
    assert (back.cell, back.deaths) == ((3, 0), 1)


def test_reset_returns_at_once_keeps_the_gems_and_is_no_failure():
    back = play(quest.start("@.C.*......O\n############"), "R40 X1")
    assert (back.cell, back.gems, back.deaths) == ((2, 0), 1, 0)


def test_all_outside_the_text_is_air():
    runs = runs_after(quest.start("@..O\n####"), "LU50")
    assert min(run.cell[0] for run in runs) < -3
    assert min(run.cell[1] for run in runs) == -3
    assert play(runs[-1], "30").deaths == 1
