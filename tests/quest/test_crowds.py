"""Levels that are packed with things: what a frame holds of them, and which are refused when they are made."""

import random

import pytest

from bench.quest_crowds import CROWDS, crowded
from pygames import quest
from pygames.core.texts import say
from pygames.quest import calls
from pygames.quest.contacts import active
from pygames.quest.editor import fault_of
from pygames.quest.frame import HEARD_CANNONS
from pygames.quest.level_state import solid
from pygames.quest.level_text import MAX_CROWD, MOVERS, read_level
from pygames.quest.physics import TILE


def sprites_in(frame):
    return {
        number: (group["kind"], x / 4, y / 4, group["facing"])
        for group in frame["sprites"]
        for number, x, y in zip(*(group["places"][n::3] for n in range(3)), strict=True)
    }


@pytest.mark.parametrize("mover", MOVERS)
def test_one_mover_too_many_is_refused_at_its_cell_when_a_level_is_made(mover):
    rows = ["@O", *[f"{mover}." * 50] * 10]
    assert fault_of(read_level("\n".join(rows))) is None
    fault = fault_of(read_level("\n".join([*rows, f"..{mover}"])))
    assert fault["cell"] == [2, 11]
    assert say(fault["message"]).startswith("Column 3, row 12: More than 500 creatures")


def test_as_many_movers_as_the_limits_allow_are_welcome_if_they_are_spread_out():
    assert fault_of(read_level("@O\n" + "v" * 2000)) is None


@pytest.mark.parametrize("left", [0, 47, 100])
def test_two_crowds_that_one_frame_could_hold_count_as_one(left):
    rows = ["@O", *["." * left + "}}}" + "." * 136 + "{{{"] * (MAX_CROWD // 6 + 1)]
    assert fault_of(read_level("\n".join(rows)))["cell"][1] == len(rows) - 1


def test_a_crowded_link_from_before_the_limit_plays_and_shows_every_bat():
    link = calls.level_link(level=crowded(CROWDS["bats"], 2000), base_url="")
    calls.start(level=calls.open_link(link=link)["level"], progress=None)
    kinds = [kind for kind, *_ in sprites_in(calls.tick(keys=["R"] * 10)).values()]
    assert (kinds.count("bat"), kinds.count("crate")) == (2000, 200)


def test_a_frame_places_each_sprite_to_a_quarter_of_a_pixel():
    calls.start(level="@O#.x#..e#....{\n###############", progress=None)
    assert sprites_in(calls.tick(keys=[""] * 10)) == {
        -1: ("crate", 32, 0, 1),
        1: ("beetle", 63.25, 2, -1),
        2: ("dart", 100.5, 3, -1),
    }


def test_only_the_nearest_cannons_are_heard():
    calls.start(level="O@#" + "}" * 40 + "\n###", progress=None)
    shots = [event["x"] for event in calls.tick(keys=[""] * 120)["events"] if event["kind"] == "shot"]
    assert shots == [8 * column + 4 for column in range(3, 3 + HEARD_CANNONS)]


def test_a_dart_flies_until_the_first_solid_cell_whatever_is_in_its_lane():
    chance = random.Random(1)
    for _ in range(200):
        lane = "".join(chance.choices("123RGB%x.#", [3, 3, 3, 1, 1, 1, 2, 1, 12, 0.3], k=18))
        run = quest.start(f"@O\n{lane[::-1]}{{}}{lane}")
        fallen = frozenset(cell for cell in run.level.blocks if chance.random() < 0.7)
        state = run.state._replace(colours_on=chance.randrange(8), fallen=fallen)
        for dart in (entity for entity in run.level.entities if entity.motion == "shot"):
            step = 1 if dart.across > 0 else -1
            for clock in filter(dart.present, range(0, 120, 3)):
                flown = abs((dart.place(clock)[0] + dart.width // 2) // TILE - dart.x // TILE)
                stopped = any(solid(run.level, state, dart.cell + step * n) for n in range(1, flown + 1))
                assert active(run.level, state, dart, clock) == (not stopped)
