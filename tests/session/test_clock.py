"""Clocks, in a game on one device."""

import pytest

import pygames
from pygames.core.texts import say
from tests.monad.positions import DEAL
from tests.page import Device, Tab, start


def running(*seats, control="60+2"):
    """A game of Monotron in which everybody has made a first move, and the first seat's time has begun to run."""
    tab = start("monotron", *["person"] * len(seats), time_control=control)
    while len(tab.game["moves"]) < len(seats):
        tab.play(next(pygames.load(tab.share()["record"]).legal_moves()), after=100)
    for seat, who in enumerate(seats):
        tab.act("seat", seat=seat, who=who)
    return tab


def left(tab):
    clock = tab.view["clock"]
    return [t and t - (tab.now - clock["since"]) * (seat == clock["running"]) for seat, t in enumerate(clock["left"])]


def any_move(tab, after):
    return tab.play(next(pygames.load(tab.share()["record"]).legal_moves()), after=after)


def test_a_game_has_no_clock_by_default_and_is_written_as_format_1():
    tab = start("monotron", "person", "person")
    assert (tab.view["clock"], tab.reply["due"]) == (None, None)
    assert '[Format "1"]' in tab.share()["record"]


def test_first_moves_are_free_and_each_later_turn_costs_its_time_less_the_increment():
    tab = running("person", "person")
    assert left(tab) == [60, 60]
    assert left(any_move(any_move(tab, 10), 1)) == [52, 61]


def test_a_turn_of_several_moves_gets_one_increment_and_no_time_runs_while_the_device_is_passed_on():
    tab = start("monad", "person", "person", time_control="60+5", deal=DEAL, identities="Y B")
    tab.act("show_hand", seat=0).play("trade Y1 B1", "end").act("show_hand", seat=1)
    tab.play("trade R1 P1", after=1).play("end", after=3).act("show_hand", after=40, seat=0)
    assert left(tab) == [60, 62]


def test_how_often_the_page_ticks_makes_no_difference():
    often, once = running("person", "person"), running("person", "person")
    for _ in range(100):
        often.act("tick", after=0.25)
    assert left(often) == left(once.act("tick", after=25)) == [35, 60]


def test_time_survives_a_reload_and_stands_still_while_the_game_is_closed():
    tab = running("person", "person")
    assert tab.reply["due"] == tab.now + 1
    again = Tab("local.resume", now=9000, save=tab.act("tick", after=20).save)
    assert left(again.act("tick", after=5)) == [35, 60]


def test_running_out_loses_and_the_record_and_the_link_keep_that():
    tab = running("person", "person").act("tick", after=59.9)
    assert not tab.game["over"]
    assert tab.reply["due"] == pytest.approx(tab.now + 0.1)
    tab.act("tick", after=0.2)
    assert say(tab.game["status"], ["Ann", "Bob"]) == "Bob wins. Ann ran out of time."
    assert (left(tab), tab.view["can_undo"], tab.reply["due"]) == ([0, 60], False, None)
    record = tab.share()["record"]
    assert '[TimeControl "60+2"]' in record
    assert record.endswith("\ntimeout 0\n")
    assert pygames.load(tab.share()["link"]).record() == record


def test_a_move_that_comes_too_late_is_not_made():
    assert any_move(running("person", "person"), 61).game["moves"][2:] == ["timeout 0"]


def test_with_three_sides_a_bot_takes_the_seat_and_a_person_who_takes_it_back_has_some_time():
    tab = running("person", "person", "person").act("tick", after=60)
    assert (tab.view["seats"], tab.game["over"], left(tab)) == ([3, "person", "person"], False, [None, 60, 60])
    assert "a bot has taken the seat" in say(tab.reply["news"])
    assert left(tab.act("seat", seat=0, who="person")) == [30, 60, 60]


def test_a_bot_is_not_timed():
    tab = running(1, "person").act("tick", after=1000).let_the_bot_move()
    assert (left(tab), tab.view["clock"]["running"]) == ([None, 60], 1)


def test_no_clock_runs_in_a_game_by_link():
    tab = Device().open(running("person", "person").share()["link"]).act("tick", after=1000)
    assert (tab.view["clock"], tab.game["over"]) == (None, False)


def test_a_rematch_keeps_the_time_control_and_fills_the_clocks():
    tab = running("person", "person").act("tick", after=60)
    assert left(Tab("local.rematch", source=tab.handle, default_names=["Red", "Blue"])) == [60, 60]


def test_undo_takes_back_the_increment_but_not_the_time_spent_and_redo_gives_it_again():
    tab = start("monotron", "person", "person", time_control="60+10").play("h12UU", "h4DR")
    for _ in range(2):
        tab.play("RRRR", after=1).act("undo")
    assert tab.view["clock"]["left"] == [58, 60]
    assert tab.act("redo").view["clock"]["left"] == [68, 60]
    assert tab.act("undo").act("undo").act("undo").view["clock"]["left"] == [58, 60]


def test_an_undo_does_not_lose_on_time():
    tab = start("monotron", "person", 1, time_control="5+10").play("h12UU").let_the_bot_move()
    tab.play("RRRR", after=1).let_the_bot_move().act("undo", after=9)
    assert (tab.view["clock"]["left"][0], tab.game["over"]) == (3, False)
