"""Seats, taking back, resigning and rematches, among honest peers."""

import pytest

import pygames
from pygames import GameError
from pygames.catalogue import GAMES, rules_of
from pygames.table.protocol import MAX_PEOPLE
from pygames.table.table import HOST
from tests.page import Tab
from tests.random_play import random_game
from tests.table.room import SEED, Room, monad, monotron


def can_move(room, key):
    return room.view(key)["game"]["entry"] is not None


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_played_at_a_table_with_a_spectator(name):
    players = rules_of(name).fewest
    whole = random_game(name, players, 1)
    guests = [f"guest {n}" for n in range(players)]
    room = Room(whole.at(max(0, whole.number - 12)), *guests)
    room.play(*whole.moves[room.table.game.number :])
    for key in guests:
        assert room.peers[key].replica.game.moves == whole.moves
        assert room.view(key)["game"]["over"]
        assert room.view(key)["trouble"] is None
    assert room.view(guests[-1])["me"] is None


def test_play_goes_on_only_when_all_seats_are_taken():
    room = Room(monotron(3), "Ann")
    assert not can_move(room, HOST)
    with pytest.raises(GameError, match="all seats are taken"):
        room.ask(HOST, "move", "h12UU")
    room.table.give(2, 4)
    assert can_move(room, HOST)


def test_a_name_goes_into_the_game_and_without_one_the_seat_keeps_its_own():
    room = Room(monotron(3))
    for key, name in [("a", "\ufeff <b>Ann</b>\xa0 {seat} "), ("b", "")]:
        room.arrive(key)
        room.ask(key, "join", name)
    assert room.peers["b"].replica.game.players == ("Red", "<b>Ann</b> {seat}", monotron(3).players[2])


def test_whoever_only_opens_the_link_takes_no_seat():
    room = Room(monotron())
    room.arrive("curious")
    assert room.table.holders == [HOST, None]
    assert len(room.view(HOST)["lobby"]["watchers"]) == 1


def test_a_guest_who_joins_before_the_host_is_there_is_seated_when_it_comes():
    room = Room(monotron())
    room.arrive("Ann")
    room.link("Ann", "away")
    room.ask("Ann", "join", "Ann")
    room.restart("Ann")
    assert (room.view("Ann")["joined"], room.view("Ann")["connected"]) == (True, False)
    room.link("Ann", "relay")
    assert room.view("Ann")["me"] == 1


def test_everybody_sees_how_each_player_is_connected():
    room = Room(monotron(3), "Ann", "Bo")
    room.link("Ann", "away")
    room.link("Bo", "relay")
    assert [place["route"] for place in room.view("Bo")["lobby"]["places"]] == ["direct", "away", "relay"]


def test_a_guest_without_the_host_cannot_move():
    room = Room(monotron(), "Ann")
    room.play("h12UU")
    assert can_move(room, "Ann")
    room.link("Ann", "away")
    assert not can_move(room, "Ann")


def test_a_seat_can_go_to_its_owners_new_browser_and_the_old_one_then_watches():
    room = Room(monad(), "Ann", "new browser")
    room.host.give_to_watcher(1, room.view(HOST)["lobby"]["watchers"][0]["id"])
    room.settle()
    assert room.view("new browser")["game"]["view"]["board"]["seats"][1]["hand"]
    assert not any(seat["hand"] for seat in room.view("Ann")["game"]["view"]["board"]["seats"])
    assert room.table.game.players[1] == "new browser"
    assert room.peers["Ann"].news()["key"] == "table.seat_changed"


def test_nobody_changes_seats_in_a_game_with_secrets():
    with pytest.raises(GameError, match="secrets of another seat"):
        Room(monad()).table.give(1, HOST)
    room = Room(monotron())
    room.table.give(1, HOST)
    assert room.table.holders == [None, HOST]


def test_a_move_is_taken_back_when_all_players_agree():
    room = Room(monotron(3), "Ann", "Bo", "spectator")
    room.play("h12UU", "h4DD")
    room.ask(HOST, "take_back")
    room.ask("Ann", "agree", "0")
    assert room.table.game.number == 2
    room.ask("Bo", "agree", "0")
    assert [room.view(key)["game"]["moves"] for key in room.peers] == [[]] * 4


@pytest.mark.parametrize(("verb", "text"), [("decline", "0"), ("move", "h4DD")])
def test_declining_or_moving_on_keeps_the_move(verb, text):
    room = Room(monotron(), "Ann")
    room.play("h12UU")
    room.ask(HOST, "take_back")
    room.ask("Ann", verb, text)
    assert room.table.take_back is None
    assert room.table.game.moves[0] == "h12UU"


def test_a_bot_agrees_to_take_a_move_back_and_its_late_move_is_dropped():
    room = Room(monotron())
    room.table.give(1, 1)
    room.play("h12UU")
    thinking_about = room.table.position
    room.ask(HOST, "take_back")
    room.play("h12UL")
    room.table.bot_moves(thinking_about, "h4DD")
    assert room.table.game.moves == ("h12UL",)


def test_a_draw_from_the_deck_cannot_be_taken_back():
    room = Room(monad(), "Ann")
    room.play("trade Y1 B1")
    assert room.view(HOST)["can_take_back"]
    room.play("end", "trade R1 P1", "end", "flip", "draw")
    assert room.table.game.last.seat == 1
    room.play("draw", "draw", "draw")
    assert room.ask("Ann", "take_back") == "There is no move that you could take back now."


def test_a_guest_can_resign_out_of_turn():
    room = Room(monotron(), "Ann")
    room.ask("Ann", "resign")
    assert room.peers["Ann"].replica.game.winners == (0,)


def test_with_more_than_two_sides_a_bot_takes_over_from_whoever_leaves():
    room = Room(monotron(3), "Ann", "Bo")
    assert room.ask("Ann", "resign") is None
    assert room.table.holders == [HOST, 3, "Bo"]
    assert not room.table.game.over


def test_a_rematch_needs_everybody_and_rotates_the_seats_with_a_new_deal():
    room = Room(pygames.new_game("monad", 4, seed=SEED, teams=True, goal=2), "Ann", "Bo")
    room.table.give(3, 2)
    room.ask(HOST, "resign")
    for key in ("Ann", HOST, "Bo"):
        assert room.table.game.over
        room.ask(key, "rematch")
    game = room.table.game
    assert room.table.holders == ["Ann", "Bo", 2, HOST]
    assert (game.players[:2], game.number, game.setup.options) == (("Ann", "Bo"), 0, {"teams": True, "goal": 2})
    assert game.setup.seed not in (None, SEED)
    assert can_move(room, "Ann")
    assert str(game.setup.seed) not in str(room.wire)


def test_a_guest_of_a_game_with_secrets_gets_the_seed_only_at_the_end_and_then_checks_the_record():
    whole = random_game("monad", 2, SEED, goal=1)
    room = Room(whole.at(0), "Ann", "spectator")
    room.play(*whole.moves[:-1])
    assert str(SEED) not in str(room.wire) + room.stored("Ann")
    assert room.view("Ann")["hidden"]
    room.play(whole.moves[-1])
    assert room.view("Ann")["checked"]
    assert room.peers["Ann"].replica.game.setup.seed == SEED


def test_a_reaction_reaches_everybody_and_fades():
    room = Room(monotron(), "Ann", "spectator")
    room.ask("Ann", "react", "nice")
    (shout,) = room.view("spectator")["lobby"]["shouts"]
    assert (shout["name"], shout["reaction"]) == ("Ann", "nice")
    room.settle()
    room.play("h12UU")
    assert room.view("spectator")["lobby"]["shouts"] == []


def test_a_move_costs_an_update_and_a_confirmation_for_each_guest_however_long_the_game():
    whole = random_game("monad", 2, SEED, goal=1)
    room = Room(whole.at(0), "Ann")
    room.play(*whole.moves[:-2])
    room.wire.clear()
    room.play(whole.moves[-2])
    (update,) = [text for sender, _, text in room.wire if sender == HOST]
    assert len(update) < 2500  # one event on a relay
    assert len(room.wire) <= 3


def test_a_full_room_makes_way_for_newcomers_but_never_forgets_a_seat():
    room = Room(monotron(), "Ann")
    room.link("Ann", "away")
    for number in range(2 * MAX_PEOPLE):
        room.host.reach(f"passer-by {number}", "direct", room.now)
        room.host.reach(f"passer-by {number}", "away", room.now)
    room.arrive("late")
    room.link("Ann", "direct")
    assert len(room.table.people) == MAX_PEOPLE
    assert room.view("late")["connected"]
    assert room.view("Ann")["me"] == 1


def test_whoever_finds_no_room_is_told_so_and_comes_in_when_somebody_leaves():
    room = Room(monotron())
    for number in range(MAX_PEOPLE):
        room.arrive(f"guest {number}")
    last = f"guest {MAX_PEOPLE - 1}"
    assert room.view(last)["trouble"]["key"] == "table.no_room"
    room.link("guest 0", "away")
    room.now += 30
    room.settle()
    assert (room.view(last)["connected"], room.view(last)["trouble"]) == (True, None)


def test_leaving_a_seat_is_no_way_to_a_second_hand():
    room = Room(pygames.new_game("monad", 4, seed=SEED), "Ann")
    room.ask("Ann", "resign")
    room.restart(HOST)
    room.link("Ann", "direct")
    assert "secrets of another seat" in room.ask("Ann", "join")
    room.table.give(0, 1)
    with pytest.raises(GameError, match="secrets of another seat"):
        room.table.give(2, HOST)
    room.table.give(1, None)
    room.ask("Ann", "join")
    assert room.table.holders == [1, "Ann", None, None]


def test_a_bot_waits_while_a_take_back_is_decided():
    room = Room(monotron(3), "Ann")
    room.table.give(2, 1)
    room.play("h12UU", "h4DD")
    room.ask("Ann", "take_back")
    room.table.bot_moves(room.table.position, "d8RR")
    assert room.table.game.number == 2
    room.ask(HOST, "decline", "1")
    assert room.view(HOST)["bot_to_move"]


def test_a_game_that_leaves_a_table_keeps_its_bots_and_shows_a_host_without_a_seat_no_hand():
    room = Room(monad())
    room.table.give(0, None)
    room.table.give(1, 2)
    table = Tab("table.open", invite=room.invite, stored=room.stored(HOST), new_token="")
    view = Tab("local.copy", source=table.handle).view
    assert view["seats"] == ["away", 2]
    assert not any(seat["hand"] for seat in view["game"]["view"]["board"]["seats"])
