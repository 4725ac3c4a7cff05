"""Switches, crates, platforms, gravity, creatures and traps."""

import pytest

from pygames import quest
from pygames.quest.tiles import column_and_row
from tests.quest.playing import play, room, runs_after, some_jump_finishes


def corridor(row, settings=""):
    return quest.start(settings + "\n".join(["#" * len(row), "." * len(row), row, "#" * len(row)]))


def crates(run):
    return sorted(map(column_and_row, run.state.crates))


@pytest.mark.parametrize(
    ("row", "passes"),
    [("@.R.O", False), ("@r.R.O", True), ("@g.R.O", False), ("@r..r.R.O", False), ("@.1.O", True), ("@r.1.O", False)],
)
def test_a_switch_opens_the_doors_and_raises_the_bridges_of_its_colour(row, passes):
    assert play(corridor(row), "R120").done == passes


def test_standing_on_a_switch_throws_it_once():
    assert {run.state.colours_on for run in runs_after(play(corridor("@b...O"), "R6"), "60")} == {4}


@pytest.mark.parametrize(("dawdle", "passes"), [(60, True), (130, False)])
def test_a_timed_switch_runs_out(dawdle, passes):
    assert play(corridor("@5....G.O", "timer: 2\n"), f"R18 {dawdle} R90").done == passes


def test_a_door_that_shuts_on_the_player_lets_them_out():
    inside = play(corridor("@4.R..O", "timer: 1\n"), "R16 120")
    assert (inside.cell, inside.state.colours_on) == ((3, 2), 0)
    assert play(inside, "R60").done


def test_a_plate_holds_only_while_something_rests_on_it():
    assert not play(corridor("@.7..R.O"), "R120").done
    assert play(room("@x....R.O\n###7#####\n#########"), "R200").done


def test_a_crate_moves_a_tile_at_a_time_falls_and_stops_at_walls_and_other_crates():
    run = room("""
        @x.......O
        ###.......
        ###..x.#..
        ##########""")
    assert crates(play(run, "R4 30")) == [(1, 0), (5, 2)]
    assert crates(play(run, "R10 30")) == [(2, 0), (5, 2)]
    assert crates(play(room("@x..x.#O\n########"), "R200")) == [(3, 0), (4, 0)]
    assert crates(play(room("@x..#O\n######"), "R200")) == [(3, 0)]
    assert crates(play(run, "R24 60")) == [(3, 2), (5, 2)]


def test_a_falling_crate_waits_on_the_head_of_the_player():
    run = play(room("x\n\n\n\n@...O\n#####"), "60")
    assert (crates(run), run.deaths) == ([(0, 2)], 0)
    assert crates(play(run, "R12 30")) == [(0, 4)]


def test_a_crate_covers_spikes():
    assert play(room("@x....O\n###^###\n#######"), "R120").done


def test_a_crumbling_block_gives_way_and_grows_back():
    run = room("@..O\n%...\n....\n....\n####")
    assert play(run, "30").cell == (0, 0)
    below = play(run, "70")
    assert (below.cell, len(below.state.fallen)) == ((0, 3), 1)
    assert not play(below, "130").state.fallen


@pytest.mark.parametrize(
    ("level", "far"),
    [("@.........O\n==~~~~~", (5, 0)), ("|\n|\n|\n@....O\n==", (0, -1)), ("@..O\n==\n|\n|\n|", (0, 3))],
)
def test_a_moving_platform_carries_the_player_to_the_end_of_its_rail_and_back(level, far):
    run = quest.start(level.replace("|\n|\n|\n@....O", ".|\n.|\n.|\n@|...O"))
    ride = runs_after(run, "250")
    assert ride[130].cell == far
    assert ride[-1].cell == run.cell
    assert all(moment.body.grounded for moment in ride)


def test_arrows_turn_gravity_for_the_player_and_the_crates():
    run = room("""
        #########
        ......d..
        .........
        .........
        .........
        @u......x
        #########O""")
    above = play(run, "R8 60")
    assert (above.cell[1], crates(above)) == (1, [(8, 1)])
    assert max(moment.cell[1] for moment in runs_after(above, "U40")) == 4
    assert crates(play(above, "R26 60")) == [(8, 5)]


def test_falling_into_the_sky_is_a_failure():
    assert play(room("@u...O\n######"), "R8 40").deaths == 1


def test_a_checkpoint_on_the_ceiling_returns_the_player_upside_down():
    back = play(room("######\n.C....\n......\n......\n@u...O\n######"), "R6 60 X1 30")
    assert (back.cell, back.state.flipped) == ((1, 1), True)


@pytest.mark.parametrize("how", ["X1", "R60"])
def test_reset_and_a_new_checkpoint_put_switches_and_crates_back(how):
    run = play(room("@r.x......C.......O\n#####.#############\n###################"), "R45")
    assert (run.state.colours_on, crates(run)) == (1, [(5, 1)])
    fresh = play(run, how)
    assert (fresh.state.colours_on, crates(fresh)) == (0, [(3, 0)])


@pytest.mark.parametrize("creature", "ehwf")
def test_creatures_are_deadly_to_walk_into(creature):
    run = quest.start(f"#######\n@..{creature}..O\n#######")
    assert play(run, "R70").deaths


@pytest.mark.parametrize(("creature", "soft"), [("e", True), ("v", True), ("f", True), ("h", False), ("w", False)])
def test_only_soft_creatures_can_be_jumped_on(creature, soft):
    fall = runs_after(quest.start(f".@.O\n\n\n\n\n\n#{creature}#\n###"), "45")
    assert any(run.body.action == "stomp" for run in fall) == soft
    assert bool(fall[-1].deaths) != soft


def test_a_walker_turns_at_edges_and_walls():
    level = quest.start("@O..e..#\n#.######").level
    beetle = next(entity for entity in level.entities if entity.kind == "beetle")
    places = [beetle.place(clock)[0] / 1920 for clock in range(beetle.period)]
    assert (min(places), max(places), places[0]) == (2, 6, 4)


def test_a_flame_burns_for_part_of_each_beat():
    run = corridor("@..!..O")
    assert {bool(play(run, f"{wait} R40").deaths) for wait in range(1, 120, 10)} == {True, False}


def test_a_low_dart_is_jumped_a_high_one_ducked_and_a_crate_stops_both():
    low, high = quest.start("O\n\n@........{\n##########"), quest.start("O\n.........{\n@........#\n##########")
    assert play(low, "D100").deaths == play(high, "100").deaths == 1
    assert play(low, "35 U65").deaths == play(high, "D100").deaths == 0
    assert play(quest.start("O\n\n@...x....{\n##########"), "300").deaths == 0


def test_spikes_can_be_jumped_and_a_false_wall_walked_through():
    assert some_jump_finishes(quest.start("@....^^^.......O\n################"))
    assert play(corridor("@.++.O"), "R60").done
