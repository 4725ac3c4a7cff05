"""The state of a level's mechanisms. It changes seldom, so most ticks reuse the same LevelState."""

from __future__ import annotations

from typing import Final, NamedTuple

from pygames.quest.level import Level
from pygames.quest.tiles import AIR, COLOURS, ROW_STRIDE, WALL

NEVER: Final = 1 << 29


class Slide(NamedTuple):
    """A crate on its way. For every rule it is at `cell` already."""

    cell: int
    origin: int
    began: int
    ends: int


class LevelState(NamedTuple):
    """Its dictionaries are never changed. All times are on the clock, which starts again at each respawn."""

    flipped: bool
    crates: dict[int, int]
    """The number of the crate in a cell."""
    crumbling: dict[int, int]
    """When the block in a cell gives way."""
    slides: tuple[Slide, ...] = ()
    fallen: frozenset[int] = frozenset()
    squashed: frozenset[int] = frozenset()
    switched: int = 0
    pressed_plates: int = 0
    """The colours whose plate the player stands on."""
    timers: tuple[int, ...] = (0,) * COLOURS
    """When each colour's time runs out."""
    colours_on: int = 0
    """The colours that are on: by their switch, their timer or a plate."""
    next_update: int = 0
    """When `advance` next has something to do."""


def initial_state(level: Level, flipped: bool) -> LevelState:
    return LevelState(flipped, {cell: number for number, cell in enumerate(level.crates)}, {})


def reset_mechanisms(level: Level, state: LevelState) -> LevelState:
    """At a new checkpoint. The first try from there then meets the same switches and crates as every later one."""
    return initial_state(level, state.flipped)._replace(crumbling=state.crumbling, squashed=state.squashed)


def solid(level: Level, state: LevelState, cell: int) -> bool:
    block = level.blocks.get(cell)
    if block is None:
        return cell in state.crates
    kind = block.kind
    if kind == "door":
        return not state.colours_on & block.colour or cell in state.crates
    if kind == "bridge":
        return state.colours_on & block.colour != 0 or cell in state.crates
    return kind != "crumble" or cell not in state.fallen or cell in state.crates


def step_on(level: Level, state: LevelState, cell: int, clock: int) -> LevelState:
    """The player stands on this cell."""
    if cell in state.crumbling or cell in state.crates or level.blocks.get(cell, AIR).kind != "crumble":
        return state
    return state._replace(crumbling={**state.crumbling, cell: clock + level.physics.crumble_ticks}, next_update=0)


def push(level: Level, state: LevelState, cell: int, direction: int, clock: int) -> LevelState:
    """Move the crate in this cell a tile aside, if it is at rest and there is room."""
    if solid(level, state, cell + direction) or any(slide.cell == cell for slide in state.slides):
        return state
    crates = dict(state.crates)
    crates[cell + direction] = crates.pop(cell)
    slide = Slide(cell + direction, cell, clock, clock + level.physics.slide_ticks)
    return state._replace(crates=crates, slides=(*state.slides, slide), next_update=0)


def advance(level: Level, state: LevelState, clock: int, player: tuple[int, ...]) -> LevelState:
    """Update crumbling blocks, timers and falling crates. `player` is the cells that the player reaches into."""
    regrow = level.physics.regrow_ticks
    crumbling = {cell: falls for cell, falls in state.crumbling.items() if clock < falls + regrow}
    state = state._replace(
        crumbling=crumbling,
        fallen=frozenset(cell for cell, falls in crumbling.items() if falls <= clock),
        slides=tuple(slide for slide in state.slides if slide.ends > clock),
        colours_on=_colours_on(level, state, clock),
    )
    state, waiting = _drop_crates(level, state, clock, player)
    times = [clock + 1 if waiting else NEVER, *state.timers, *(slide.ends for slide in state.slides)]
    times += [falls if falls > clock else falls + regrow for falls in crumbling.values()]
    return state._replace(next_update=min(time for time in times if time > clock))


def _colours_on(level: Level, state: LevelState, clock: int) -> int:
    colours_on = state.switched | state.pressed_plates
    for index, ends in enumerate(state.timers):
        if ends > clock:
            colours_on |= 1 << index
    for cell in level.plates.keys() & state.crates.keys():
        colours_on |= level.plates[cell]
    return colours_on


def _drop_crates(level: Level, state: LevelState, clock: int, player: tuple[int, ...]) -> tuple[LevelState, bool]:
    """Also says whether a crate waits for the player to get out from under it."""
    down, ledges = -ROW_STRIDE if state.flipped else ROW_STRIDE, level.ledges[state.flipped]
    sliding = {slide.cell for slide in state.slides}
    loose = [cell for cell in state.crates if cell not in sliding and level.blocks.get(cell + down) is not WALL]
    if not loose:
        return state, False
    crates, slides, waiting = dict(state.crates), [], False
    dropping = state._replace(crates=crates)
    for cell in sorted(loose, reverse=not state.flipped):
        below = cell + down
        if solid(level, dropping, below) or below in ledges:
            continue
        if below in player:
            waiting = True
            continue
        number = crates.pop(cell)
        if -4 <= below // ROW_STRIDE < len(level.spec.rows) + 4:
            crates[below] = number
            slides.append(Slide(below, cell, clock, clock + level.physics.drop_ticks))
    return (state if crates == state.crates else dropping._replace(slides=(*state.slides, *slides))), waiting
