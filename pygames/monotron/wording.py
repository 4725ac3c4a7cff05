"""A ride in words, for the log."""

from __future__ import annotations

import re

from pygames.core.log import LoggedMove, Wording
from pygames.core.texts import message
from pygames.monotron.grid import BY_NAME, STEPS, name_of
from pygames.monotron.view import Board

Heads = dict[int, str]


def _start(board: Board) -> Heads:
    return {seat: rider["trail"][-1] for seat, rider in enumerate(board["riders"]) if rider["trail"]}


def _step(heads: Heads, seat: int, ride: str) -> tuple[Heads, LoggedMove]:
    spawn, steps = re.sub("[^a-o0-9]", "", ride), re.findall("[UDLR]", ride)
    cell = name_of(BY_NAME[spawn or heads[seat]] + sum(STEPS[step] for step in steps))
    if ride.endswith("x") and not steps:
        text = message("monotron.log_stuck", cell=cell)
    elif ride.endswith("x"):
        text = message("monotron.log_crash", cell=cell, n=len(steps))
    elif spawn:
        text = message("monotron.log_spawn", spawn=spawn, cell=cell)
    else:
        text = message("monotron.log_ride", cell=cell, n=len(steps))
    return heads | {seat: cell}, {"text": message("monotron.log_turbo", ride=text) if ride.startswith("+") else text}


WORDING = Wording(_start, _step)
