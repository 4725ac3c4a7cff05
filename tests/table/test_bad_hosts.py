"""A guest notices a host who breaks the rules, and keeps the last game that it could vouch for."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygames
from pygames.core.texts import say
from pygames.table.protocol import digest_of, head_of
from pygames.table.table import HOST
from tests.table.mangling import mangled
from tests.table.room import DEAL, Room, monad, monotron


def trouble(room, key="Ann"):
    found = room.view(key)["trouble"]
    return found and say(found)


def claim(room, lines, head=None):
    """The host tells Ann that this is the game."""
    room.table.version += 1
    head = head or head_of(room.table.game)
    forged = {"head": head, "base": 0, "lines": lines, "digest": digest_of(head, lines)}
    room.peers["Ann"].receive(HOST, json.dumps(room.next_update("Ann") | forged), room.now)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["0 h12UU", "1 h4DD", "0 UUUUUUUUU"], "illegal move, UUUUUUUUU"),
        (["0 h12UU", "1 h4DD", "0 LLLL", "1 RRRR"], "in your name: RRRR"),
        (["0 h12UU", "1 h4DD", "1 resign 1"], "in your name: resign 1"),
        (["0 h12UU", "1 h4DD", "0 resign 1"], "does not add up"),
        (["0 h12UU", "1 h4DD", "7 LLLL"], "does not add up"),
        (["0 h12UU"], "without your consent"),
        (["0 h12UL", "1 h4DD"], "without your consent"),
    ],
)
def test_a_false_history_is_noticed_at_once(lines, words):
    room = Room(monotron(), "Ann")
    room.play("h12UU", "h4DD")
    claim(room, lines)
    assert words in trouble(room)
    assert room.peers["Ann"].replica.game.moves == ("h12UU", "h4DD")
    room.play("LLLL")
    assert trouble(room) is None


def test_the_host_cannot_swap_a_guests_move_for_another():
    room = Room(monotron(), "Ann")
    room.play("h12UU")
    room.peers["Ann"].ask("move", "h4DD", room.now)
    claim(room, ["0 h12UU", "1 h4DL"])
    assert "in your name: h4DL" in trouble(room)


def test_the_host_cannot_change_the_set_up_or_the_game():
    room = Room(monotron(), "Ann")
    claim(room, [], head_of(pygames.new_game("monotron", ["Red", "Ann"], seed=5)))
    assert "without your consent" in trouble(room)
    claim(room, [], head_of(pygames.new_game("monky5")))
    assert "does not add up" in trouble(room)


def test_only_the_host_is_listened_to():
    room = Room(monotron(), "Ann", "spectator")
    room.host.ask("move", "h12UU", room.now)
    update = json.dumps(room.next_update("Ann"))
    room.peers["Ann"].receive("spectator", update, room.now)
    assert room.view("Ann")["game"]["moves"] == []
    room.peers["Ann"].receive(HOST, update, room.now)
    assert room.view("Ann")["game"]["moves"] == ["h12UU"]


def test_a_record_with_another_deal_than_was_shown_is_noticed_at_the_end_even_after_a_reload():
    room = Room(monad(), "Ann")
    room.restart("Ann")
    other = pygames.new_game("monad", 2, deal=DEAL.replace("O1 O1 / R1", "O1 R1 / O1"), identities="Y B")
    claim(room, ["0 resign 0"], head_of(other))
    assert "does not agree with what you were shown" in trouble(room)
    assert not room.view("Ann")["checked"]


@pytest.mark.parametrize(("recorded", "honest"), [("trade R1 P1", True), ("trade Y1 B1", False)])
def test_a_move_that_came_back_in_other_words_is_judged_at_the_end(recorded, honest):
    room = Room(monad(), "Ann")
    room.play("trade Y1 B1", "end")
    room.peers["Ann"].ask("move", "TRADE r1  p1", room.now)
    room.host.receive("Ann", room.message("Ann", "move", recorded), room.now)
    room.settle()
    room.restart("Ann")
    room.link("Ann", "direct")
    assert trouble(room) is None
    room.ask(HOST, "resign")
    assert room.view("Ann")["checked"] == honest
    assert honest or "in your name" in trouble(room)


def test_a_game_that_the_host_drops_for_another_is_mentioned():
    room = Room(monad(), "Ann")
    room.table.round = room.table.position = 50
    room.table.version += 1
    room.settle()
    assert "never saw the end" in say(room.peers["Ann"].news())


@pytest.mark.parametrize(("protocol", "words"), [(2, "Reload to update it"), (0, "Ask them to reload")])
def test_a_host_of_another_release_means_that_one_of_the_two_has_to_update(protocol, words):
    room = Room(monotron(), "Ann")
    room.peers["Ann"].receive(HOST, json.dumps({"protocol": protocol}), room.now)
    assert words in trouble(room)


@pytest.mark.parametrize(("game", "moves"), [(monotron, ["h12UU"]), (monad, ["trade Y1 B1", "end"])])
@given(data=st.data())
def test_no_mangled_update_stops_a_guest_or_spoils_what_it_stores(game, moves, data):
    room = Room(game(), "Ann", "spectator")
    for move in moves:
        room.host.ask("move", move, room.now)
    room.host.ask("react", "nice", room.now)
    room.host.ask("take_back", "", room.now)
    room.peers["Ann"].receive(HOST, json.dumps(data.draw(mangled(room.next_update("Ann")))), room.now)
    view = json.loads(json.dumps(room.view("Ann"), allow_nan=False))
    assert view["game"]["moves"] in ([], list(room.table.game.moves))
    room.restart("Ann")
    assert room.view("Ann")["game"]["moves"] == view["game"]["moves"]
