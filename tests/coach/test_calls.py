import json
from itertools import count

import pytest

import pygames
from pygames.coach import calls
from pygames.local.opening import rematch
from pygames.local.results import result_of
from pygames.local.save import Save, identity, read_save, write_save
from tests.random_play import random_game


def test_a_hint_comes_slice_by_slice():
    game = pygames.new_game("monotron").play("h12UU")
    save = write_save(Save(game, (3, "person")))
    advice = next(filter(None, (calls.hint(save, None) for _ in count())))
    assert game.play(advice["move"]).last.text == advice["move"]


@pytest.mark.parametrize("seats", [(3, "person"), ("away", "person"), ("person", "person")])
def test_there_is_no_hint_about_a_hand_that_this_device_does_not_show(seats):
    with pytest.raises(pygames.IllegalMove):
        calls.hint(write_save(Save(pygames.new_game("monad", seed=1), seats)), holder=1)


def test_a_game_that_goes_on_has_no_review_which_would_see_every_hand():
    with pytest.raises(pygames.IllegalMove, match="until the game is over"):
        calls.review(pygames.new_game("monad", seed=1).record())


def test_a_review_grows_until_it_is_whole():
    record, progress = pygames.new_game("monotron").play("h12UU").resign(0).record(), [0]
    while progress[-1] < 1:
        review = json.loads(json.dumps(calls.review(record)))
        progress.append(review["progress"])
    assert progress == sorted(progress)
    assert len(review["ahead"]) == 3


@pytest.mark.parametrize(
    ("seats", "here"),
    [(["person", 5], ("person", 5)), (["away", "person"], (3, "person")), (["away", "away"], ("person", 3))],
)
def test_trying_again_makes_a_game_of_its_own_with_bots_for_those_who_are_away(seats, here):
    old = random_game("monotron", 2, 2)
    opened = calls.retry(old.record(), 4, seats)
    save = read_save(opened["save"])
    assert (save.game.moves, save.seats) == (old.moves[:4], here)
    assert opened["key"] == identity(save.game.at(1)) != identity(old)


def test_trying_again_does_not_count_in_the_results_and_a_rematch_after_it_does():
    old = random_game("monotron", 2, 2)
    again = read_save(calls.retry(old.record(), old.number - 1, ["person", 5], old.moves[-1])["save"])
    assert again.game.over
    assert not result_of(Save(pygames.load(again.game.record()), again.seats))
    fresh = read_save(rematch(again, ["Red", "Blue"])["save"])
    assert result_of(Save(fresh.game.resign(0), fresh.seats))
