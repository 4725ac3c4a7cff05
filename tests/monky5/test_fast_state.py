"""The bot's own state, held to the rules."""

import pytest

from pygames.core.chance import Chance
from pygames.monky5 import rules
from pygames.monky5.bot.grid import cells_in
from pygames.monky5.bot.moves import UNLIMITED, candidate_moves, defences
from pygames.monky5.bot.position import position_of
from pygames.monky5.bot.shapes import FIVES
from pygames.monky5.greedy import GREEDY
from tests.monky5.positions import played, winning_moves
from tests.random_play import random_game, some_positions


def close_games(count, tiles):
    """Positions full of threats: two greedy players, each of whom passes up every win."""
    for seed in range(count):
        game, chance = played("", tiles=tiles), Chance(seed)
        while not game.over and game.number < 2 * tiles + 10:
            yield game.state
            moves = [GREEDY(game.state, chance), *chance.shuffled(rules.legal_moves(game.state))]
            game = next(after for after in map(game.after, moves) if not after.winners)


@pytest.mark.parametrize("players", [2, 3, 6])
def test_it_lists_the_legal_moves_and_follows_them(players):
    for game in some_positions(random_game("monky5", players, seed=players, tiles=6), 25):
        position = position_of(game.state)
        steps = candidate_moves(position, UNLIMITED, UNLIMITED)
        assert sorted(map(str, map(position.move, steps))) == sorted(map(str, rules.legal_moves(game.state)))
        for step in steps[::7]:
            state, after = game.after(position.move(step)).state, position.after(step)
            assert (after.seat, after.own) == (state.seat, tuple(map(position.grid.mask, state.tiles)))
            assert set(map(position.grid.cell, cells_in(after.open))) == set(rules.landings(state, None))


def test_a_move_and_its_undoing_leave_the_same_score():
    for state in close_games(2, 9):
        position = position_of(state)
        for tile in cells_in(position.own[0]):
            back = position.toggled(tile, 0, 0).toggled(tile, 0, state.seat)
            assert (back.evaluate(), back.marks) == (position.evaluate(), position.marks)


def test_it_sees_exactly_the_winning_moves():
    found = 0
    for state in close_games(24, 9):
        position = position_of(state)
        steps = [(tile, cell) for tile, cells in position.wins(state.seat) for cell in cells_in(cells)]
        assert set(map(position.move, steps)) == set(winning_moves(state))
        found += bool(steps)
    assert found > 10


def test_it_misses_no_defence():
    found = 0
    for state in close_games(8, 9):
        position = position_of(state)
        if position.marked(1 - state.seat, FIVES) and not winning_moves(state):
            safe = {move for move in rules.legal_moves(state) if not winning_moves(rules.apply(state, move))}
            assert safe <= set(map(position.move, defences(position, UNLIMITED, UNLIMITED)))
            found += bool(safe)
    assert found > 5
