import pytest

import pygames
from pygames.local import calls
from pygames.local.save import Save, write_save
from tests.page import Tab


def finished(number, level, won, others=()):
    game = pygames.new_game("monotron", seed=number).resign(1 if won else 0)
    return write_save(Save(game, others or ("person", level)))


def tally(*saves):
    scored = {"results": None, "tallies": {}}
    for save in saves:
        if result := Tab("local.resume", save=save).view["result"]:
            scored = calls.score(scored["results"], result)
    return scored["tallies"].get("monotron")


def test_results_are_kept_by_level_and_a_game_s_first_result_stands():
    counted = tally(finished(1, 2, False), finished(1, 2, True), finished(2, 2, False), finished(3, 5, False))
    assert counted["levels"] == [[0, 0, 0], [0, 0, 2], [0, 0, 0], [0, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize(
    ("level", "wins", "suggested"),
    [(2, [True], 3), (5, [True], 5), (2, [False] * 2, 2), (2, [False] * 3, 1), (1, [False] * 3, 1)],
)
def test_a_win_suggests_the_next_level_and_three_losses_the_one_below(level, wins, suggested):
    assert tally(*(finished(n, level, won) for n, won in enumerate(wins)))["suggested"] == suggested


def test_only_a_person_against_bots_counts():
    assert tally(finished(1, 0, True, ("person", "person")), finished(2, 0, True, (1, 2))) is None
