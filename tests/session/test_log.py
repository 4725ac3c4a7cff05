"""The moves of every game in words."""

import json

import pytest

import pygames
from pygames.catalogue import GAMES
from pygames.core.game_view import game_view
from pygames.core.texts import say
from pygames.monad.cards import points_of
from tests.monad.positions import DEAL, example, played
from tests.page import start
from tests.random_play import random_game
from tests.table.room import Room


def log_of(game):
    return game_view(game, None, can_move=False)["log"]


def words(game):
    return [move["text"] and say(move["text"]) for move in log_of(game)]


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("name", GAMES)
def test_no_move_is_left_to_its_notation(name, players):
    game = random_game(name, players, 1)
    keys = [move["text"]["key"] for move in log_of(game) if move["text"]]
    assert len(keys) == sum(move != "end" for move in game.moves)
    assert all(key.startswith(name) for key in keys)


def test_rides_and_a_resignation():
    game = played(pygames.new_game("monotron"), "h12UU", "h4DR", "+RRRRD", "resign 1")
    assert words(game) == [
        "started at h12 and rode to h10",
        "started at h4 and rode to i5",
        "rode 5 steps to l11, with the turbo",
        "resigned",
    ]


def test_a_crash_counts_its_steps_if_it_has_any():
    short = played(pygames.new_game("monotron"), "d8RR", "h12LU", "DLDL", "LDDR", "DDDRU", "DRURU", "Ux")
    stuck = played(pygames.new_game("monotron"), "d8RR", "l8LL", "RDRD", "LULD", "DLULU", "x")
    assert (words(short)[-1], words(stuck)[-1]) == ("crashed at e11 after 1 step", "was boxed in and crashed at h8")


def test_tiles_and_their_rows():
    game = played(pygames.new_game("monky5"), "0,1", "1,0", "1,1", "-1,0", "2,1")
    assert words(game)[::2] == ["laid a tile at 0,1", "laid a tile at 1,1", "laid a tile at 2,1, making 3 in a row"]


def test_a_turn_of_monad_is_one_entry_and_so_is_a_run_of_draws():
    game = example("trade Y1 B1", "trade R1 G1", "trade B2 Y2", "end", "flip", "draw", "draw", "draw")
    assert [move.get("joins") for move in log_of(game)] == [None, "turn", "turn", "turn", None, None, "run", "run"]
    said = words(game)
    assert (said[0], said[2]) == ("traded 2 Commons for the blue Bi", "traded 2 Bis for the red Tri")
    assert said[-1] == "3 cards drawn in turn"


@pytest.mark.parametrize(("players", "spare"), [(2, 0), (2, 12), (3, 6), (4, 0)])
def test_the_log_counts_each_hand_and_names_each_card_taken(players, spare):
    game = random_game("monad", players, 2, goal=2, spare=spare)
    for after, move in zip(list(game.history())[1:], log_of(game), strict=True):
        facts, state = move["facts"], after.state
        assert facts["points"] == [points_of(player.hand) for player in state.players]
        if exchanged := facts["exchanged"]:
            named = [card for card in (exchanged["taken"], *exchanged["bonus"]) if card != "?6"]
            assert sorted(named) == sorted("?1" if card[1] == "1" else card for card in state.last.taken)


def test_the_words_give_no_spare_common_away():
    decks = ["R1 O1 G1 O1", "B1 Y1 P1 P1"]
    games = [pygames.new_game("monad", deal=f"{DEAL}/{deck}", identities="Y B", spare=4) for deck in decks]
    assert len({json.dumps(log_of(played(game, "draw", "draw", "draw"))) for game in games}) == 1


def test_the_page_s_log_follows_an_undo_and_another_move():
    tab = start("monotron", "person", "person").play("h12UU", "h4DR").act("undo").play("h4DL")
    assert say(tab.game["log"][-1]["text"]) == "started at h4 and rode to g5"
    assert len(tab.game["log"]) == 2


def test_a_guest_without_the_deal_reads_the_same_words():
    room = Room(example(), "Ann")
    room.play("trade Y1 B1", "end", "flip", "draw")
    assert room.peers["Ann"].replica.game is None
    assert room.view("Ann")["game"]["log"] == log_of(room.table.game)
