"""What happened in a tick, for sounds and particles. It is read from the difference between two states of a run."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, TypedDict

from pygames.quest.frame import pixels
from pygames.quest.physics import WIDTH
from pygames.quest.run import Run
from pygames.quest.tiles import column_and_row

TickEventKind = Literal[
    "jump", "land", "spring", "stomp", "gem", "checkpoint", "portal", "fail", "return", "switch", "timer", "on", "off",
    "push", "thud", "shake", "crumble", "regrow", "flip", "secret", "shot",
]  # fmt: skip


class TickEvent(TypedDict):
    """`return` is the arrival at a checkpoint, `on` and `off` a colour's doors moving, and `thud` a crate landing."""

    kind: TickEventKind
    x: float
    y: float
    """The middle of the tile concerned, or else the player's soles."""
    value: int
    """The number of a gem or hidden room, or the colours of `switch`, `timer`, `on` and `off`. Otherwise 0."""


def at_player(run: Run, kind: TickEventKind, value: int = 0) -> TickEvent:
    y = -run.body.y if run.state.flipped else run.body.y
    return {"kind": kind, "x": pixels(run.body.x + WIDTH // 2), "y": pixels(y), "value": value}


def at_cell(cell: int, kind: TickEventKind, value: int = 0) -> TickEvent:
    column, row = column_and_row(cell)
    return {"kind": kind, "x": column * 8 + 4, "y": row * 8 + 4, "value": value}


def events_between(before: Run, run: Run) -> Iterator[TickEvent]:
    if run.clock == 0:
        if before.clock:
            yield at_player(run, "return")
        return
    if run.clock == before.clock:
        return
    if run.body.action:
        yield at_player(run, run.body.action)
    if taken := run.collected ^ before.collected:
        yield from (at_cell(cell, "gem", number) for cell, number in run.level.gems.items() if taken >> number & 1)
    if run.checkpoint != before.checkpoint:
        yield at_cell(run.checkpoint, "checkpoint")
    if run.state is not before.state:
        yield from _mechanisms(before, run)
    if run.done or run.failing:
        yield at_player(run, "portal" if run.done else "fail")


def _mechanisms(before: Run, run: Run) -> Iterator[TickEvent]:
    old, new = before.state, run.state
    if thrown := (old.switched ^ new.switched) & run.body.on_switch:
        yield at_player(run, "switch", thrown)
    # Standing on a timed switch restarts it at every tick.
    if restarted := sum(1 << n for n, ends in enumerate(new.timers) if ends > old.timers[n] + 1):
        yield at_player(run, "timer", restarted)
    if new.colours_on & ~old.colours_on:
        yield at_player(run, "on", new.colours_on & ~old.colours_on)
    if old.colours_on & ~new.colours_on:
        yield at_player(run, "off", old.colours_on & ~new.colours_on)
    if new.flipped != old.flipped:
        yield at_player(run, "flip")
    yield from (at_cell(cell, "shake") for cell in new.crumbling if cell not in old.crumbling)
    yield from (at_cell(cell, "crumble") for cell in sorted(new.fallen - old.fallen))
    yield from (at_cell(cell, "regrow") for cell in sorted(old.fallen - new.fallen))
    for slide in new.slides:
        if slide.began == run.clock and abs(slide.cell - slide.origin) == 1:
            yield at_cell(slide.cell, "push")
    for slide in old.slides:
        if slide.ends == run.clock and abs(slide.cell - slide.origin) > 1 and slide.cell in new.crates:
            yield at_cell(slide.cell, "thud")
