"""The tournament and the ladder, through the calls that the page makes."""

import csv
import io
import json
from collections import Counter
from itertools import permutations

import pytest

from pygames import GameError
from pygames.core.texts import message
from pygames.tournament.pairing import all_against_all
from tests.page import call

BROKEN = {"reason": message("workshop.raised", error="SyntaxError"), "line": 3}


def plan_of(*names, games=2):
    entrants = [{"name": name, "code": "def choose(game): ...", "built_in": None} for name in names]
    return {"format": 1, "game": "monky5", "games": games, "chosen": {}, "entrants": entrants, "start": None}


def start_of(*unloaded):
    return {"seed": 7, "options": {}, "unloaded": list(unloaded)}


def result(first, second, points, key=None):
    fault = key and {"seat": int(points), "reason": message(key), "line": None}
    return {"seats": [first, second], "points": points, "fault": fault}


def test_25_bots_are_paired_as_the_command_pairs_them():
    fixtures = call("tournament.fixtures", start=start_of(*[None] * 25), games=2)
    seats = [tuple(each["seats"]) for each in fixtures]
    assert seats == [pairing[:2] for pairing in all_against_all(25, 2, 7)]
    assert sorted(seats) == list(permutations(range(25), 2))
    assert set(Counter(each["seed"] for each in fixtures).values()) == {2}
    assert max(each["seed"] for each in fixtures) < 2**53


def test_the_stored_games_keep_their_numbers():
    """A result is stored under its number, so a tournament that is under way depends on this order."""
    fixtures = call("tournament.fixtures", start=start_of(None, BROKEN, None, None), games=2)
    assert [each["seats"] for each in fixtures] == [[2, 3], [3, 2], [0, 3], [3, 0], [0, 2], [2, 0]]


def test_beginning_tells_equal_names_apart_and_gives_what_can_be_read_again():
    plan = plan_of("My bot", "my bot", "A\nB")
    begun = call("tournament.begin", plan=plan, unloaded=[None, BROKEN, None], options={"tiles": 9})
    assert [each["name"] for each in begun["entrants"]] == ["My bot", "my bot (2)", "A B"]
    assert (begun["start"]["unloaded"], begun["start"]["options"]) == ([None, BROKEN, None], {"tiles": 9})
    assert call("tournament.read", text=json.dumps(begun)) == begun


@pytest.mark.parametrize(
    ("plan", "unloaded", "words"),
    [
        (plan_of("a", "b"), [None, BROKEN], "Fewer than two"),
        (plan_of(*"abcdefghijklmnopqrstuvwxy", games=20), [None] * 25, "6000 games"),
    ],
)
def test_what_cannot_be_played_does_not_begin(plan, unloaded, words):
    with pytest.raises(GameError, match=words):
        call("tournament.begin", plan=plan, unloaded=unloaded, options={})


@pytest.mark.parametrize(
    "change", [{"format": 2}, {"game": "chess"}, {"entrants": [1]}, {"start": start_of(None, None, None)}]
)
def test_a_damaged_plan_is_refused(change):
    with pytest.raises(GameError):
        call("tournament.read", text=json.dumps(plan_of("a", "b") | change))


def test_the_table_and_its_csv():
    results = [result(0, 2, 0), result(2, 0, 0.5)]
    names, start = ["=1+1", "broken", "007"], start_of(None, BROKEN, None)
    rows = call("tournament.table", names=names, start=start, results=results, rated=True)["rows"]
    assert [(row["rank"], row["name"], row["points"]) for row in rows] == [
        (1, "007", 1.5),
        (2, "=1+1", 0.5),
        (None, "broken", 0),
    ]
    text = call("tournament.csv", rows=rows, errors=["", "-oops", ""], headings=list("abcdefghijk"), comma=True)
    lines = list(csv.reader(io.StringIO(text), delimiter=";"))[1:]
    assert [(line[0], line[2], line[10]) for line in lines] == [
        ("'007", "1,5", ""),
        ("'=1+1", "0,5", ""),
        ("broken", "0", "'-oops"),
    ]


def test_only_a_bot_that_keeps_stalling_and_never_finishes_is_given_up():
    def hopeless(*results):
        return call("tournament.table", names=list("ab"), start=start_of(None, None), results=results, rated=False)[
            "hopeless"
        ]

    stall, error = result(0, 1, 1, "workshop.too_slow"), result(0, 1, 1, "workshop.raised")
    assert hopeless(stall, stall, stall) == [1]
    assert hopeless(stall, stall, error) == hopeless(stall, stall, stall, result(0, 1, 1)) == []


def test_a_series_plays_five_deals_from_both_seats():
    fixtures = call("tournament.series")
    assert [each["seats"] for each in fixtures] == [[0, 1], [1, 0]] * 5
    assert list(Counter(each["seed"] for each in fixtures).values()) == [2] * 5


@pytest.mark.parametrize(
    ("points", "beaten"), [([1] * 9, False), ([1, 0] * 5, False), ([1] * 5 + [0.5] + [0] * 4, True)]
)
def test_an_opponent_is_beaten_by_more_than_half_of_a_whole_series(points, beaten):
    assert call("tournament.series_score", points=points)["beaten"] is beaten


def test_a_score_has_wilson_s_interval():
    score = call("tournament.series_score", points=[1] * 8 + [0] * 2)
    assert (score["share"], *score["interval"]) == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
