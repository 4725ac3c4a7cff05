from collections import Counter

import pytest

import pygames
from pygames import OptionError
from pygames.starting import rematch_of
from tests.monad.positions import DEAL, board, example, hand
from tests.random_play import random_game


@pytest.mark.parametrize(("players", "colours"), [(3, "BGP"), (4, "BOPR")])
def test_three_and_four_players_have_fixed_identities(players, colours):
    seats = board(pygames.new_game("monad", players))["seats"]
    assert sorted(seat["identity"] for seat in seats) == list(colours)
    assert [seat["cards"] for seat in seats] == [6] * players


def test_a_game_starts_with_no_deck_and_no_discard_pile():
    game = pygames.new_game("monad")
    assert (game.to_move, board(game)["deck"], board(game)["discard"]) == (0, 0, [])


def test_a_fixed_set_up_needs_no_seed_and_a_partly_fixed_one_does():
    assert "Seed" not in example().record()
    assert "Seed" in pygames.new_game("monad", deal=DEAL).record()


def test_a_deal_is_read_as_people_type_it():
    game = pygames.new_game("monad", deal=DEAL.lower().replace(" / ", "/\r\n"), identities="y,\u00a0b")
    assert game == example()
    assert hand(game) == "R1 O1 O1 Y1 B1 G1"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"teams": True}, "four players, not 2"),
        ({"goal": 0}, "from 1 to 5"),
        ({"goal": 4, "players": 4}, "from 1 to 3"),
        ({"goal": 5, "players": 3}, "from 1 to 4"),
        ({"players": 5}, "2 to 4 players"),
        ({"spare": 13}, "from 0 to 12"),
        ({"spare": 7, "players": 3}, "6 Commons to spare, not 7"),
        ({"spare": 1, "players": 4}, "0 Commons to spare"),
        ({"deal": f"{DEAL} / R1"}, "6 parts"),
        ({"deal": f"{DEAL} / R1", "spare": 2}, "the 2 spare Commons"),
        ({"deal": f"{DEAL} / R1 R1 R1", "spare": 3}, "at most 2 of a colour"),
        ({"deal": f"{DEAL} / R2", "spare": 1}, "spare Commons"),
        ({"deal": 7}, "must be text"),
        ({"deal": ""}, "6 parts"),
        ({"deal": DEAL, "players": 3}, "7 parts"),
        ({"deal": DEAL.replace("Y1 B1", "Y1 X1")}, '"X1" is no card'),
        ({"deal": DEAL.replace("O1 O1 /", "O1 / O1")}, "six Commons, but seat 0"),
        ({"deal": DEAL.replace("P1 P1", "P1 P2")}, "six Commons, but seat 1"),
        ({"deal": DEAL.replace("P1 P1", "P1 O1")}, "3 of O1"),
        ({"deal": DEAL.replace("R3", "O3")}, "Tri column"),
        ({"deal": DEAL.replace(" G5", "")}, "Quint column"),
        ({"identities": "Y"}, "2 identities, not 1"),
        ({"identities": "Y Y"}, "only one yellow"),
        ({"identities": "Y RO"}, '"RO" is no colour'),
        ({"identities": "P B Y", "players": 3}, "are P B G"),
        ({"identities": "R O P G", "players": 4}, "are R O P B"),
    ],
)
def test_an_impossible_set_up_names_the_cause(options, cause):
    with pytest.raises(OptionError, match=cause):
        pygames.new_game("monad", **options)


def test_spare_commons_add_a_deck_and_change_nothing_else_of_a_seed():
    for players, spare in [(2, 1), (2, 12), (3, 6)]:
        plain, house = (pygames.new_game("monad", players, seed=7, spare=n) for n in (None, spare))
        assert (house.state.players, house.state.columns) == (plain.state.players, plain.state.columns)
        assert board(house)["deck"] == spare
        assert max(Counter(house.state.deck).values()) <= 4 - players


def test_a_seed_deals_the_same_spare_commons_for_ever():
    assert " ".join(pygames.new_game("monad", seed=7, spare=12).state.deck) == "O1 Y1 P1 B1 G1 P1 R1 G1 O1 Y1 B1 R1"


def test_no_spare_commons_leave_no_trace_in_a_record_or_a_link():
    plain, zero = pygames.new_game("monad", 4, seed=7), pygames.new_game("monad", 4, seed=7, spare="0")
    assert (zero.record(), zero.link("")) == (plain.record(), plain.link(""))


def test_records_links_and_rematches_keep_the_spare_commons():
    game = random_game("monad", 2, seed=3, spare=12, goal=1)
    assert '[Spare "12"]' in game.record()  # a release that does not know a tag refuses the record
    assert pygames.load(game.record()).state == pygames.load(game.link("")).state == game.state
    again = rematch_of(game, game.rules.names, lambda: 4).state.deck
    assert len(again) == 12
    assert again != game.at(0).state.deck


def test_a_deal_may_list_the_spare_commons_and_else_leaves_them_to_a_seed():
    listed = pygames.new_game("monad", deal=f"{DEAL} / G1 G1 R1", identities="Y B", spare=3)
    assert "Seed" not in listed.record()
    assert hand(listed.play("draw")) == "R1 O1 O1 Y1 B1 G1 G1"
    assert "Seed" in pygames.new_game("monad", deal=DEAL, identities="Y B", spare=3).record()
