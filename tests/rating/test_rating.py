import json
import re
from pathlib import Path

import pytest

import pygames
from pygames import GameError
from pygames.local import calls as local
from pygames.rating.bots import ARENA_SCORES, bot_ratings
from pygames.rating.glicko import Rating, after_games, after_rest
from pygames.rating.history import RATINGS
from tests.page import Device, call, start

DAY = 24 * 3600


def test_glickman_s_worked_example():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    value, deviation, volatility = after_games(Rating(1500, 200, 0.06), games)
    assert value == pytest.approx(1464.06, abs=0.01)
    assert deviation == pytest.approx(151.52, abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def test_a_rest_makes_a_rating_less_certain_up_to_a_newcomer_s():
    assert after_rest(Rating(1500, 200, 0.06), 1).deviation == pytest.approx(200.27, abs=0.01)
    assert after_rest(Rating(1700, 60), 1e9) == Rating(1700, 350)


def rated(*attempts, stored=None):
    for name, opponent, score, time in attempts:
        stored = call(
            "rating.rate", stored=stored and stored["text"], id=name, opponent=opponent, score=score, time=time
        )
    return stored


def test_a_rating_settles_where_the_results_say_and_its_graph_ends_there():
    stored = rated(*((f"p{n}", 1800, int(n % 4 > 0), n + 1) for n in range(200)))
    assert stored["rating"] == pytest.approx(1800 + 191, abs=25)  # three wins in four
    assert not stored["provisional"]
    assert (stored["graph"][0], stored["graph"][-1], len(stored["graph"])) == ([0, 1500], [200, stored["rating"]], 121)


def test_an_id_counts_once():
    first = rated(("a", 1500, 0, 1))
    assert first["provisional"]
    assert first["last"] == ["a", first["rating"] - 1500]
    assert rated(("a", 1500, 1, 2), stored=first) == first


@pytest.mark.parametrize("time", [-5, 0, 1, 10**12])
@pytest.mark.parametrize(("opponent", "score"), [(0, 0), (4000, 1), (4000, 0)])
def test_a_wrong_clock_or_a_run_of_upsets_leaves_a_rating_that_can_be_read(time, opponent, score):
    stored = rated(("first", 1500, 1, DAY), *((f"p{n}", opponent, score, time) for n in range(30)))
    assert RATINGS.summary(stored["text"])["rated"] == 31


@pytest.mark.parametrize("now", [[1500, 0, 0.06], [1500, 50, 0], [1e9, 50, 0.06], "x", [1500, 50]])
def test_a_damaged_rating_is_refused_by_name(now):
    text = json.dumps(json.loads(rated(("a", 1500, 1, 1))["text"]) | {"now": now})
    with pytest.raises(GameError, match=r"The rating .*damaged"):
        rated(("b", 1500, 1, 2), stored={"text": text})


def test_two_devices_merge_to_what_one_would_have_had():
    attempts = [(f"p{n}", 1400 + 30 * n, n % 2, n * DAY + 1) for n in range(8)]
    one, other = rated(*attempts[:2], *attempts[2::2])["text"], rated(*attempts[:2], *attempts[3::2])["text"]
    merged = RATINGS.merge(one, other)
    assert merged == RATINGS.merge(other, one) == RATINGS.merge(merged, other)
    assert RATINGS.summary(merged) | {"text": ""} == RATINGS.summary(rated(*attempts)["text"]) | {"text": ""}


def test_the_bots_ratings_rest_on_the_published_scores():
    figures = (Path(__file__).parents[2] / "docs" / "figures.md").read_text("utf-8")
    rows = [re.search(rf"\| level {n + 1}, level {n} \|[^|]*\|(.*)", figures)[1] for n in range(1, 5)]
    columns = zip(*([float(cell.split("%")[0]) for cell in row.split("|")[:3]] for row in rows), strict=True)
    assert list(columns) == list(ARENA_SCORES.values())
    for game, scores in ARENA_SCORES.items():
        levels = bot_ratings(game)
        assert levels[2] == 1500
        assert 100 / (1 + 10 ** ((levels[3] - levels[4]) / 400)) == pytest.approx(scores[3], abs=0.2)


def after(result, stored=None, results=None):
    return call(
        "rating.rate_games", stored=stored and stored["text"], game="monky5", results=results, result=result, time=DAY
    )


def duel():
    return start("monky5", "person", 2)


def move(tab):
    return tab.play(next(pygames.load(json.loads(tab.save)["record"]).legal_moves())).let_the_bot_move()


def test_a_lost_duel_with_a_bot_costs_rating():
    tab = move(duel())
    assert tab.view["rated"]
    result = tab.act("resign").view["result"]
    assert not tab.view["rated"]
    assert after(result)["rating"] < bot_ratings("monky5")[1]


@pytest.mark.parametrize(
    "help", [{"kind": "undo"}, {"kind": "unrate"}, {"kind": "seat", "seat": 1, "who": 5}], ids=lambda help: help["kind"]
)
def test_help_makes_a_game_unrated_for_good_but_not_its_rematch(help):
    tab = move(duel()).act(**help).reload()
    assert not tab.view["rated"]
    stored = after(tab.act("resign").view["result"])
    assert (stored["rating"], stored["rated"], stored["seen"]) == (1500, 0, 1)
    rematch = call("local.rematch", handle=-1, source=tab.handle, default_names=["A", "B"], now=0)
    assert rematch["reply"]["view"]["rated"]


def test_a_rated_game_gives_no_hint():
    tab = duel()
    with pytest.raises(GameError, match="rated game"):
        call("coach.hint", handle=tab.handle)


def test_moves_that_were_pasted_in_make_a_game_unrated():
    device = Device()
    game = pygames.load(json.loads(move(device.start("monky5", "person", 2)).save)["record"])
    assert device.open(game.record()).view["rated"]
    assert not device.open(game.play(next(game.legal_moves())).record()).view["rated"]


def test_only_a_duel_with_a_bot_is_rated():
    assert [start("monky5", *seats).view["rated"] for seats in [("person", 2, 2), ("person", "person"), (1, 2)]] == [
        False
    ] * 3


def test_the_release_s_results_carry_over_once_and_an_unrated_result_is_not_taken_for_one():
    results = '{"format":1,"games":{"monky5-1":[2,"won"],"monad-2":[5,"won"],"monky5-3":[3,"won"]}}'
    stored = after(None, results=results)
    assert (stored["rated"], stored["rating"] > 1600) == (2, True)
    helped = {"game": "monky5-4", "level": 5, "score": "won", "rated": False}
    later = after(None, after(helped, stored, results), local.score(results, helped)["results"])
    assert (later["rating"], later["rated"], later["seen"]) == (stored["rating"], 2, 3)
