"""Every bot keeps to its time, and lets the page in between. The clock here counts how often it is read."""

import gc
from itertools import count, islice

import pytest

import pygames
from pygames.catalogue import GAMES, rules_of
from pygames.core.chance import Chance
from pygames.search.baseline import baseline
from pygames.search.bot import finish
from pygames.search.budget import Budget
from pygames.search.job import Job
from pygames.thinking import BotSearch
from tests.random_play import random_game, some_positions


@pytest.mark.parametrize("name", GAMES)
def test_a_search_in_slices_finds_the_same_move_as_one_in_one_go(name):
    for game in some_positions(random_game(name, 2, 2), 2):
        thinking = BotSearch(game, level=3, seed=5)
        while not thinking.run(0):
            pass
        assert thinking.result == pygames.choose_move(game, 3, seed=5)


@pytest.mark.parametrize("name", GAMES)
def test_a_search_ends_soon_after_its_time_is_up(name):
    for game in some_positions(random_game(name, 2, 2), 3):
        now = [0.0]
        thinking = BotSearch(game, 5, seed=1, seconds=1, fixed_work=False, clock=lambda now=now: now[0])
        slices = (thinking.run(0) for _ in count())
        if not any(islice(slices, 20)):
            now[0] = 1.0
            assert any(islice(slices, 120))


@pytest.mark.parametrize("collecting", [True, False])
def test_the_garbage_collector_waits_during_a_search_and_is_then_as_it_was(collecting):
    def search():
        yield
        assert not gc.isenabled()
        raise KeyboardInterrupt

    (gc.enable if collecting else gc.disable)()
    try:
        with pytest.raises(KeyboardInterrupt):
            Job(search()).finish()
        assert gc.isenabled() == collecting
    finally:
        gc.enable()


def test_a_budget_ends_with_its_work_or_its_time_whichever_is_first():
    by_work = Budget(work=10, seconds=100, clock=lambda: 0)
    assert [by_work.spend(4) for _ in range(3)] == [True, True, False]
    by_time = Budget(work=100, seconds=3, clock=count().__next__)
    assert [by_time.spend() for _ in range(3)] == [True, True, False]


def test_cutting_the_work_leaves_the_time():
    by_work, by_time = Budget(work=100), Budget(work=1000, seconds=10, clock=count().__next__)
    by_work.cut_work(0.3)
    by_time.cut_work(0.3)
    assert [by_work.spend(20), by_work.spend(10)] == [True, False]
    assert [by_time.spend() for _ in range(10)] == [True] * 9 + [False]


def test_the_baseline_takes_a_win():
    game = pygames.new_game("monky5")
    for move in ("1,0", "-1,0", "2,0", "-2,0", "3,0", "0,1", "4,0", "0,-1"):
        game = game.play(move)
    move = finish(baseline(rules_of("monky5")).think(game.state, 3, Budget(1500), Chance(1)))
    assert game.after(move).winners == (0,)
