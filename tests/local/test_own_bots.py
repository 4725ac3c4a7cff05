"""A seat that a bot from the workshop has."""

import json

import pytest

import pygames
from pygames import GameError
from pygames.local.opening import place
from pygames.local.results import is_rated, result_of
from pygames.local.save import Save, read_save, seated, write_save
from pygames.local.session import LocalSession
from pygames.search.bot import STAND_IN

GAME = pygames.new_game("monky5")


def test_it_is_stored_beside_a_level_that_an_earlier_release_can_play():
    text = write_save(seated(GAME, ["person", "bot/ada"]))
    assert json.loads(text)["seats"] == ["person", STAND_IN]
    assert read_save(text).occupants == ["person", "bot/ada"]


@pytest.mark.parametrize("own_bots", [["bot/ada", None], [None, "game:1"], [None, None, "bot/ada"]])
def test_it_has_to_be_a_bot_s_key_in_a_bot_s_seat(own_bots):
    with pytest.raises(GameError):
        read_save(json.dumps(json.loads(write_save(Save(GAME, ("person", 1)))) | {"own_bots": own_bots}))


def test_it_moves_up_in_a_rematch_stays_when_a_link_goes_on_and_leaves_with_its_seat():
    save = seated(GAME, ["away", "bot/ada"])
    assert save.rematch(GAME.players).occupants == ["bot/ada", "away"]
    arriving = Save(GAME.play("1,0"), ("away", "person"))
    assert place(arriving, {"key": write_save(save)}).save.occupants == ["away", "bot/ada"]
    assert save.with_seat(1, STAND_IN).occupants == ["away", STAND_IN]


def test_it_may_resign_and_its_game_counts_for_no_level():
    session = LocalSession(seated(GAME, ["bot/ada", "person"]))
    view = session.act({"kind": "bot_move", "text": "resign 0", "position": 0}, 0)["view"]
    assert (view["game"]["winners"], result_of(session.save)) == ([1], None)


def test_a_game_in_which_it_had_the_seat_for_a_while_is_not_rated():
    session = LocalSession(Save(GAME.play("1,0"), ("person", STAND_IN)))
    assert is_rated(session.save)
    for who in ("bot/ada", STAND_IN):
        session.act({"kind": "seat", "seat": 1, "who": who}, 0)
        assert not is_rated(session.save)
