"""The host keeps the time."""

import json
from dataclasses import replace

import pytest

from pygames.core.setup import TimeControl
from pygames.core.texts import say
from pygames.table.persistence import Membership, read_membership, write_membership
from pygames.table.table import HOST
from tests.table.room import Room, monad, monotron


class TimedRoom(Room):
    """Everybody has made a first move, the guest Ann is to move, and time passes only when a test says so."""

    def __init__(self, *guests, route="direct"):
        game = monotron(1 + len(guests))
        super().__init__(replace(game, setup=replace(game.setup, time_control=TimeControl(60, 2))), *guests)
        self.link("Ann", route)
        while self.table.game.number < len(self.peers) + 1:
            self.play(next(self.table.game.legal_moves()))

    def settle(self):
        started = self.now
        if self.table.game.number:
            self.deliver()
        else:
            super().settle()
        assert self.now == started or not self.table.game.number

    def deliver(self, delay=0.0):
        while messages := [(key, *each) for key, peer in self.peers.items() for each in peer.flush(self.now)]:
            self.now += delay
            for sender, recipient, text in messages:
                self.peers[recipient].receive(sender, text, self.now)
            delay = 0.0

    def wait(self, seconds):
        self.now += seconds
        self.deliver()

    def move(self, key="Ann", delay=0.0):
        self.peers[key].ask("move", next(self.table.game.legal_moves()), self.now)
        self.deliver(delay)

    def left(self, seat=1):
        return self.table.clock.left_at(self.now)[seat]


def test_a_guest_sees_the_host_s_times():
    room = TimedRoom("Ann")
    room.wait(10)
    room.move()
    assert room.left() == 52
    assert room.view("Ann")["clock"] == {"left": [62, 52], "running": 0, "since": room.now, "warning": 10}


@pytest.mark.parametrize(("route", "delay", "charged"), [("direct", 0.4, 0), ("direct", 3, 2), ("relay", 2, 0)])
def test_the_network_s_delay_is_credited_up_to_a_limit(route, delay, charged):
    room = TimedRoom("Ann", route=route)
    room.wait(10)
    room.move(delay=delay)
    assert room.left() == pytest.approx(52 - charged)


def test_a_guest_gains_no_more_than_that_limit_by_lying_and_nothing_by_a_move_that_is_refused():
    room = TimedRoom("Ann")
    room.wait(10)
    for _ in range(5):
        room.host.receive("Ann", room.message("Ann", "move", "nonsense", thought=0), room.now)
    assert room.left() == 50
    room.host.receive("Ann", room.message("Ann", "move", next(room.table.game.legal_moves()), thought=-1e9), room.now)
    assert room.left() == 53


def test_a_time_for_thought_that_no_float_can_hold_changes_nothing():
    room = TimedRoom("Ann")
    before, move = room.view(HOST), next(room.table.game.legal_moves())
    room.host.receive("Ann", room.message("Ann", "move", move, thought=10**400), room.now)
    assert room.view(HOST) == before


def test_a_move_made_in_time_counts_though_it_arrives_after_the_deadline():
    room = TimedRoom("Ann")
    room.wait(59.8)
    room.move(delay=0.7)
    assert (room.table.game.over, room.left()) == (False, pytest.approx(2.2))


def test_running_out_loses_and_the_guest_takes_the_host_s_word():
    room = TimedRoom("Ann")
    room.wait(60.9)
    assert room.host.due(room.now) <= room.now + 0.11
    room.wait(0.2)
    view = room.view("Ann")
    assert (view["game"]["moves"][-1], view["game"]["winners"], view["trouble"]) == ("timeout 1", [0], None)


def test_a_move_that_was_made_too_late_loses():
    room = TimedRoom("Ann")
    room.wait(60.5)
    room.move()
    assert room.table.game.moves[-1] == "timeout 1"


def test_with_three_sides_a_bot_takes_the_seat_and_the_guest_is_told_why():
    room = TimedRoom("Ann", "Bo")
    room.wait(62)
    assert (room.table.holders[1], room.table.game.over) == (3, False)
    assert say(room.peers["Ann"].news()).startswith("Your time ran out")


def test_a_guest_s_time_runs_while_the_guest_is_away():
    room = TimedRoom("Ann")
    room.link("Ann", "away")
    room.wait(20)
    assert room.left() == 40


@pytest.mark.parametrize("how", ["reload", "sleep"])
def test_clocks_stop_while_the_host_is_away(how):
    room = TimedRoom("Ann")
    room.wait(10)
    room.link("Ann", "away")
    assert room.view("Ann")["clock"]["running"] is None
    if how == "reload":
        stored = write_membership(Membership(room.invite, "11", room.host), room.now)
        room.host = room.peers[HOST] = read_membership(stored, lambda: 0).peer
    else:
        room.host.interrupt(room.now)
    room.wait(0)
    room.wait(500)
    room.link("Ann", "direct")
    room.wait(5)
    assert room.left() == 45


def test_no_time_runs_while_a_seat_is_free():
    room = TimedRoom("Ann")
    room.table.give(0, None)
    room.wait(0)
    room.wait(100)
    assert room.left() == 60


@pytest.mark.parametrize("game", [monotron(), monad()], ids=["open", "with secrets"])
def test_a_host_cannot_declare_a_loss_on_time_where_there_is_no_clock(game):
    room = Room(game, "Ann")
    room.table.forfeit("timeout", 1)
    room.settle()
    assert "does not add up" in say(room.view("Ann")["trouble"])


@pytest.mark.parametrize("left", [[1], [1, -1], [1, 1e300], [1, "1"]])
def test_times_that_make_no_sense_change_nothing(left):
    room = TimedRoom("Ann")
    room.table.version += 1
    before, update = room.view("Ann"), room.next_update("Ann")
    update["clock"]["left"] = left
    room.peers["Ann"].receive(HOST, json.dumps(update), room.now)
    assert room.view("Ann") == before


def test_a_move_that_waited_for_the_host_gets_its_increment():
    room = TimedRoom("Ann")
    room.host.interrupt(room.now)
    room.host.flush(room.now)
    room.move()
    assert room.left() == 62


def test_a_guest_that_has_slept_learns_how_much_time_has_gone():
    room = TimedRoom("Ann", route="relay")
    guest, woken = room.peers["Ann"], room.now  # its own time has stood still
    guest.interrupt(woken)
    room.host.receive("Ann", guest.flush(woken)[0][1], woken + 40)
    guest.receive(HOST, room.host.flush(woken + 40)[0][1], woken)
    assert room.view("Ann")["clock"]["left"][1] == 20


def test_a_host_who_says_nothing_when_a_time_has_run_out_counts_as_away():
    room = TimedRoom("Ann", route="relay")
    guest, now = room.peers["Ann"], room.now
    while guest.view()["connected"]:
        guest.flush(now := guest.due(now))
    assert (now - room.now < 80, guest.view()["clock"]["running"]) == (True, None)
