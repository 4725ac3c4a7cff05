"""The stored puzzles are what they claim to be. Seeded samples are checked by brute force."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from pygames import puzzles
from pygames.puzzles.ids import id_for
from pygames.puzzles.proving import turns_used
from scripts.puzzles.candidates import obvious_moves
from scripts.puzzles.symmetry import canonical
from tests.puzzles.brute_force import forced, gets_monad, keeps_win

GAMES = ("monotron", "monky5", "monad")


def sample(game, count, turns=None, most_moves=10_000):
    """Brute force grows with the number of moves, so the longer wins are taken from narrow positions."""
    shuffled = Random(1).sample(puzzles.every(game), len(puzzles.every(game)))
    fitting = (each for each in shuffled if turns in (None, each.turns))
    found = list(islice((each for each in fitting if len(list(each.game.legal_moves())) <= most_moves), count))
    assert len(found) == count
    return found


@pytest.mark.parametrize("game", GAMES)
def test_every_solution_wins_in_time_and_no_two_positions_are_the_same(game):
    for puzzle in puzzles.every(game):
        end = puzzle.game
        for move in puzzle.solution:
            end = end.play(move)
        assert end.winners == (puzzle.game.to_move,), puzzle
        assert turns_used(puzzle.game, end) <= puzzle.turns, puzzle
        assert puzzle.id == id_for(canonical(puzzle.game))


@pytest.mark.parametrize(
    ("game", "turns", "count", "most_moves", "others"),
    [
        ("monotron", 1, 4, 400, 400),
        ("monotron", 2, 3, 250, 2),
        ("monotron", 3, 1, 400, 0),
        ("monky5", 1, 4, 400, 400),
        ("monky5", 2, 3, 24, 24),
        ("monky5", 3, 2, 20, 1),
    ],
)
def test_brute_force_agrees_on_which_moves_win(game, turns, count, most_moves, others):
    for puzzle in sample(game, count, turns, most_moves):
        start, legal = puzzle.game, list(puzzle.game.legal_moves())
        assert keeps_win(start, puzzle.solution[0], turns), puzzle
        for move in Random(2).sample(legal, min(others, len(legal))):
            assert puzzle.accepts([move]) == keeps_win(start, move, turns), (puzzle, move)


def test_no_win_in_monky5_is_shorter_than_it_says():
    for puzzle in sample("monky5", 4, 2) + sample("monky5", 3, 3, 24):
        assert not forced(puzzle.game, puzzle.game.to_move, puzzle.turns - 1), puzzle


def test_brute_force_agrees_on_every_exchange_along_a_solution_of_monad():
    for puzzle in sample("monad", 15):
        game, known = puzzle.game, {}
        for played, next_move in enumerate(puzzle.solution):
            for move in game.legal_moves():
                wins = " " in move and gets_monad(game.play(move), known)
                assert puzzle.accepts([*puzzle.solution[:played], move]) == wins, (puzzle, played, move)
            game = game.play(next_move)


def test_no_solution_of_monad_rests_on_the_deck():
    for puzzle in puzzles.every("monad"):
        game = replace(puzzle.game, state=replace(puzzle.game.state, deck=()))
        for move in puzzle.solution:
            game = game.play(move)
        assert game.winners == (puzzle.game.to_move,), puzzle


@pytest.mark.parametrize(("game", "share"), [("monotron", 0.08), ("monky5", 0.1), ("monad", 0.34)])
def test_few_moves_win(game, share):
    for puzzle in sample(game, 6, most_moves=250):
        verdicts = [puzzle.accepts([move]) for move in puzzle.game.legal_moves()]
        assert 0 < sum(verdicts) <= share * len(verdicts), puzzle


@pytest.mark.parametrize("game", ["monotron", "monky5", "monad"])
def test_the_obvious_move_does_not_win(game):
    for puzzle in sample(game, 20, turns=2 if game == "monky5" else None):
        for move in obvious_moves(puzzle.game):
            assert not puzzle.accepts([puzzle.game.after(move).moves[-1]]), puzzle
