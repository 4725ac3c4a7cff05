"""A Monotron bot. Press Run, then make it better."""


def choose(game):
    """Is called on each of your turns. Returns a move."""
    rides = [game.random_move() for _ in range(20)]
    best = max(rides, key=lambda ride: room(game, ride))
    print("Room around me:", room(game, best))
    return best


def room(game, ride):
    """Counts the free cells near the ride's end."""
    board = game.play(ride).view()["board"]
    trails = [rider["trail"] for rider in board["riders"]]
    taken = {xy(cell) for trail in trails for cell in trail}
    x, y = xy(trails[game.to_move][-1])
    columns = range(max(0, x - 3), min(15, x + 4))
    rows = range(max(0, y - 3), min(15, y + 4))
    near = {(c, r) for c in columns for r in rows}
    return len(near - taken)


def xy(cell):
    """From "c1" to (2, 0)."""
    return ord(cell[0]) - ord("a"), int(cell[1:]) - 1
