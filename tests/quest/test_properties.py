"""What holds in any level, whatever keys are pressed."""

from dataclasses import fields
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from pygames import quest
from pygames.quest.body import cells_of
from pygames.quest.level_state import solid
from pygames.quest.physics import TILE, VERSIONS
from pygames.quest.tiles import AIR, TILES, WALLS, column_and_row
from tests.quest.playing import runs_after

SIZE = 12
FURNITURE = "." * 50 + "#" * 14 + "HHH---sssxxx===~~~|||uudd" + "".join(sorted(set(TILES) - set("@O")))
HELD = ["L", "R", "LU", "RU", "U", "D", "LD", "RD", "", "LRUD"]

key_lists = st.lists(st.tuples(st.sampled_from(HELD), st.integers(1, 30)), min_size=15, max_size=30).map(
    lambda stretches: " ".join(f"{keys}{ticks}" for keys, ticks in stretches)
)


@st.composite
def boxes(draw):
    """A room of random tiles inside a wall one tile thick, with the portal outside."""
    chance = draw(st.randoms(use_true_random=True))
    rows = [[chance.choice(FURNITURE) for _ in range(SIZE)] for _ in range(SIZE)]
    rows[chance.randrange(SIZE)][chance.randrange(SIZE)] = "@"
    return "\n".join(["#" * (SIZE + 2) + "..O", *(f"#{''.join(row)}#" for row in rows), "#" * (SIZE + 2)])


def assert_outside_walls(before, run):
    cells = set(cells_of(run.body, run.state))
    assert not [cell for cell in cells if run.level.grid.get(cell, AIR).kind in WALLS]
    if run.clock:
        # A door may shut on the player, but the player never moves into one that is shut, nor into a crate.
        entered = cells.difference(cells_of(before.body, before.state))
        assert not [
            cell for cell in entered if solid(run.level, before.state, cell) and solid(run.level, run.state, cell)
        ]


@settings(max_examples=80)
@given(boxes(), key_lists)
def test_the_player_is_never_inside_a_wall_and_never_gets_through_one(level, keys):
    runs = [quest.start(level), *runs_after(quest.start(level), keys)]
    for before, run in pairwise(runs):
        assert_outside_walls(before, run)
        assert 1 <= min(run.cell) <= max(run.cell) <= SIZE
        assert all(1 <= n <= SIZE for crate in run.state.crates for n in column_and_row(crate))
        assert len(run.state.crates) == level.count("x")


@settings(max_examples=40)
@given(st.sampled_from(quest.levels()), st.floats(0, 1), key_lists)
def test_nor_anywhere_in_the_campaign(level_id, part, keys):
    run, solution = quest.start(level_id), quest.solution(level_id)
    for held in solution[: int(part * len(solution))]:
        run = run.step(held)
    runs = [run, *runs_after(run, keys)]
    for before, after in pairwise(runs):
        assert_outside_walls(before, after)


@settings(max_examples=30)
@given(st.integers(10, 60), st.sampled_from("#-H%R"), st.sampled_from(["", "L", "R", "U"]))
def test_a_floor_one_tile_thick_stops_a_fall_at_top_speed(height, floor, keys):
    shaft = "\n".join(["#@#..O", *["#.#"] * height, f"#{floor}#"])
    fall = runs_after(quest.start(shaft), f"{keys}{3 * height + 20}")
    assert max(run.body.vy for run in fall) == VERSIONS[1].fall_speed
    assert max(run.cell[1] for run in fall) == height


def test_no_speed_reaches_half_a_tile_a_tick():
    for physics in VERSIONS.values():
        assert max(getattr(physics, field.name) for field in fields(physics) if "speed" in field.name) < TILE // 2


@settings(max_examples=20)
@given(boxes(), key_lists)
def test_the_same_keys_give_the_same_run_in_whole_numbers(level, keys):
    first = quest.start(level)
    runs = runs_after(first, keys)
    assert runs == runs_after(quest.start(level), keys) == runs_after(first, keys)
    assert {type(n) for run in runs for n in (run.body.x, run.body.y, run.body.vx, run.body.vy)} == {int}
