"""The script that mines, proves and grades the puzzles."""

import shutil
from dataclasses import replace
from itertools import count, islice

import pytest

import pygames
from pygames import puzzles
from pygames.puzzles.library import DATA
from scripts.puzzles.candidates import Rejected, proved
from scripts.puzzles.grading import rating
from scripts.puzzles.hidden import rests_on_hidden_card
from scripts.puzzles.mining import finds_in
from scripts.puzzles.publishing import publish
from scripts.puzzles.symmetry import canonical


def played(name, moves, **options):
    game = pygames.new_game(name, **options)
    for move in moves.split():
        game = game.play(move)
    return game


def first_finds(name, how_many):
    return list(islice((find for number in count(10**6) for find in finds_in(name, number)), how_many))


@pytest.mark.parametrize("name", ["monotron", "monky5", "monad"])
def test_adding_a_puzzle_changes_no_other_and_no_date(name, tmp_path):
    folder = shutil.copytree(DATA, tmp_path / "data")
    schedule, old, finds = (folder / f"{name}-daily.txt").read_bytes(), puzzles.every(name), first_finds(name, 1)
    (new,) = set(grown := publish(name, finds * 2, len(old) + 5, folder)) - set(old)
    assert set(grown) == {*old, new}
    assert (folder / f"{name}-daily.txt").read_bytes() == schedule
    assert list(proved(new.game, easy=True).line[-1].moves) == [*new.game.moves, *new.solution]


def test_too_few_puzzles_for_a_year_get_no_schedule(tmp_path):
    assert len(publish("monky5", first_finds("monky5", 1), 400, tmp_path)) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["monky5.txt"]


def test_turned_mirrored_and_recoloured_positions_are_the_same():
    assert canonical(played("monky5", "1,0 1,1 2,0")) == canonical(played("monky5", "0,1 1,1 0,2"))
    assert canonical(played("monky5", "1,0 1,1 2,0")) != canonical(played("monky5", "1,0 1,1 1,2"))
    assert canonical(played("monotron", "h4UL d8DD")) == canonical(played("monotron", "h12DR l8UU"))
    assert canonical(played("monotron", "h4UL d8DD")) != canonical(played("monotron", "h4UR d8DD"))
    deal = "Y1 B1 R1 G1 O1 O1 / R1 Y1 P1 P1 B1 G1 / B2 Y2 R2 O2 P2 G2 / R3 O3 Y3 P3 B3 G3 / R4 O4 Y4 P4 B4 G4 / R5 O5 Y5 P5 B5 G5"  # noqa: E501
    swapped = deal.translate(str.maketrans("ROYPBG", "BPGORY"))
    games = [played("monad", "", deal=cards, identities=own) for cards, own in ((deal, "Y B"), (swapped, "G O"))]
    assert canonical(games[0]) == canonical(games[1]) != canonical(played("monad", "", deal=deal, identities="R B"))


@pytest.mark.parametrize(
    ("moves", "reason"),
    [("1,0 0,1", "no win found"), ("0,1 0,-1 1,1 1,0 -1,1 0,-2", "the obvious move wins")],
)
def test_a_poor_position_is_rejected(moves, reason):
    with pytest.raises(Rejected, match=reason):
        proved(played("monky5", moves))


def test_a_win_by_the_luck_of_the_deck_rests_on_a_hidden_card():
    start = pygames.new_game("monad", seed=1, goal=1)
    player = replace(start.state.player, identity="G", hand=("R1", "R2", "P2", "Y5"), unseen=())
    players, columns = (player, start.state.players[1]), (("G2",), ("R3",), (), ())
    line = [replace(start, state=replace(start.state, players=players, columns=columns, deck=("B1",)))]
    for move in "trade R2 P2 bonus", "trade R1 B1", "trade Y5 G2":
        line.append(line[-1].play(move))
    assert line[-1].winners == (0,)
    assert rests_on_hidden_card(line)


def test_each_bot_that_fails_adds_150_points():
    solution = "2,1", "3,1", "-2,1"
    assert [rating("monky5", missed, solution, 1 / 16) for missed in ([1, 0, 0, 0, 0], [2, 1, 0, 0, 0])] == [950, 1100]


def test_a_winding_ride_is_rated_above_a_straight_one():
    assert [rating("monotron", [0] * 5, (ride, "x"), 1 / 16) for ride in ("RRRRRR", "RRDDLU")] == [560, 800]
