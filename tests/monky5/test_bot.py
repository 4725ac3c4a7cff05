"""Positions with known answers, in both phases."""

from dataclasses import replace
from itertools import pairwise

import pytest

import pygames
from pygames.core.chance import Chance
from pygames.monky5.bot import BOT
from pygames.monky5.greedy import GREEDY
from pygames.search.budget import Budget
from tests.monky5.positions import CHAIN, OPEN_THREE, TRAP, drawn, played, winning_moves

LEVELS = range(1, 6)
ONE_TILE_TO_BLOCK_WITH = """
    . . . B R
    . . B R .
    . B R R .
    B R R R B
    B B R 5 .
    . . B . .
"""
ONE_TILE_TO_PIN_WITH = """
    . . B B B B
    R R R 5 B .
    R . . . . .
    R . . . . .
"""
CHAIN_WITH_NO_STOCK = """
    . R . R . . . .
    R B R R R . . .
    . R 5 B B R . .
    . . . B B R B B
    . . . . . . B B
"""
DIAGONAL_OR_STRAIGHT = """
    . . . . R G
    . . . R B .
    . . R Y . .
    . 5 G . . .
    . B . . . .
    R R R . . .
"""


def choices(game, level, seeds=3):
    return {pygames.choose_move(game, level=level, seed=seed) for seed in range(seeds)}


def safe_moves(game):
    return {move for move in game.legal_moves() if not winning_moves(game.play(move).state)}


def wins_whatever_comes(game, level, turns):
    """Whether the bot, which is to move, wins within so many turns against every answer."""
    after = game.play(pygames.choose_move(game, level=level, seed=1))
    if after.over or turns == 1:
        return after.winners == (game.to_move,)
    answers = map(after.play, after.legal_moves())
    return all(not a.over and (winning_moves(a.state) or wins_whatever_comes(a, level, turns - 1)) for a in answers)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "move"),
    [
        (drawn("B B B B 5 R R R R"), "5,0"),
        (drawn("5 B B . B B \n R R B R R B"), "3,0"),
        (drawn("B R R R R . \n B B 5 B R B \n . . R . B .", tiles=6), "0,-1>3,1"),
        (drawn("5 G G G G", "B", players=3), "5,0"),
    ],
    ids=["a win comes before a block", "a gap is blocked", "the spare tile wins", "the last one who can blocks"],
)
def test_every_level_takes_a_win_and_blocks_one(level, game, move):
    assert choices(game, level) == {move}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game", "move"),
    [
        (drawn(ONE_TILE_TO_PIN_WITH, tiles=5), "-3,-2>1,-1"),
        (drawn(ONE_TILE_TO_BLOCK_WITH, tiles=8), "1,4>-4,0"),
    ],
    ids=["a pin", "a block with the one tile that can be spared"],
)
def test_every_level_finds_the_only_defence_once_the_stock_is_gone(level, game, move):
    assert choices(game, level) == safe_moves(game) == {move}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_brings_the_end_of_a_diagonal_within_reach(level):
    assert choices(drawn(TRAP), level) <= safe_moves(drawn(TRAP))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_makes_a_double_threat(level):
    assert wins_whatever_comes(drawn(OPEN_THREE), level, 2)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_from_level_two_a_double_threat_is_prevented(level):
    assert choices(drawn(OPEN_THREE, "B"), level) <= {"2,1", "-2,1"}


@pytest.mark.parametrize("level", [3, 4, 5])
@pytest.mark.parametrize("game", [drawn(CHAIN), drawn(CHAIN_WITH_NO_STOCK, tiles=9)], ids=["laying", "moving"])
def test_from_level_three_a_chain_of_threats_is_found(level, game):
    assert wins_whatever_comes(game, level, 3)


def test_with_more_players_level_one_still_makes_its_four():
    assert choices(drawn("R R R \n B 5 G \n B . G", players=3), 1) <= {"2,1", "-2,1"}


def test_at_a_crowded_table_it_builds_where_nobody_can_block():
    assert choices(drawn(DIAGONAL_OR_STRAIGHT, players=5), 3) == {"4,4"}
    assert choices(drawn(DIAGONAL_OR_STRAIGHT.replace("G", "B").replace("Y", "B"), players=2), 3) != {"4,4"}


def test_a_bot_that_cannot_stop_a_row_takes_a_draw_by_repetition():
    game = drawn(". B B B B . \n . R 5 R R B \n B R . R . . \n . . . R B . \n . . . R . .", tiles=7)
    assert not safe_moves(game)
    way_out = game.play("1,-3>0,-1").state
    game = replace(game, state=replace(game.state, earlier=((way_out.seat, way_out.tiles),) * 2))
    assert game.play(pygames.choose_move(game, level=3, seed=1)).over


def test_it_passes_when_it_must():
    assert choices(drawn("B B R R R 5 R R B B B", tiles=5), 5) == {"pass"}


def test_games_vary_by_more_than_turning_and_mirroring():
    def opening(seed):
        game = played("")
        while game.number < 7:
            game = game.play(pygames.choose_move(game, level=3, seed=10 * seed + game.number))
        return tuple(tuple(sorted(map(abs, turn.move.cell))) for turn in game.events())

    assert len(set(map(opening, range(12)))) >= 10


def test_a_search_keeps_to_its_work_and_comes_up_for_air():
    budget = Budget(6000)
    done = [budget.done for _ in BOT.think(played("1,0 1,1 0,1").state, 5, budget, Chance(1))]
    assert 6000 <= budget.done < 6400
    assert max(later - earlier for earlier, later in pairwise(done)) < 400


def test_the_greedy_player_wins_else_blocks_else_goes_for_the_longest_line():
    for picture, move in [("B B B B 5 R R R R", (5, 0)), ("B B B B 5 R R R", (-5, 0)), ("B 5 R R", (3, 0))]:
        assert GREEDY(drawn(picture).state, Chance(1)).cell == move
