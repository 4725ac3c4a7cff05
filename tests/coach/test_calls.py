import pytest

import pygames
from pygames import GameError
from pygames.local.save import Save, read_save, write_save
from pygames.session.identity import identity
from tests.page import Tab, call
from tests.random_play import random_game


def resumed(game, *seats):
    return Tab("local.resume", save=write_save(Save(game, seats)))


def test_a_hint_is_a_legal_move():
    game = pygames.new_game("monotron").play("h12UU")
    advice = call("coach.hint", handle=resumed(game, 3, "person").act("unrate").handle)
    assert game.play(advice["move"]).last.text == advice["move"]


@pytest.mark.parametrize("seats", [(3, "person"), ("away", "person"), ("person", "person")])
def test_there_is_no_hint_about_a_hand_that_this_device_does_not_show(seats):
    with pytest.raises(GameError, match="not yours"):
        call("coach.hint", handle=resumed(pygames.new_game("monad", seed=1), *seats).handle)


def test_a_game_that_goes_on_has_no_review_and_no_practice_which_would_see_every_hand():
    handle = resumed(pygames.new_game("monad", seed=1), "person", "away").handle
    with pytest.raises(GameError, match="until the game is over"):
        call("coach.review", handle=handle)
    with pytest.raises(GameError, match="until the game is over"):
        Tab("coach.retry", source=handle, number=0)


def test_a_review_grows_until_it_is_whole():
    tab, reported = resumed(random_game("monotron", 2, 2), "person", 1), []
    review = call("coach.review", on_progress=reported.append, handle=tab.handle)
    progress = [each["progress"] for each in [*filter(None, reported), review]]
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1
    assert len(review["ahead"]) == len(tab.game["moves"]) + 1


@pytest.mark.parametrize(
    ("seats", "here"),
    [(["person", 5], ("person", 5)), (["away", "person"], (3, "person")), (["away", "away"], ("person", 3))],
)
def test_trying_again_makes_a_game_of_its_own_with_bots_for_those_who_are_away(seats, here):
    old = random_game("monotron", 2, 2)
    tab = Tab("coach.retry", source=resumed(old, *seats).handle, number=4)
    save = read_save(tab.save)
    assert (save.game.moves, save.seats) == (old.moves[:4], here)
    assert tab.opened["key"] == identity(save.game.at(1)) != identity(old)


def test_trying_again_does_not_count_in_the_results_and_a_rematch_after_it_does():
    old = random_game("monotron", 2, 2)
    again = Tab("coach.retry", source=resumed(old, "person", 5).handle, number=old.number - 1, move=old.moves[-1])
    assert again.game["over"]
    assert again.reload().view["result"] is None
    assert Tab("local.rematch", source=again.handle, default_names=["Red", "Blue"]).act("resign").view["result"]
