import re
from collections import Counter
from itertools import chain

import pytest

import pygames
from pygames.arena.observation import observe
from pygames.coach.hint import hint
from pygames.core.chance import Chance
from pygames.core.game_view import game_view
from pygames.core.undo import before_last_move
from pygames.monad.cards import COMMONS
from pygames.monad.hidden import redeal
from pygames.search.bot import finish
from tests.monad.positions import DEAL, HIGHER, board, example, played, position
from tests.page import start
from tests.random_play import random_game, some_positions

OPENING = ("trade R1 B1", "end", "trade O1 P1", "end", "flip", "draw", "draw", "draw")


def twins():
    """Two games that differ only in the hands of seats 1 and 2."""
    others = ["O1 P1 R1 R1 O1 O1 / Y1 Y1 P1 B1 G1 G1", "O1 P1 Y1 Y1 G1 G1 / R1 R1 O1 O1 P1 B1"]
    deals = [f"R1 Y1 P1 B1 B1 G1 / {hands} / {HIGHER}" for hands in others]
    return [played(pygames.new_game("monad", 3, deal=deal, identities="P B G"), *OPENING) for deal in deals]


def test_other_hands_change_neither_a_view_nor_the_text():
    for one, other in zip(*(game.history() for game in twins()), strict=True):
        assert (one.view(0), one.view(None), str(one)) == (other.view(0), other.view(None), str(other))
        assert one.view(1) != other.view(1)


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_other_hands_do_not_change_a_bot_move(level):
    one, other = (game.at(5) for game in twins())
    assert redeal(one.state, 0, Chance(level)) == redeal(other.state, 0, Chance(level))
    assert pygames.choose_move(one, level, seed=level) == pygames.choose_move(other, level, seed=level)


def test_a_fresh_deal_fits_all_that_was_played_in_the_open():
    for game in some_positions(random_game("monad", 4, seed=4).at(60), 20):
        seat, fresh = game.to_move, redeal(game.state, game.to_move, Chance(game.number))
        assert game.rules.view(fresh, seat) == board(game, seat)
        dealt = [list(start.hand) for start in game.at(0).state.players]
        for hand, real, guessed in zip(dealt, game.state.players, fresh.players, strict=True):
            for card in real.unseen:
                hand.remove(card)
            hand += guessed.unseen
        columns = game.at(0).state.columns
        deal = " / ".join(" ".join(pile) for pile in [*dealt, *columns])
        assert played(pygames.new_game("monad", 4, seed=4, deal=deal), *game.moves).state.players == fresh.players


def test_the_text_shows_no_hand():
    assert not re.search("[ROYPBG]1", str(example()))


def test_only_its_taker_sees_a_card_from_the_deck():
    game = example("trade Y1 B1", "end", "flip", "draw")
    assert [board(game, seat)["last"]["taken"] for seat in (0, 1, None)] == [["Y1"], [None], [None]]


def test_a_pass_shows_the_hand_until_its_owner_moves_again():
    game = played(position("R1 O2", "R1 B1"), "pass", "trade R1 B1", "end")
    assert board(game, None)["seats"][0]["hand"] == ["R1", "O2"]
    assert board(game.play("flip"), None)["seats"][0]["hand"] is None


def test_a_finished_game_replays_with_open_hands():
    def hands(game):
        return [seat["hand"] is not None for seat in game_view(game, 0, can_move=False, at=0)["view"]["board"]["seats"]]

    assert hands(example("trade Y1 B1")) == [True, False]
    assert hands(example("trade Y1 B1", "resign 1")) == [True, True]


def two_people(*moves):
    """After these moves, each made by somebody who has asked to see their hand."""
    tab = start("monad", "person", "person", deal=DEAL, identities="Y B")
    for move in moves:
        if tab.view["pass_to"] is not None:
            tab.act("show_hand", seat=tab.view["pass_to"])
        tab.play(move)
    return tab


def hands(view):
    return [seat["hand"] is not None for seat in view["board"]["seats"]]


def test_hands_are_hidden_while_the_device_is_passed_on_in_the_history_too():
    for at in (None, 0, 1):
        tab = two_people("trade Y1 B1", "end").act("look", at=at)
        assert (tab.view["pass_to"], tab.game["entry"], hands(tab.game["view"])) == (1, None, [False, False])
        with pytest.raises(pygames.GameError):
            tab.act("show_hand", seat=0)
        assert hands(tab.act("show_hand", seat=1).act("look", at=at).game["view"]) == [False, True]


def test_the_picture_that_is_stored_for_a_reload_shows_no_hand_of_two_people():
    assert hands(two_people("trade Y1 B1").reply["stored"]["preview"]) == [False, False]


def test_undo_takes_back_an_exchange_but_not_a_draw():
    assert two_people("trade Y1 B1").act("undo").game["moves"] == []
    assert not two_people("trade Y1 B1", "end", "flip", "draw").view["can_undo"]


def test_the_record_is_held_back_until_the_game_is_over():
    assert two_people("trade Y1 B1").share()["record"] is None
    assert DEAL in two_people("trade Y1 B1", "resign 0").share()["record"]


def spare_twins(*moves):
    """Two games in which seat 0 draws the same spare Commons, and all the others differ."""
    decks = ["R1 O1 G1 O1 P1 B1", "R1 Y1 G1 B1 Y1 R1"]
    return [
        played(pygames.new_game("monad", deal=f"{DEAL}/{deck}", identities="Y B", spare=6), *moves) for deck in decks
    ]


def test_the_spare_commons_change_no_view_no_bot_and_no_hint():
    twins = spare_twins("draw", "draw", "draw", "draw")
    for one, other in zip(*(game.history() for game in twins), strict=True):
        assert (one.view(None), str(one)) == (other.view(None), str(other))
        assert game_view(one, 0, can_move=one.to_move == 0) == game_view(other, 0, can_move=one.to_move == 0)
        assert redeal(one.state, 0, Chance(1)) == redeal(other.state, 0, Chance(1))
    one, other = twins
    assert observe(one, 0, Chance(1)) == observe(other, 0, Chance(1))
    assert pygames.choose_move(one, 4, seed=1) == pygames.choose_move(other, 4, seed=1)
    assert finish(hint(one, seconds=1e-9)) == finish(hint(other, seconds=1e-9))


@pytest.mark.parametrize(("players", "spare"), [(2, 1), (2, 12), (3, 4), (3, 6)])
def test_a_fresh_deal_of_the_spare_commons_is_possible_and_rests_on_nothing_secret(players, spare):
    for game in random_game("monad", players, seed=spare, spare=spare).at(70).history():
        seat = game.state.seat
        fresh = redeal(game.state, seat, Chance(game.number))
        assert game.rules.view(fresh, seat) == board(game, seat)
        assert redeal(fresh, seat, Chance(1)) == redeal(game.state, seat, Chance(1))
        assert Counter(card for got in fresh.received for card in got[:6]) == dict.fromkeys(COMMONS, players)
        in_play = Counter(chain(fresh.deck, fresh.discard, *(player.hand for player in fresh.players)))
        assert all(players <= in_play[card] <= 4 for card in COMMONS)


def test_a_draw_of_a_spare_common_is_never_taken_back_whoever_made_it():
    game, _ = spare_twins("trade Y1 B1", "end")
    assert before_last_move(game, [0])
    assert not before_last_move(game.play("draw"), [0])
    assert not before_last_move(game.play("draw"), [1])
