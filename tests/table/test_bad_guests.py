"""Whatever a guest sends that it should not changes nothing, and the table plays on."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pygames.core.texts import say
from pygames.table.protocol import MAX_GUEST_MESSAGE
from pygames.table.table import HOST
from tests.table.mangling import mangled
from tests.table.room import Room, monotron


def anns_turn():
    room = Room(monotron(), "Ann", "spectator")
    room.play("h12UU")
    return room


def state(room):
    table = room.table
    return table.game.record(), list(table.holders), table.version, table.take_back, table.rematch


BAD = {
    "empty": lambda room: ("Ann", ""),
    "no JSON": lambda room: ("Ann", "h4DD"),
    "no object": lambda room: ("Ann", "[1]"),
    "cut short": lambda room: ("Ann", room.message("Ann", "move", "h4DD")[:-3]),
    "nested deeply": lambda room: ("Ann", "[" * 7000 + "]" * 7000),
    "oversized": lambda room: ("Ann", room.message("Ann", "move", "h4DD") + " " * MAX_GUEST_MESSAGE),
    "a huge number": lambda room: ("Ann", room.message("Ann", "move", "h4DD", id=10**400)),
    "not a number": lambda room: ("Ann", room.message("Ann", "move", "h4DD", id=float("nan"))),
    "an unknown verb": lambda room: ("Ann", room.message("Ann", "give", "1")),
    "stale": lambda room: ("Ann", room.message("Ann", "move", "h4DD", position=room.table.position - 1)),
    "early": lambda room: ("Ann", room.message("Ann", "move", "h4DD", position=room.table.position + 1)),
    "repeated": lambda room: ("Ann", room.message("Ann", "move", "h4DD", id=1)),
    "illegal": lambda room: ("Ann", room.message("Ann", "move", "h12DD")),
    "no move": lambda room: ("Ann", room.message("Ann", "move", "\ud800\0")),
    "a resignation for the host": lambda room: ("Ann", room.message("Ann", "move", "resign 0")),
    "a spectator's move": lambda room: ("spectator", room.message("spectator", "move", "h4DD")),
    "a spectator's resignation": lambda room: ("spectator", room.message("spectator", "resign")),
    "a stranger's move": lambda room: ("stranger", room.message("Ann", "move", "h4DD")),
    "in the host's name": lambda room: (HOST, room.message(HOST, "resign")),
    "an agreement to nothing": lambda room: ("Ann", room.message("Ann", "agree", "0")),
    "an early rematch": lambda room: ("Ann", room.message("Ann", "rematch")),
    "a new name in mid-game": lambda room: ("Ann", room.message("Ann", "name", "Red")),
    "a long name": lambda room: ("spectator", room.message("spectator", "name", "x" * 41)),
    "a name with a control character": lambda room: ("spectator", room.message("spectator", "name", "a\x1bb")),
    "free text as a reaction": lambda room: ("Ann", room.message("Ann", "react", "buy now")),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_changes_nothing(kind):
    room = anns_turn()
    before = state(room)
    room.host.reach(HOST, "direct", room.now)
    room.host.receive(*BAD[kind](room), room.now)
    room.settle()
    assert state(room) == before
    room.play("h4DD")


def test_the_same_message_unspoilt_is_a_move():
    room = anns_turn()
    room.host.receive("Ann", room.message("Ann", "move", "h4DD"), room.now)
    assert room.table.game.number == 2


def test_a_move_out_of_turn_is_refused_with_the_reason():
    room = Room(monotron(), "Ann")
    room.host.receive("Ann", room.message("Ann", "move", "h12UU"), room.now)
    assert say(room.next_update("Ann")["refusal"]) == "It is not your turn."
    assert room.table.game.number == 0


def test_a_move_is_stale_even_when_a_take_back_has_brought_its_number_of_moves_back():
    room = anns_turn()
    late = room.message("Ann", "move", "h4DD", id=99)
    room.ask(HOST, "take_back")
    room.ask("Ann", "agree", "0")
    room.play("h12UU")
    room.host.receive("Ann", late, room.now)
    assert room.table.game.number == 1


def test_a_flood_is_dropped_and_costs_the_others_nothing():
    room = anns_turn()
    version = room.table.version
    for number in range(1000):
        verb, text = [("react", "nice"), ("join", str(number))][number % 2]
        room.host.receive("spectator", room.message("spectator", verb, text), room.now)
    assert room.table.version - version <= 5
    assert room.table.people["spectator"].done <= 61
    room.play("h4DD")


@settings(max_examples=60)
@given(st.data())
def test_no_mangled_wish_of_a_spectator_touches_the_game(data):
    room = anns_turn()
    message = json.loads(room.message("spectator", data.draw(st.sampled_from(["move", "join", "resign"])), "h4DD"))
    room.host.receive("spectator", json.dumps(data.draw(mangled(message))), room.now)
    room.settle()
    assert room.table.holders == [HOST, "Ann"]
    room.play("h4DD")
    assert room.table.game.moves == ("h12UU", "h4DD")


@pytest.mark.parametrize(("protocol", "words"), [(2, "Reload to update"), (0, "told to update")])
def test_a_guest_of_another_release_is_told_which_one_the_host_has(protocol, words):
    room = anns_turn()
    room.host.receive("spectator", json.dumps({"protocol": protocol, "anything": "else"}), room.now)
    assert room.host.flush(room.now) == [("spectator", '{"protocol":1}')]
    assert words in say(room.view(HOST)["trouble"])
    room.play("h4DD")
