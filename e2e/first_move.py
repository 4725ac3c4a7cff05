"""The shortest proof that the whole site works: open a game's link, type a move, and see it in the log."""

import pygames
from e2e.player import moves, open_game, type_move


def new_game(name="monotron", second="Bob"):
    return pygames.new_game(name, players=["Ada", second], seed=1)


def play_next(page, game):
    """Types a legal move into the game that is open, and gives the game after it."""
    move = next(game.legal_moves())
    type_move(page, move)
    assert moves(page)[-1] == move
    return game.play(move)


def open_and_play(page, url, game=None):
    game = game or new_game()
    page.goto(game.link(url))
    return play_next(page, game)


def start_on_one_device(page):
    """A link gives one seat. This gives both, so that the test can play on after this first move."""
    open_game(page, game := new_game())
    return play_next(page, game)
