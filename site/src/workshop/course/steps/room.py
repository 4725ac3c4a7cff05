"""Monotron, step 2: keep room to ride."""

from functools import cache

COLUMNS = "abcdefghijklmno"


def choose(game):
    rides = dict.fromkeys(game.random_move() for _ in range(100))  # each of them once
    return max(rides, key=lambda ride: score(game.play(ride), game.to_move))


def score(game, me):
    """The cells that I can still reach."""
    if game.over:
        return 1000 * ((me in game.winners) - (1 - me in game.winners))
    riders = game.view()["board"]["riders"]
    taken = {cell for rider in riders for cell in rider["trail"]}
    edge, cells = riders[me]["trail"][-1:], 0
    while edge:
        edge = {near for cell in edge for near in neighbours(cell)} - taken
        taken |= edge
        cells += len(edge)
    return cells


@cache
def neighbours(cell):
    x, y = COLUMNS.index(cell[0]), int(cell[1:])
    around = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
    return [f"{COLUMNS[x]}{y}" for x, y in around if 0 <= x < 15 and 1 <= y <= 15]
