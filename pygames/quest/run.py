"""One attempt at a level, tick by tick."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Final

from pygames.core.errors import NotationError
from pygames.core.texts import excerpt
from pygames.quest.body import Body, cells_of, feet_cell, move_down, stand_up
from pygames.quest.contacts import operate, touched
from pygames.quest.entities import side_of
from pygames.quest.level import Level
from pygames.quest.level_state import LevelState, advance, initial_state, reset_mechanisms
from pygames.quest.movement import RESET, move
from pygames.quest.physics import CROUCHING, TILE, WIDTH
from pygames.quest.tiles import column_and_row

_LETTERS: Final = "LRUDX"  # in the order of their bits
KEY_TEXTS: Final = tuple("".join(key for n, key in enumerate(_LETTERS) if bits >> n & 1) for bits in range(32))
_KEY_BITS: Final = {text: bits for bits, text in enumerate(KEY_TEXTS)}


@dataclass(frozen=True, slots=True, repr=False)
class Run:
    """A moment of play. Only `step`, `done`, `gems`, `deaths` and `cell` are public."""

    level: Level
    body: Body
    state: LevelState
    checkpoint: int
    collected: int = 0
    """A bit for each gem."""
    deaths: int = 0
    done: bool = False
    ticks: int = 0
    clock: int = 0
    """Ticks since the last return to a checkpoint. Things move by it, so every try meets the same level."""
    failing: int = 0
    """Ticks until the return after a failure."""

    @property
    def gems(self) -> int:
        return self.collected.bit_count()

    @property
    def cell(self) -> tuple[int, int]:
        """The column and row of the player's feet, from 0 at the top left."""
        return column_and_row(feet_cell(self.body, self.state))

    def step(self, keys: str = "") -> Run:
        """The run one tick later, with these keys held: any of L, R, U and D, or X to reset."""
        return tick(self, key_bits(keys))

    def __repr__(self) -> str:
        return f"<Run at {self.cell} after {self.ticks} ticks: gems={self.gems} deaths={self.deaths} done={self.done}>"


def key_bits(keys: str) -> int:
    if isinstance(keys, str):
        if keys in _KEY_BITS:
            return _KEY_BITS[keys]
        letters = set("".join(keys.upper().split()))
        if letters.issubset(_LETTERS):
            return sum(1 << _LETTERS.index(letter) for letter in letters)
    raise NotationError("quest.unknown_keys", keys=excerpt(keys))


def start_run(level: Level, checkpoint: int | None = None) -> Run:
    cell = level.start if checkpoint is None else checkpoint
    return Run(level, *_spawn(level, cell), cell)


def tick(run: Run, keys: int) -> Run:
    if run.done:
        return run
    level = run.level
    if keys & RESET or run.failing == 1:
        # Every mechanism goes back to how it is drawn. Were it saved at the checkpoint, a jam would be saved too.
        return Run(
            level, *_spawn(level, run.checkpoint), run.checkpoint, run.collected, run.deaths, False, run.ticks + 1
        )
    if run.failing:
        return replace(run, ticks=run.ticks + 1, failing=run.failing - 1)

    clock, body = run.clock + 1, run.body.copy()
    state = move(level, run.state, body, keys, clock)
    checkpoint, collected, done, hurt = run.checkpoint, run.collected, False, False
    entities = touched(level, state, body, clock)
    if entities or body.on_switch or state.pressed_plates:
        state, hurt = operate(level, state, body, entities, clock)
        for entity in entities:
            if entity.kind == "gem":
                collected |= 1 << level.gems[entity.cell]
            elif entity.kind == "checkpoint" and entity.cell != checkpoint:
                checkpoint, state = entity.cell, reset_mechanisms(level, state)
            elif entity.kind == "portal":
                done = True
    if clock >= state.next_update:
        state = advance(level, state, clock, cells_of(body, state))

    bottom = 0 if state.flipped else len(level.spec.rows) * TILE
    if not done and (hurt or body.y > bottom + 2 * TILE):
        failing = level.physics.failure_ticks
        return Run(level, body, state, checkpoint, collected, run.deaths + 1, False, run.ticks + 1, clock, failing)
    return Run(level, body, state, checkpoint, collected, run.deaths, done, run.ticks + 1, clock)


def _spawn(level: Level, cell: int) -> tuple[Body, LevelState]:
    """A checkpoint that hangs from the ceiling starts the player there, with gravity flipped."""
    flipped = cell != level.start and side_of(level.grid, cell) == "ceiling"
    column, row = column_and_row(cell)
    state = initial_state(level, flipped)
    body = Body(column * TILE + (TILE - WIDTH) // 2, -row * TILE if flipped else (row + 1) * TILE, CROUCHING)
    stand_up(level, state, body)
    body.grounded = not move_down(level, state, body.copy(), 1)
    return body, state
