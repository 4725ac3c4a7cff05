"""Each step of the workshop's course does what its text says, against the opponent that the page gives it."""

import random
import re
import runpy

import pytest

import pygames
from pygames.arena.entrants import entrant
from pygames.tournament.scoring import points_of_first
from scripts.tools import SITE

COURSE = SITE / "src" / "workshop" / "course"
LISTED = (COURSE / "steps.ts").read_text("utf-8")
FILES = dict(re.findall(r'import (\w+) from "\./(.*)\?raw"', LISTED))
STEPS = [(FILES[code], opponent) for code, opponent in re.findall(r'code: (\w+), opponent: "(\w+)"', LISTED)]
GAMES = 10


def points(file, opponent):
    choose, rival, total = runpy.run_path(str(COURSE / file))["choose"], entrant(opponent).load(), 0
    for number in range(GAMES):
        random.seed(number)
        game, seat = pygames.new_game("monotron"), number % 2
        while not game.over:
            game = game.play(choose(game) if game.to_move == seat else rival(game, random.getrandbits(32)))
        total += abs(seat - points_of_first(game))
    return total


def test_five_steps_lead_from_random_to_level_2():
    assert [opponent for _, opponent in STEPS] == ["random", "random", "level1", "greedy", "level2"]


def test_the_first_step_is_a_match_for_random_and_says_what_it_rides(capsys):
    assert 2 <= points(*STEPS[0]) <= 8
    assert re.match(r"I ride \+?[dhl]\d+[UDLR]+\n", capsys.readouterr().out)


@pytest.mark.parametrize(("file", "opponent"), STEPS[1:])
def test_each_later_step_beats_its_opponent(file, opponent):
    assert points(file, opponent) > GAMES / 2
