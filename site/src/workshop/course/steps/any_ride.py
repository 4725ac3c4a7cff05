"""Monotron, step 1: any ride."""


def choose(game):
    ride = game.random_move()
    print("I ride", ride)
    return ride
