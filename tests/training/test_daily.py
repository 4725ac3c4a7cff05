"""The streak, through the call that the page makes and the tables that it looks the streak up in."""

import json
from datetime import date, timedelta

import pytest

from pygames import GameError
from pygames.training.daily import DAILY
from tests.page import call

BERLIN, LOS_ANGELES, SYDNEY = 60, -480, 660
CLEAN = {"mistakes": 0, "hinted": False, "solved": True}


def march(day):
    return (date(2027, 3, 1) + timedelta(day - 1)).isoformat() if isinstance(day, int) else day


class Player:
    def __init__(self, *days, zone=BERLIN):
        self.entry = {"text": None}
        for day in days:
            self.solve(day, zone=zone)

    def solve(self, day, on=None, zone=BERLIN, game="monky5", ticks=None, **result):
        done = {"puzzles": {} if ticks else {game: CLEAN | result}, "ticks": ticks}
        today = {"date": march(on or day), "offset": zone}
        self.entry = call("training.record_day", stored=self.entry["text"], day=march(day), done=done, today=today)
        return self

    def streak(self, day, zone=BERLIN):
        return self.entry["streaks_east" if zone > self.entry["latest"]["offset"] else "streaks"].get(march(day), 0)


def test_a_streak_stands_until_a_whole_day_is_missed():
    player = Player(1, 2, 3)
    assert [player.streak(day) for day in (3, 4, 5)] == [3, 3, 0]
    assert player.solve(5).streak(5) == 1


def test_a_day_counts_once_and_the_trial_counts_too():
    assert Player(1).solve(1, game="monad").solve(2, ticks=900).streak(2) == 2


def test_looking_at_the_solution_does_not_count():
    assert Player(1).solve(2, solved=False).streak(2) == 1


def test_a_puzzle_finished_after_midnight_counts_for_its_own_date():
    player = Player(1, 2).solve(3, on=4)
    assert player.streak(4) == 3
    assert player.solve(4).streak(4) == 4


def test_an_old_or_a_coming_puzzle_is_noted_and_does_not_count():
    player = Player(1, 3).solve(2, on=4).solve(9, on=4)
    assert (player.streak(4), player.streak(9)) == (1, 0)
    assert player.entry["days"][march(2)]["puzzles"] == {"monky5": CLEAN}


def test_a_flight_to_the_east_may_skip_a_date():
    player = Player(1, 2, 3, zone=LOS_ANGELES)
    assert (player.streak(5, SYDNEY), player.streak(5, LOS_ANGELES), player.streak(6, SYDNEY)) == (4, 0, 0)
    assert player.solve(5, zone=SYDNEY).streak(6, SYDNEY) == 5


def test_a_flight_to_the_west_may_turn_the_date_back():
    player = Player(1, 2, 3, zone=SYDNEY)
    assert player.streak(2, LOS_ANGELES) == 3
    assert player.solve(2, zone=LOS_ANGELES, game="monad").solve(4, zone=LOS_ANGELES).streak(4, LOS_ANGELES) == 4


@pytest.mark.parametrize("wrong", ["2035-06-01", "1970-01-01", "9999-12-31", march(20)])
def test_a_clock_that_is_wrong_and_is_corrected_on_the_same_day_loses_nothing(wrong):
    player = Player(1, 2, 3, wrong)
    assert player.streak(4) >= 3
    assert player.solve(4).streak(4) == 4


@pytest.mark.parametrize("wrong", [("2035-06-01", "2035-06-02"), ("2001-01-01", "2001-01-02"), (1, 2)])
def test_days_played_on_a_wrong_clock_stand_for_the_true_ones(wrong):
    player = Player(*range(1, 11), *wrong)
    assert (player.streak(13), player.streak(14)) == (12, 0)
    assert player.solve(13).streak(13) == 13


def test_going_back_and_forth_between_two_days_forgives_nothing():
    player = Player(1, 2)
    for _ in range(5):
        player.solve(1, on=2).solve(2)
    assert player.streak(4) == 0


def test_a_streak_is_longer_than_the_visits_that_are_remembered():
    assert Player(*range(1, 61)).streak(61) == 60


def test_the_first_result_of_a_puzzle_and_the_best_time_stay():
    player = Player().solve(1, mistakes=2).solve(1).solve(1, ticks=900).solve(1, ticks=700).solve(1, ticks=800)
    assert player.entry["days"] == {march(1): {"puzzles": {"monky5": CLEAN | {"mistakes": 2}}, "ticks": 700}}


def test_an_import_joins_the_days_of_two_devices():
    phone, laptop = Player(1, 3).entry["text"], Player(2, 4).entry["text"]
    merged = DAILY.merge(phone, laptop)
    assert DAILY.summary(merged)["streaks"][march(5)] == 4
    assert DAILY.merge(merged, laptop) == merged


@pytest.mark.parametrize("damage", [{"counted": ["2027-02-30"]}, {"days": {"x": {}}}, {"visits": 3}])
def test_damaged_days_are_named(damage):
    with pytest.raises(GameError, match="daily"):
        DAILY.summary(json.dumps(json.loads(Player(1).entry["text"]) | damage))
