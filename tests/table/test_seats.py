"""A person keeps their own seat, hand and name at a table."""

import pytest

import pygames
from pygames.table.invite import read_invite
from pygames.table.table import HOST
from tests.page import Tab, start
from tests.table.room import DEAL, Room, monotron

NAMES = ["Red", "Blue", "Green", "Yellow"]


def host(source, name="", game="monotron", key="ab", now=0):
    invite = {"game": game, "secret": "01" * 16, "host": key * 32}
    return Tab("table.create", now, source=source, name=name, default_names=NAMES, invite=invite, token="11")


def talk(table, guests):
    """Delivers messages until nobody has more to say. `guests` are by their keys."""
    key = table.opened["invite"]["host"]
    for _ in range(4):
        for name, guest in guests.items():
            for _, text in guest.reply["messages"] + guest.act("tick", after=3).reply["messages"]:
                send(table.act("receive", peer=name, text=text), key, guests)
        send(table.act("tick", after=3), key, guests)


def send(table, key, guests):
    for name, text in table.reply["messages"]:
        guests[name].act("receive", peer=key, text=text)


def join(table, guests, key, name="", previous=None, stored=None):
    invite = table.opened["invite"]
    guests[key] = guest = Tab("table.open", invite=invite, stored=stored, new_token="22", previous=previous)
    table.act("reach", peer=key, route="direct")
    guest.act("reach", peer=invite["host"], route="direct").act("join", text=name)
    talk(table, guests)
    return guest


def players(tab):
    return tab.game["view"]["players"]


def test_the_host_keeps_the_device_s_seat_while_the_friend_is_to_move():
    table = host(start("monotron", "person", "away").play("h12UU").handle, name="Somebody")
    assert (table.view["me"], players(table)) == (0, ["Ann", "Bob"])
    guest = join(table, {}, "b")
    assert (guest.view["me"], players(guest)) == (1, ["Ann", "Bob"])


def test_a_device_with_several_seats_is_asked_and_sees_no_hand_until_it_has_said():
    table = host(start("monad", "person", "person", deal=DEAL, identities="Y B").handle, game="monad")
    assert (table.view["host_seats"], table.view["me"], table.game["view"]["seat"]) == ([0, 1], None, None)
    table = Tab("table.open", invite=table.opened["invite"], stored=table.save, new_token="").act("choose", seat=1)
    assert (table.view["host_seats"], table.game["view"]["seat"], players(table)) == ([], 1, ["Ann", "Bob"])
    with pytest.raises(pygames.GameError):
        table.act("choose", seat=0)


def test_a_host_who_does_not_say_keeps_the_seat_to_move_and_guests_get_the_other_seats_first():
    table, guests = host(start("monotron", "person", "person", "away").play("h12UU").handle), {}
    assert (join(table, guests, "c").view["me"], table.view["host_seats"]) == (2, [0, 1])
    assert (join(table, guests, "a").view["me"], table.view["me"]) == (0, 1)


def test_a_new_game_for_a_friend_has_no_bot_and_its_invite_says_who_invites_to_what():
    settings = {"game": "monotron", "names": NAMES[:2], "options": {}, "time_control": "180+2", "seat": 1}
    table = host(settings, name="Zoë")
    assert (players(table), table.view["bot_to_move"]) == (["Red", "Zoë"], False)
    invite = read_invite(table.opened["fragment"])
    assert (invite["name"], invite["time_control"]) == ("Zoë", "180+2")


@pytest.mark.parametrize("successor", ["c", "w"])
def test_when_somebody_hosts_on_all_get_their_own_seats_back_and_a_watcher_none(successor):
    old, guests = host(start("monotron", "person", "away", "away", "away").handle), {}
    old.act("give", seat=3, bot=2)
    for key in "bcwv":
        join(old, guests, key)
    table, again = host(guests[successor].handle, key="cd"), {}
    seats = {successor: table.view["me"]}
    for key, tab in [*reversed(guests.items()), ("a", old)]:
        if key != successor:
            seats[key] = join(table, again, key, previous=tab.save).view["me"]
    assert seats == {"a": 0, "b": 1, "c": 2, "v": None, "w": None}
    assert (players(table), table.view["lobby"]["places"][3]["bot"]) == (["Ann", "Bob", "Cem", "Yellow"], 2)


def test_after_hosting_on_a_stranger_gets_the_old_host_s_seat_before_anybody_else_s():
    old, guests = host(start("monotron", "away", "away", "person").handle), {}
    join(old, guests, "a")
    assert join(host(join(old, guests, "b").handle, key="cd"), {}, "x").view["me"] == 2


def test_a_move_that_the_host_never_confirmed_shows_as_unsent_and_is_kept_on_hosting_on():
    guest = join(host(start("monotron", "person", "away").play("h12UU").handle), {}, "b").play("h4DR")
    assert (guest.view["unsent"], guest.game["unsent"]) == ("h4DR", True)
    table = host(guest.handle, key="cd")
    assert (table.game["moves"], table.view["me"]) == (["h12UU", "h4DR"], 1)
    assert Tab("local.copy", source=guest.handle).game["moves"] == ["h12UU", "h4DR"]


@pytest.mark.parametrize(("holder", "name"), [("Cem", "Cem"), ("nameless", "Blue"), (2, "Blue"), (None, "Blue")])
def test_a_seat_that_is_given_away_loses_the_old_name(holder, name):
    room = Room(monotron(), "Ann", "Cem")
    room.arrive("nameless")
    room.table.give(1, holder)
    room.settle()
    assert room.view("Ann")["game"]["view"]["players"] == ["Red", name]


def test_whoever_is_seated_after_the_end_has_not_won_and_has_their_own_name_in_the_rematch():
    room = Room(monotron(), "Ann", "Cem")
    room.ask(HOST, "resign")
    room.table.give(1, "Cem")
    room.restart(HOST)
    room.link("Cem", "direct")
    view = room.view("Cem")
    assert (view["me"], view["result_seat"], view["game"]["view"]["players"]) == (1, None, ["Red", "Ann"])
    room.ask(HOST, "rematch")
    room.ask("Cem", "rematch")
    assert (room.table.game.players, room.view("Cem")["result_seat"]) == (("Cem", "Blue"), 0)


def test_a_name_can_still_be_given_once_the_last_guest_has_joined():
    room = Room(monotron(), "Ann")
    room.ask(HOST, "name", "Hal")
    assert room.view("Ann")["game"]["view"]["players"] == ["Hal", "Ann"]


def test_a_rematch_is_asked_once_however_often_it_is_pressed_and_can_be_withdrawn():
    room = Room(monotron(), "Ann")
    room.ask(HOST, "resign")
    room.peers["Ann"].ask("rematch", "", room.now)
    assert (room.ask("Ann", "rematch"), room.table.rematch) == (None, [1])
    room.ask("Ann", "decline", "rematch")
    room.ask(HOST, "rematch")
    assert (room.table.rematch, room.table.game.over) == ([0], True)


def test_nobody_waits_for_a_guest_who_has_said_that_they_are_leaving():
    room = Room(monotron(), "Ann")
    room.ask("Ann", "resign")
    room.ask(HOST, "rematch")
    room.peers["Ann"].leave(room.now)
    room.settle()
    lobby = room.view(HOST)["lobby"]
    assert (lobby["rematch"], lobby["places"][1]["left"]) == ([], True)
    room.restart("Ann")
    room.link("Ann", "direct")
    assert "left" not in room.view(HOST)["lobby"]["places"][1]


def test_a_host_who_does_not_answer_a_move_counts_as_away_until_it_does():
    room = Room(monotron().play("h12UU"), "Ann")
    guest = room.peers["Ann"]
    guest.ask("move", "h4DR", room.now)
    guest.flush(room.now + 11)
    assert not guest.view()["connected"]
    room.now += 60
    room.settle()
    assert (guest.view()["connected"], guest.view()["unsent"], room.table.game.number) == (True, None, 2)


def test_a_reload_before_joining_a_table_that_continues_another_keeps_the_claim_to_one_s_seat():
    old, guests = host(start("monotron", "person", "away", "away").handle), {}
    successor, before = join(old, guests, "b"), join(old, guests, "c").save
    table = host(successor.handle, key="cd")
    looked = Tab("table.open", invite=table.opened["invite"], stored=None, new_token="22", previous=before)
    assert join(table, {}, "c", previous=before, stored=looked.save).view["me"] == 2


def test_a_bot_is_no_newcomer_when_a_finished_game_is_hosted_on():
    old = host(start("monotron", "person", "away").handle).act("give", seat=1, bot=2)
    watcher = join(old, guests := {}, "w")
    send(old.act("resign"), old.opened["invite"]["host"], guests)
    assert "newcomer" not in host(watcher.handle, key="cd").view["lobby"]["places"][1]


def test_a_device_that_has_not_said_which_hand_is_its_own_keeps_all_on_leaving_the_table():
    table = host(start("monad", "person", "person", deal=DEAL, identities="Y B").handle, game="monad")
    assert Tab("local.copy", source=table.handle).view["seats"] == ["person", "person"]


def test_only_the_visitor_can_join_since_that_gives_their_address_away():
    room = Room(monotron())
    room.arrive("Ann")
    room.table.give(1, "Ann")
    room.play("h12UU")
    room.restart("Ann")
    room.link("Ann", "relay")
    assert (room.view("Ann")["me"], room.view("Ann")["joined"]) == (1, False)
    assert room.ask("Ann", "join", "Ann") is None
    room.restart("Ann")
    assert room.view("Ann")["joined"]


def test_nobody_is_offered_a_take_back_that_would_wait_for_a_guest_who_has_left():
    room = Room(monotron(3), "Ann", "Bo")
    room.play("h12UU", "h4DR")
    room.peers["Bo"].leave(room.now)
    room.settle()
    assert [room.view(key)["can_take_back"] for key in (HOST, "Ann")] == [False, False]


def test_the_times_stay_when_a_game_goes_online_and_when_it_is_hosted_on():
    local = start("monotron", "person", "person", time_control="60+0").play("h12UU", "h4DR").play("RRRR", after=20)
    table = host(local.handle, now=25)
    assert table.view["clock"]["left"] == [40, 55]
    guest = join(table, {}, "b")
    reloaded = Tab("table.open", invite=table.opened["invite"], stored=guest.save, new_token="")
    assert (reloaded.view["clock"]["left"][0], reloaded.view["clock"]["running"]) == (40, None)
    assert host(reloaded.handle, key="cd").view["clock"]["left"] == reloaded.view["clock"]["left"]
