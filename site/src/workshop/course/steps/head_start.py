"""Monotron, step 4: do not get cut off."""

from functools import cache

COLUMNS = "abcdefghijklmno"


def choose(game):
    rides = dict.fromkeys(game.random_move() for _ in range(100))  # each of them once
    return max(rides, key=lambda ride: score(game.play(ride), game.to_move))


def score(game, me):
    """My lead in a fair race, and in one where my rival has a whole ride's head start."""
    return lead(game, me, 0) + lead(game, me, game.view()["board"]["round"])


def lead(game, me, head_start):
    """The cells that I reach first, less those that my rival does."""
    if game.over:
        return 1000 * ((me in game.winners) - (1 - me in game.winners))
    riders = game.view()["board"]["riders"]
    taken = {cell for rider in riders for cell in rider["trail"]}
    edges = [rider["trail"][-1:] for rider in riders]
    cells = [10 * rider["turbo"] for rider in riders]
    turns = [game.to_move] * head_start
    while any(edges):
        for seat in [*turns, game.to_move, 1 - game.to_move]:
            edges[seat] = {near for cell in edges[seat] for near in neighbours(cell)} - taken
            taken |= edges[seat]
            cells[seat] += len(edges[seat])
        turns = []
    return cells[me] - cells[1 - me]


@cache
def neighbours(cell):
    x, y = COLUMNS.index(cell[0]), int(cell[1:])
    around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return [f"{COLUMNS[x]}{y}" for x, y in around if 0 <= x < 15 and 1 <= y <= 15]
