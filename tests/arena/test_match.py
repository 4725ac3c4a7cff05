import pickle
from dataclasses import replace
from multiprocessing import active_children
from pathlib import Path

import pytest

import pygames
from pygames.arena.entrants import NoSuchBot, entrant
from pygames.arena.match import Match, play_match
from pygames.arena.observation import game_from_observation, observe
from pygames.arena.report import points_of, report, run_with_progress
from pygames.core.chance import Chance
from pygames.tournament.scoring import wilson_interval
from tests.random_play import SITE, random_game, some_positions

OWN = Path(__file__).with_name("own_bots.py")


def match(game, *bots, **settings):
    names = (bot if bot in ("random", "greedy", "level1") else f"{OWN}:{bot}" for bot in bots)
    return Match(game, [entrant(name) for name in names], **{"games": 2, "limit": 60} | settings)


def test_each_deal_is_played_from_both_sides_and_a_seed_repeats_on_any_number_of_cores():
    twice = match("monad", "greedy", "random", games=3, options={"goal": 1})
    results = run_with_progress(twice, jobs=2)
    assert [result.entrants for result in results] == [(0, 1), (1, 0)] * 2
    seeds = [result.game.setup.seed for result in results]
    assert seeds[0] == seeds[1] != seeds[2] == seeds[3]
    assert all(result.game.over and sum(result.points) == 1 for result in results)
    assert [result.game for result in run_with_progress(twice, jobs=1)] == [result.game for result in results]


def test_the_last_bot_fills_the_table_and_partners_are_one_side():
    results = run_with_progress(match("monotron", "level1", "random", players=3), jobs=1)
    assert [result.entrants for result in results] == [(0, 1, 1), (1, 0, 1), (1, 1, 0)]
    teams = match("monad", "greedy", "greedy", players=4, options={"goal": 1, "teams": True})
    assert "By seat  1+3: " in report(teams, run_with_progress(teams, jobs=1))


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("crashes", "raised ZeroDivisionError: division by zero (own_bots.py, line 16)"),
        ("exits", "ended its process"),
        ("illegal", 'played "h4UUUUUUUU". '),
        ("forgets_to_return", "returned None"),
        ("claims_a_timeout", "Only the clock"),
        ("resigns_for_the_other", "resigned for another seat"),
    ],
)
def test_a_bot_that_fails_loses_that_game_and_the_match_goes_on(bot, cause):
    results = run_with_progress(match("monotron", bot, "random"), jobs=1)
    assert [cause in result.forfeit for result in results] == [True, True]
    assert (points_of(0, results), points_of(1, results)) == (0, 2)


def test_a_bot_that_stalls_loses_that_game_and_plays_the_next():
    stalled, played = run_with_progress(match("monotron", "stalls_as_first_seat", "random", limit=3), jobs=1)
    assert "took more than 3 s" in stalled.forfeit
    assert stalled.points == (0, 1)
    assert (played.forfeit, played.game.over) == (None, True)


def test_a_bot_that_does_not_load_stops_the_match_before_it_starts():
    with pytest.raises(NoSuchBot, match="has no function missing"):
        run_with_progress(match("monotron", "random", "missing"))
    assert active_children() == []


def test_a_match_that_is_broken_off_leaves_no_process():
    games = play_match(match("monotron", "random", "random", games=1000), jobs=2)
    next(games)
    games.close()
    assert active_children() == []


def test_what_a_bot_is_sent_does_not_depend_on_what_its_seat_cannot_see():
    for game in some_positions(random_game("monad", 3, 1, goal=1), 10):
        hidden_otherwise = game.rules.secrets.redeal(game.state, game.to_move, Chance(99))
        other = replace(
            game, state=hidden_otherwise, setup=replace(game.setup, seed=2, options={"goal": 1, "deal": "?"})
        )
        assert observe(game, 0, Chance(1)) == observe(other, 0, Chance(1))


@pytest.mark.parametrize(("name", "options"), [("monad", {"goal": 1}), ("monotron", {})])
def test_a_bot_gets_a_game_to_look_ahead_in_with_its_seats_view_and_the_moves_so_far(name, options):
    known = None
    for game in some_positions(random_game(name, 2, 1, **options), 8):
        observation = pickle.loads(pickle.dumps(observe(game, known.number if known else 0, Chance(1))))
        known = game_from_observation(observation, known)
        assert (known.view(game.to_move), known.moves) == (game.view(game.to_move), game.moves)
        assert known.play(next(game.legal_moves())).number == game.number + 1
    if game.rules.secrets:
        for text in (known.record(), known.link(SITE)):
            with pytest.raises(pygames.RecordError, match="Seed"):
                pygames.load(text)


@pytest.mark.parametrize(("points", "low", "high"), [(50, 0.404, 0.596), (100, 0.963, 1), (0, 0, 0.037)])
def test_the_interval_is_wilsons(points, low, high):
    assert wilson_interval(points, 100) == pytest.approx((low, high), abs=0.001)
