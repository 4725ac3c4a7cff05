"""The provers on positions that no filter has seen, as they come from a player's own games."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import pygames
from pygames import puzzles
from pygames.puzzles import proving
from pygames.search.bot import finish
from pygames.search.prover import Prover
from tests.puzzles.brute_force import forced, gets_monad


def played_out(name, seed, players=2, **options):
    game, rng = pygames.new_game(name, players, seed=seed, **options), Random(seed)
    while not game.over:
        game = game.play(game.random_move(rng))
    return game


def is_narrow(game, most):
    return sum(1 for _ in zip(game.legal_moves(), range(most + 1), strict=False)) <= most


def of_turns(game, turns):
    return next(puzzle for puzzle in puzzles.every(game) if puzzle.turns == turns)


def test_the_ends_of_random_games_of_monotron():
    verdicts = []
    for seed in range(40):
        end = played_out("monotron", seed)
        for game in end.history()[-4:-1]:
            for seat in (0, 1) if all(is_narrow(each, 60) for each in end.history()[game.number : -1]) else ():
                verdicts.append(finish(proving.wins(game, seat, 1)))
                assert verdicts[-1] == forced(game, seat, 1), (game.record(), seat)
    assert min(verdicts.count(True), verdicts.count(False)) >= 10


def test_monky5_with_moved_tiles():
    moved = (each for each in puzzles.every("monky5") if each.turns == 2 and ">" in each.solution[0])
    for puzzle in islice((each for each in moved if is_narrow(each.game, 90)), 3):
        moves = [puzzle.solution[0], *Random(0).sample(list(puzzle.game.legal_moves()), 5)]
        seat, games = puzzle.game.to_move, [puzzle.game.play(move) for move in moves]
        verdicts = [finish(proving.wins(game, seat, 1)) for game in games]
        assert verdicts == [forced(game, seat, 1) for game in games], puzzle
        assert {*verdicts} == {True, False}


def test_a_draw_by_repetition_is_a_defence():
    puzzle = next(each for each in puzzles.every("monky5") if each.turns == 2 and ">" in each.solution[1])
    seat, game = puzzle.game.to_move, puzzle.game.play(puzzle.solution[0])
    reply = game.play(puzzle.solution[1]).state
    twice = replace(game, state=replace(game.state, earlier=((reply.seat, reply.tiles),) * 2))
    assert twice.play(puzzle.solution[1]).over
    assert [finish(proving.wins(each, seat, 1)) for each in (game, twice)] == [True, False]


def test_turns_of_monad_with_no_deck_to_hide_a_card():
    verdicts = []
    for seed in range(12):
        game = pygames.new_game("monad", seed=seed, goal=1)
        while not game.over:
            game = game.play(pygames.choose_move(game, 1, seed))
        for before in game.history()[-14:-1]:
            if len(before.state.player.hand) <= 7:
                open_game = replace(before, state=replace(before.state, deck=()))
                verdicts.append(finish(proving.wins(open_game, before.to_move, 1)))
                assert verdicts[-1] == gets_monad(open_game, {}), before.record()
    assert min(verdicts.count(True), verdicts.count(False)) >= 10


def test_monad_does_not_count_on_the_common_that_a_bonus_brings():
    start = pygames.new_game("monad", seed=1, goal=1)

    def with_deck(*deck):
        player = replace(start.state.player, identity="G", hand=("R2", "P2", "Y5", "R1"), unseen=())
        columns = (("G2",), ("R3",), (), ())
        players = player, start.state.players[1]
        return replace(start, state=replace(start.state, players=players, columns=columns, deck=deck))

    lucky, unlucky = with_deck("B1"), with_deck("O1")
    assert lucky.play("trade R2 P2 bonus").play("trade R1 B1").play("trade Y5 G2").winners == (0,)
    assert not gets_monad(unlucky, {})
    assert [finish(proving.wins(game, 0, 1)) for game in (lucky, unlucky)] == [False, False]


@pytest.mark.parametrize("name", ["monotron", "monky5"])
def test_with_more_players_all_the_others_defend(name):
    end = next(game for seed in range(9) if len((game := played_out(name, seed, 3)).winners) == 1)
    (winner,), last = end.winners, end.before
    assert finish(proving.wins(last, winner, 1)) == forced(last, winner, 1)
    assert finish(proving.wins(last, (winner + 1) % 3, 0)) is False


def test_a_game_without_a_prover_of_its_own_is_searched_by_its_rules():
    puzzle = of_turns("monky5", 2)
    plain = Prover(puzzle.game.rules, (puzzle.game.to_move,))
    after = puzzle.game.play(puzzle.solution[0])
    assert [finish(plain.wins(after.state, turns)) for turns in (0, 1)] == [False, True]


@pytest.mark.parametrize(("name", "turns"), [("monotron", 2), ("monky5", 3), ("monad", 1)])
def test_a_win_is_found_and_played_out(name, turns):
    puzzle = of_turns(name, turns)
    assert finish(proving.fewest_turns(puzzle.game, 4)) == turns
    assert puzzle.accepts([finish(proving.winning_move(puzzle.game, turns))])
    assert puzzle.accepts(moves := finish(proving.solution(puzzle.game, turns)))
    assert len(moves) == len(puzzle.solution)


@pytest.mark.parametrize(("name", "turns"), [("monotron", 1), ("monotron", 2), ("monky5", 2), ("monky5", 3)])
def test_the_answer_to_a_wrong_move_takes_the_win_away(name, turns):
    puzzle = of_turns(name, turns)
    moves = Random(0).sample(list(puzzle.game.legal_moves()), 8)
    for move in (move for move in moves if not puzzle.accepts([move])):
        answer = finish(proving.refutation(puzzle.game.play(move), puzzle.game.to_move, turns - 1))
        assert answer is None if puzzle.game.play(move).over else not puzzle.accepts([move, answer])


def test_a_search_that_runs_out_of_work_says_so():
    puzzle = of_turns("monky5", 3)
    assert finish(proving.wins(puzzle.game, puzzle.game.to_move, 3, work=2)) is None


def test_a_finished_game_has_only_its_result():
    game = pygames.new_game("monky5").resign(0)
    assert [finish(proving.wins(game, seat, 1)) for seat in (0, 1)] == [False, True]
    for search in (proving.fewest_turns, proving.winning_move, proving.solution):
        assert finish(search(game, 2)) is None
