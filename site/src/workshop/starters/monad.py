"""A Monad bot. Press Run, then make it better."""

POINTS = {"1": 1, "2": 3, "3": 7, "4": 16, "5": 36}


def choose(game):
    """Is called for each of your moves. Returns one."""
    moves = [game.random_move() for _ in range(12)]
    best = max(moves, key=lambda move: worth(game, move))
    print("My cards are worth", worth(game, best))
    return best


def worth(game, move):
    """The points of what you hold after the move."""
    me = game.to_move
    seat = game.play(move).view(me)["board"]["seats"][me]
    cards = sum(POINTS[card[1]] for card in seat["hand"])
    return cards + 80 * seat["monads"]
