import pytest

import pygames
from pygames.local import turns
from pygames.local.save import Save, read_save, write_save
from tests.monotron.positions import played
from tests.page import Tab

FOUR_MOVES = played("h12UU h4DR RRRR RRRR")


def resumed(seats):
    return Tab("local.resume", save=write_save(Save(FOUR_MOVES, seats)))


def test_undo_against_a_bot_goes_back_to_your_own_turn_and_redo_brings_both_moves_back():
    save = Save(FOUR_MOVES, ("person", 3))
    undone = turns.undo(save)
    assert undone.game.number == 2
    assert turns.undo(undone).game.number == 0
    assert turns.redo(turns.redo(turns.undo(undone))) == save


def test_undo_between_people_is_one_move():
    assert turns.undo(Save(FOUR_MOVES, ("person", "person"))).game.number == 3


def test_undo_while_the_bot_thinks_takes_back_your_move():
    assert turns.undo(Save(FOUR_MOVES.at(3), ("person", 3))).game.number == 2


@pytest.mark.parametrize(
    "save",
    [Save(FOUR_MOVES.at(1), (3, "person")), Save(FOUR_MOVES, ("person", "away")), Save(FOUR_MOVES, (1, 1))],
    ids=["only a bot has moved", "a friend's move by link", "bots alone"],
)
def test_there_is_nothing_to_undo(save):
    with pytest.raises(pygames.IllegalMove, match="taken back"):
        turns.undo(save)


def test_a_new_move_ends_the_redo():
    assert turns.play(turns.undo(Save(FOUR_MOVES, ("person", 3))), None, "LLLL").redo == ()


def test_nobody_moves_or_resigns_for_a_bot_or_for_a_friend():
    for seats, move in (((3, "person"), "RRRDD"), (("person", 3), "resign 1"), (("away", "person"), "RRRDD")):
        with pytest.raises(pygames.GameError, match="not yours"):
            resumed(seats).play(move)


@pytest.mark.parametrize("typed", ["timeout 0", "timeout 1", "timeout", "resign now"])
def test_only_the_clock_can_lose_a_game_on_time(typed):
    with pytest.raises(pygames.GameError, match="no move"):
        resumed(("person", "person")).play(typed)


def test_resigning_speaks_for_the_person_also_on_the_bot_s_turn_and_can_be_undone():
    resigned = read_save(resumed((3, "person")).play("Resign").save)
    assert resigned.game.winners == (0,)
    assert turns.undo(resigned).game == FOUR_MOVES


def test_the_last_person_s_hand_stays_hidden_when_the_other_leaves():
    save = Save(pygames.new_game("monad", 3, seed=1), ("person", "person", 1))
    left = save.with_seat(0, 3)
    assert (turns.viewer(save, 0), turns.viewer(left, 0), turns.viewer(left, 1)) == (0, None, 1)


def test_with_three_sides_whoever_resigns_hands_the_seat_to_a_bot():
    left = turns.resign(Save(played("h4UU", 3), ("person",) * 3), 1)
    assert (left.seats, left.game.over) == (("person", 3, "person"), False)
