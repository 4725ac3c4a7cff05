"""A bot for any game. Press Run, then make it better."""


def choose(game):
    """Is called on each of your turns, and returns a move."""
    move = game.random_move()
    print("I play", move)
    return move
