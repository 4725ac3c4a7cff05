"""Puzzles of the library and games, chosen by what a test needs of them."""

from itertools import islice

import pygames
from pygames import puzzles
from pygames.solving.task import from_library
from pygames.training.own import link_to

MISSED_AT = 6
"""In `with_a_missed_win`, after so many moves Red has three in a row with room at both ends."""


def with_several_steps(game):
    """An easy one from a short game. It is not won by its first move, and that move can be wrong."""
    fitting = (each for each in puzzles.every(game) if len(own_moves(each)) > 1 and wrong_move(each))
    return min(islice(fitting, 12), key=lambda each: each.game.number)


def own_moves(puzzle):
    game, own = puzzle.game, []
    for move in puzzle.solution:
        own += [move] * (game.to_move == puzzle.game.to_move)
        game = game.play(move)
    return own


def wrong_move(puzzle):
    """In Monad it is an exchange, so that the turn goes on."""
    moves = (move for move in puzzle.game.legal_moves() if not move.startswith(("draw", "flip", "pass")))
    return next((move for move in moves if not puzzle.accepts([move])), None)


def link_of(puzzle):
    return link_to(from_library(puzzle).payload)


def with_a_missed_win(players=2):
    """Red could win in two turns with 2,1 or -2,1, but plays elsewhere and resigns."""
    game = pygames.new_game("monky5", players)
    for move in ("0,1", "0,-1", "1,1", "1,0", "-1,1", "0,-2", "0,-3", "2,1"):
        game = game.play(move)
    return game.resign(0)
