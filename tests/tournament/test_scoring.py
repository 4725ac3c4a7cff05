import csv
import io
import random
from collections import Counter
from math import log10

import pytest

from pygames.core.setup import player_name
from pygames.tournament.names import distinct_names
from pygames.tournament.pairing import all_against_all, round_robin
from pygames.tournament.scoring import Score, standings
from pygames.tournament.spreadsheet import write_csv


@pytest.mark.parametrize("entrants", [0, 1, 2, 3, 8, 25])
def test_everybody_meets_everybody_from_both_seats_on_the_same_deal(entrants):
    games = all_against_all(entrants, 3, seed=1)
    everybody = range(entrants)
    assert Counter(game[:2] for game in games) == {(a, b): 2 for a in everybody for b in everybody if a != b}
    assert [(second, first, seed) for first, second, seed in games[::2]] == games[1::2]
    assert len({game.seed for game in games}) == len(games) // 2


def test_nobody_plays_twice_in_a_round():
    pairs = list(round_robin(25))
    for start in range(0, 300, 12):
        assert len({who for pair in pairs[start : start + 12] for who in pair}) == 24


def test_the_best_come_first_equal_points_share_a_rank_and_a_bot_that_did_not_load_is_last():
    scores = [Score(1, 2, 0), Score(2, 3, 0.5), Score(3, 1, 1)]
    rows = standings(["broken", "weak", "Ann", "Bob"], scores, {0: "raised"})
    assert [(row["rank"], row["name"], row["points"], row["against"]) for row in rows] == [
        (1, "Ann", 1.5, [None, 0.5, 1, None]),
        (1, "Bob", 1.5, [0.5, None, 1, None]),
        (3, "weak", 0, [0, 0, None, None]),
        (None, "broken", 0, [None] * 4),
    ]
    assert (rows[0]["wins"], rows[0]["draws"], rows[0]["losses"]) == (1, 1, 0)
    assert rows[0]["rating"] == rows[1]["rating"] > 1500 > rows[2]["rating"] > 0
    assert rows[3]["rating"] is None


def test_a_score_of_three_in_four_is_191_points_with_the_binomial_interval():
    best, worst = standings("ab", [Score(0, 1, 1)] * 750 + [Score(0, 1, 0)] * 250, {})
    assert best["rating"] - worst["rating"] == pytest.approx(400 * log10(3), abs=1)
    assert best["interval"] == pytest.approx((1583, 1608), abs=1)


def test_the_intervals_hold_the_true_ratings_19_times_in_20():
    rng, true, held = random.Random(1), [1200, 1400, 1500, 1600, 1800], 0
    for _ in range(100):
        scores = [
            Score(a, b, float(rng.random() < 1 / (1 + 10 ** ((true[b] - true[a]) / 400))))
            for a, b, _ in all_against_all(5, 10, 0)
        ]
        rows = standings("abcde", scores, {})
        held += sum(row["interval"][0] <= true[row["entrant"]] <= row["interval"][1] for row in rows)
    assert 0.92 < held / 500 < 0.985


def test_perfect_scores_over_many_games_keep_their_order_and_stay_finite():
    rows = standings("abcdef", [Score(a, b, float(a < b)) for a, b, _ in all_against_all(6, 1000, 0)], {})
    ratings = [row["rating"] for row in rows]
    assert ratings == sorted(set(ratings), reverse=True)
    assert sum(ratings) == pytest.approx(6 * 1500, abs=3)


def test_names_come_out_distinct_and_fit_for_a_record():
    names = distinct_names(["Zoë", "zoe\u0308", "Zoë (2)", " a\tb\n", "", "\x1b[2J\udcff", "x" * 50, "x" * 60])
    assert names[:6] == ["Zoë", "zoë (2)", "Zoë (2) (2)", "a b", "?", "?[2J?"]
    assert len({player_name(name) for name in names}) == 8


def cells(name, **style):
    text = write_csv(standings([name, "other"], [Score(0, 1, 1), Score(1, 0, 0.5)], {}), {0: name}, **style)
    return list(csv.reader(io.StringIO(text), delimiter=";" if style else ","))


@pytest.mark.parametrize(
    "name", ["=1+1", "+49", "-x", "@A1", "007", "1-2", "1e5", "(1)", "$5", "TRUE", "Mai 5", "sep2"]
)
def test_a_name_that_a_spreadsheet_would_convert_is_marked_as_text(name):
    head, row, _ = cells(name)
    assert head[11] == row[0] == row[10] == f"'{name}"


@pytest.mark.parametrize("name", ["Zoë", "level1", 'Ann "the bot", 7b', "Maria", "🐍", "李"])
def test_any_other_name_is_left_as_it_is(name):
    assert cells(name)[1][0] == name


def test_no_formula_starts_where_the_other_separator_would_cut_a_name():
    assert cells("a;=1+1")[1][0] == "a;'=1+1"


def test_with_a_decimal_comma_half_a_point_is_no_date():
    assert cells("Ann")[1][:7] == ["Ann", "1", "1.5", "2", "1", "1", "0"]
    assert cells("Ann", comma=True)[1][:3] == ["Ann", "1", "1,5"]
