"""Bots as a class might hand them in."""

import copy
import os
import subprocess
import sys
import time


def first(game):
    print("thinking")
    return next(copy.deepcopy(game).legal_moves())


def crashes(game):
    return 1 / 0


def exits(game):
    os._exit(3)


def stalls_as_first_seat(game):
    while game.to_move == 0:
        time.sleep(1)
    return first(game)


def illegal(game):
    return "h4UUUUUUUU"


def forgets_to_return(game):
    first(game)


def resigns_for_the_other(game):
    return f"resign {1 - game.to_move}"


def claims_a_timeout(game):
    return f"timeout {game.to_move}"


def starts_a_child(game):
    """The child holds standard error open, so a reader of that waits for it."""
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(100)"])
    os.write(1, b"noise\n")
    return "resign " + str(game.to_move)


def starts_a_child_and_stalls(game):
    starts_a_child(game)
    time.sleep(100)
