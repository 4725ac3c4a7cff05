"""What every session does alike: handles, replies, the history and bots."""

import json

import pytest

from pygames import GameError
from pygames.core.texts import say
from pygames.local.save import Save, read_save, write_save
from tests.page import Tab, call, start
from tests.random_play import random_game


def test_a_reply_holds_only_the_new_moves_however_long_the_game_is():
    game = random_game("monad", 2, 1)
    sizes = []
    for number in (10, game.number - 2):
        at = game.at(number)
        seats = tuple("person" if seat == at.to_move else "away" for seat in range(2))
        tab = Tab("local.resume", save=write_save(Save(at, seats)))
        reply = call("session.act", handle=tab.handle, action={"kind": "move", "text": game.moves[number]}, now=0)
        assert (reply["kept"], reply["view"]["game"]["moves"]) == (number, [game.moves[number]])
        sizes.append(len(json.dumps(reply["view"])))
    assert game.number > 200
    assert sizes[1] < 2 * sizes[0]


def test_the_page_s_list_of_moves_follows_undo_and_another_move():
    tab = start("monotron", "person", "person").play("h12UU", "h4DR", "RRRR").act("undo").act("undo").play("h4DL")
    assert (tab.game["moves"], tab.game["movers"]) == (["h12UU", "h4DL"], [0, 1])


def test_a_refused_action_changes_nothing():
    tab = start("monotron", "person", "person").play("h12UU")
    with pytest.raises(GameError):
        tab.play("h4DU")
    assert (tab.act("tick").reply["view"], tab.reply["stored"]) == (None, None)


def test_a_closed_session_says_so():
    tab = start("monotron", "person", 1)
    call("session.close", handle=tab.handle)
    with pytest.raises(GameError, match="no longer open"):
        tab.play("h12UU")


def test_a_bot_s_move_is_saved_and_leaves_the_player_in_the_history():
    tab = start("monotron", "person", 1).play("h12UU").act("look", at=0).let_the_bot_move()
    assert (read_save(tab.save).game.number, tab.game["view"]["number"]) == (2, 0)
    assert tab.act("look", at=None).game["entry"]["left"] == 4


def test_a_bot_s_move_for_a_position_that_was_undone_is_not_made():
    tab = start("monotron", "person", 1).play("h12UU")
    position, move = tab.view["position"], call("session.think", handle=tab.handle)
    with pytest.raises(GameError, match="moved on"):
        tab.act("undo").play("h12UL").act("bot_move", text=move, position=position)


@pytest.mark.parametrize(
    ("seats", "words"),
    [(("person", 1), "Your turn, Ann"), (("person", "person"), "Ann to move"), (("away", "person"), "Ann to move")],
)
def test_the_status_says_your_turn_to_the_one_player_at_a_device(seats, words):
    assert say(start("monotron", *seats).game["status"], ["Ann", "Bob"]) == words
