"""What the editor shows beside the tiles: faults, wires and jumps; and playing from a cell."""

import pytest

import pygames
from pygames import quest
from pygames.core.texts import say
from pygames.quest import calls

AIR = ["." * 24] * 6


def drawn(rows):
    return calls.check_drawing(drawing=calls.palette()["blank"]["drawing"] | {"title": "A", "hint": "B", "rows": rows})


def test_a_fault_is_named_by_its_cell_and_what_is_missing_by_no_place():
    fault = drawn(["@..", "O.@"])["fault"]
    assert (say(fault["message"]), fault["cell"]) == ("Column 3, row 2: There is a second start (@).", [2, 1])
    fault = drawn(["@" + "." * 39, *["#" * 40] * 19])["fault"]
    assert (say(fault["message"]), fault["cell"]) == ("There is no portal (O).", None)
    with pytest.raises(pygames.RecordError, match="Column 101, row 2: "):
        drawn(["x" * 100 + ".", "x" * 101])


def test_each_colour_s_controls_and_blocks_are_found_as_parts():
    def part(column, row, columns=1, rows=1):
        return {"column": column, "row": row, "columns": columns, "rows": rows}

    assert drawn(["...R..11.", "r7.R..g.B"])["circuits"] == [
        {"colour": 1, "controls": [part(0, 1), part(1, 1)], "blocks": [part(3, 0, rows=2), part(6, 0, columns=2)]},
        {"colour": 2, "controls": [part(6, 1)], "blocks": []},
        {"colour": 4, "controls": [], "blocks": [part(8, 1)]},
    ]


def test_a_jump_is_shown_from_the_ground_below_with_what_stops_it():
    level = "\n".join([*AIR, "." * 15 + "^" * 9, "#" * 24])
    reach = calls.check_jumps(text=level, cell=[11, 1])
    assert {side: (arc["tiles"], arc["safe"]) for side, arc in reach.items()} == {
        "left": (8, True),
        "up": (3, True),
        "right": (7, False),
    }
    assert {y for arc in reach.values() for _, y in arc["path"][:1]} == {7 * 8}


@pytest.mark.parametrize(("gap", "safe"), [(5, True), (7, True), (11, False)])
def test_a_jump_that_is_shown_as_safe_can_be_made(gap, safe):
    level = "\n".join([*AIR, "@" + "." * 29 + "O", "#" * 6 + "." * gap + "#" * (25 - gap)])
    assert calls.check_jumps(text=level, cell=[5, 6])["right"]["safe"] is safe
    run = quest.start(level)
    while not (run.done or run.deaths):
        run = run.step("RU" if run.cell[0] >= 6 else "R")
    assert run.done is safe


@pytest.mark.parametrize("cell", [[5, 1], [5, 2]], ids=["in the air", "in the ground"])
def test_a_run_from_a_cell_begins_there_and_leaves_nothing_to_share(cell):
    calls.start(level="...#....\n@..#...O\n########", progress=None, at=cell)
    assert calls.tick(keys=["R"] * 30)["done"]
    assert calls.finish(progress=None)["run"] is None


@pytest.mark.parametrize("cell", [[1, 0], [0, 5], [-1, 0]])
def test_there_is_no_run_from_inside_rock_or_outside_the_level(cell):
    with pytest.raises(pygames.OptionError, match="no room"):
        calls.start(level="@#O\n###", progress=None, at=cell)
