"""A run as the page plays it: with its keys kept, a ghost beside it, and a frame to draw."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypedDict

from pygames.quest.body import cells_of, feet_cell
from pygames.quest.entities import BEAT
from pygames.quest.frame import Crumble, FoxView, SpriteGroup, VisibleEntities, crumbles_of, fox_view, sprites_of
from pygames.quest.hidden_rooms import hidden_rooms
from pygames.quest.level import Level, build
from pygames.quest.level_state import solid
from pygames.quest.replay import MAX_RUN_TICKS, Replay
from pygames.quest.run import start_run, tick
from pygames.quest.tick_events import TickEvent, at_cell, at_player, events_between
from pygames.quest.tiles import TILES, column_and_row


class RunFrame(TypedDict):
    """All that changes, whole each time: only `events` depends on the frame before."""

    ticks: int
    """The run's time, at 60 a second."""
    player: FoxView
    ghost: FoxView | None
    sprites: list[SpriteGroup]
    """Those within 384 pixels of the player to each side and 320 above and below, and some beyond."""
    colours_on: int
    """The sum of the colours that are on. Their doors are open and their bridges solid; the others the reverse."""
    switched: int
    """The sum of the colours whose switches are thrown."""
    timers: list[int]
    """The ticks left to the timed switches: red, green and blue."""
    crumbles: list[Crumble]
    """The crumbling blocks that are not whole and still."""
    passable: list[list[int]]
    """The [column, row] of blocks that became solid around the player. Draw them as not solid until they are left."""
    taken: list[int]
    """The numbers of the gems collected."""
    found: list[int]
    """The numbers of the hidden rooms found."""
    checkpoint: list[int]
    """The [column, row] to which a failure returns."""
    deaths: int
    done: bool
    events: list[TickEvent]


class LiveRun:
    def __init__(self, level: Level, level_id: str | None, ghost_replay: Replay | None) -> None:
        self.level_id = level_id
        self.ghost_replay = ghost_replay
        self.run = start_run(level)
        self.hidden = hidden_rooms(level)
        self._keys = bytearray()
        self._visible = VisibleEntities(level)
        self._taken: list[int] = []
        self._found: list[int] = []
        self._ghost = None
        if ghost_replay:
            # A ghost runs in the level and under the physics that it was made in, whatever has been retuned since.
            same = (ghost_replay.spec, ghost_replay.physics) == (level.spec, level.physics)
            self._ghost = start_run(level if same else build(ghost_replay.spec, ghost_replay.physics))

    def advance(self, keys: Iterable[int]) -> RunFrame:
        events: list[TickEvent] = []
        for held in keys:
            if self.run.done:
                break
            if len(self._keys) < MAX_RUN_TICKS:
                self._keys.append(held)
            if self._ghost and self.ghost_replay and self._ghost.ticks < len(self.ghost_replay.keys):
                self._ghost = tick(self._ghost, self.ghost_replay.keys[self._ghost.ticks])
            events += self._tick(held)
        return self._frame(events)

    def replay(self) -> Replay | None:
        """None for a run too long to keep, or that did not begin at the start."""
        level = self.run.level
        kept = self.run.ticks == len(self._keys) and level.grid.get(level.start) == TILES["@"]
        return Replay(level.spec, self.level_id, level.physics, bytes(self._keys)) if kept else None

    def _tick(self, held: int) -> list[TickEvent]:
        before, run = self.run, tick(self.run, held)
        self.run = run
        events = list(events_between(before, run))
        self._taken += [event["value"] for event in events if event["kind"] == "gem"]
        room = self.hidden.get(feet_cell(run.body, run.state))
        if room is not None and room not in self._found:
            self._found.append(room)
            events.append(at_player(run, "secret", room))
        if run.clock > before.clock and not run.clock % BEAT:
            events += [at_cell(cell, "shot") for cell in self._visible.cannons_heard(run)]
        return events

    def _frame(self, events: list[TickEvent]) -> RunFrame:
        run, state = self.run, self.run.state
        return {
            "ticks": run.ticks,
            "player": fox_view(run),
            "ghost": fox_view(self._ghost) if self._ghost else None,
            "sprites": sprites_of(run, self._visible),
            "colours_on": state.colours_on,
            "switched": state.switched,
            "timers": [max(0, ends - run.clock) for ends in state.timers],
            "crumbles": crumbles_of(run),
            "passable": [
                list(column_and_row(cell)) for cell in cells_of(run.body, state) if solid(run.level, state, cell)
            ],
            "taken": list(self._taken),
            "found": list(self._found),
            "checkpoint": list(column_and_row(run.checkpoint)),
            "deaths": run.deaths,
            "done": run.done,
            "events": events,
        }
