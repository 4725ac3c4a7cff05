"""A MONKY5 bot. Press Run, then make it better."""

import random


def choose(game):
    """Is called on each of your turns. Returns a move."""
    moves = list(game.legal_moves())
    random.shuffle(moves)
    best = max(moves, key=lambda move: longest(game, move))
    print("My row is", longest(game, best), "long")
    return best


def longest(game, move):
    """Your longest row through the tile that is laid."""
    if move == "pass":
        return 0
    x, y = map(int, move.split(">")[-1].split(","))
    board = game.play(move).view()["board"]
    mine = board["tiles"][game.to_move]
    rows = []
    for dx, dy in (1, 0), (0, 1), (1, 1), (1, -1):
        length = 1
        for way in 1, -1:
            n = way
            while f"{x + n * dx},{y + n * dy}" in mine:
                length, n = length + 1, n + way
        rows.append(length)
    return max(rows)
