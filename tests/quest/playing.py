"""Levels as diagrams, and keys as they stand in a solution."""

from textwrap import dedent

from pygames import quest
from pygames.quest.key_encoding import read_key_lines
from pygames.quest.run import KEY_TEXTS


def room(diagram):
    return quest.start(dedent(diagram).lstrip("\n"))


def keys_in(stretches):
    return [KEY_TEXTS[held] for held in read_key_lines(stretches)]


def runs_after(run, stretches):
    runs = []
    for keys in keys_in(stretches):
        run = run.step(keys)
        runs.append(run)
    return runs


def play(run, stretches):
    return runs_after(run, stretches)[-1]


def some_jump_finishes(run, hold=40):
    """Whether running right with one jump, at any moment of the first second, reaches the portal unharmed."""
    ends = (play(run, f"R{wait} RU{hold} R90") for wait in range(1, 60, 3))
    return any(end.done and not end.deaths for end in ends)
