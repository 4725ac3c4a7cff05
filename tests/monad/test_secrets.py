import re

import pytest

import pygames
from pygames.core.chance import Chance
from pygames.core.game_view import game_view
from pygames.local import calls
from pygames.monad.hidden import redeal
from tests.monad.positions import DEAL, HIGHER, board, example, played, position
from tests.random_play import SITE, random_game, some_positions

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
    """The save after these moves, each made with the curtain drawn aside for its seat."""
    save = calls.start("monad", ["A", "B"], ["person", "person"], {"deal": DEAL, "identities": "Y B"})["save"]
    for move in moves:
        save = calls.play(save, calls.look(save, None)["curtain"], move)["save"]
    return save


def test_the_curtain_falls_between_two_people_and_history_stays_behind_it():
    save = two_people("trade Y1 B1", "end")
    for at in (None, 0, 1):
        closed = calls.look(save, 0, at)
        assert (closed["curtain"], closed["scene"]["entry"]) == (1, None)
        assert [seat["hand"] for seat in closed["scene"]["view"]["board"]["seats"]] == [None, None]
        assert calls.look(save, 1, at)["scene"]["view"]["board"]["seats"][0]["hand"] is None


def test_undo_takes_back_an_exchange_but_not_a_draw():
    assert calls.undo(two_people("trade Y1 B1"), 0)["scene"]["moves"] == []
    assert not calls.look(two_people("trade Y1 B1", "end", "flip", "draw"), 1)["can_undo"]


def test_the_record_is_held_back_until_the_game_is_over():
    assert calls.share(two_people("trade Y1 B1"), SITE)["record"] is None
    assert DEAL in calls.share(two_people("trade Y1 B1", "resign 0"), SITE)["record"]
