"""What the page draws after a tick. Positions are pixels from the level's top left, and may be fractions."""

from __future__ import annotations

from typing import Final, Literal, TypedDict

from pygames.quest.body import top_edge
from pygames.quest.contacts import active
from pygames.quest.entities import BEAT, Entity
from pygames.quest.level import Level, swept_bounds
from pygames.quest.physics import CROUCHING, PIXEL, TILE, WIDTH
from pygames.quest.run import Run
from pygames.quest.tiles import column_and_row

BLOCK: Final = 8 * TILE
VISIBLE_ACROSS: Final = 6
VISIBLE_DOWN: Final = 5
"""In blocks from the player's. So a frame has everything within 384 pixels to the side and 320 above and below."""

WARNING_TICKS: Final = 24

Pose = Literal["stand", "run", "jump", "fall", "crouch", "crawl", "hang", "climb", "push", "fail", "done"]
SpriteKind = Literal["lift", "crate", "beetle", "hedgehog", "bat", "wasp", "frog", "dart", "flame", "ember"]


class FoxView(TypedDict):
    """The player or a ghost: a body 6 pixels wide and 11 high, or 6 high when crouched."""

    x: float
    """The middle of the body."""
    y: float
    """The soles, which are at the top when flipped."""
    vx: int
    """In pixels a second, like `vy`, which is positive down the screen."""
    vy: int
    facing: int
    """1 right, -1 left."""
    pose: Pose
    flipped: bool
    """Gravity points up. One-way platforms then bear on their lower edge."""


class Sprite(TypedDict):
    """Something that moves, by its box. An ember is a harmless warning that a flame is about to burn in that box."""

    id: int
    """The same from frame to frame."""
    kind: SpriteKind
    x: float
    y: float
    width: int
    height: int
    facing: int
    flipped: bool
    """It stands on the ceiling."""


class Crumble(TypedDict):
    column: int
    row: int
    fallen: bool
    """Otherwise it is shaking, and still solid."""


class VisibleEntities:
    """Finds the moving entities near the player, without going through all the others."""

    def __init__(self, level: Level) -> None:
        self._blocks: dict[tuple[int, int], list[int]] = {}
        self._entities = level.entities
        self._centre: tuple[int, int] | None = None
        self._visible: list[tuple[int, Entity]] = []
        self._all_crates: dict[int, int] | None = None
        self._crates: list[int] = []
        tiles = BLOCK // TILE
        for number, entity in enumerate(level.entities):
            if entity.kind in _SPRITES:
                left, right, top, bottom = swept_bounds(entity)
                for across in range(left // tiles, right // tiles + 1):
                    for down in range(top // tiles, bottom // tiles + 1):
                        self._blocks.setdefault((across, down), []).append(number)

    def around(self, run: Run) -> list[tuple[int, Entity]]:
        centre = run.body.x // BLOCK, top_edge(run.body, run.state) // BLOCK
        if centre != self._centre:
            numbers = {
                number
                for across in range(centre[0] - VISIBLE_ACROSS, centre[0] + VISIBLE_ACROSS + 1)
                for down in range(centre[1] - VISIBLE_DOWN, centre[1] + VISIBLE_DOWN + 1)
                for number in self._blocks.get((across, down), ())
            }
            self._centre, self._visible = centre, [(number, self._entities[number]) for number in sorted(numbers)]
            self._all_crates = None
        return self._visible

    def crates_around(self, run: Run) -> list[int]:
        self.around(run)
        if run.state.crates is not self._all_crates:
            column, row = run.cell
            across, down = (VISIBLE_ACROSS + 2) * BLOCK // TILE, (VISIBLE_DOWN + 2) * BLOCK // TILE
            places = ((cell, *column_and_row(cell)) for cell in run.state.crates)
            self._crates = [cell for cell, x, y in places if abs(x - column) < across and abs(y - row) < down]
            self._all_crates = run.state.crates
        return self._crates


_SPRITES: Final[dict[str, SpriteKind]] = {
    "lift": "lift", "beetle": "beetle", "hedgehog": "hedgehog", "bat": "bat", "wasp": "wasp", "frog": "frog",
    "flame": "flame", "cannon_left": "dart", "cannon_right": "dart",
}  # fmt: skip


def pixels(length: int) -> float:
    """To a quarter of a pixel, which is short in JSON."""
    return length * 4 // PIXEL / 4


def fox_view(run: Run) -> FoxView:
    body, sign = run.body, -1 if run.state.flipped else 1
    return {
        "x": pixels(body.x + WIDTH // 2),
        "y": pixels(body.y * sign),
        "vx": body.vx // 4,
        "vy": body.vy * sign // 4,
        "facing": body.facing,
        "pose": _pose(run),
        "flipped": run.state.flipped,
    }


def _pose(run: Run) -> Pose:
    body = run.body
    if run.done or run.failing:
        return "done" if run.done else "fail"
    if body.climbing:
        return "climb" if body.vx or body.vy else "hang"
    if body.height == CROUCHING:
        return "crawl" if body.vx or body.pushing else "crouch"
    if not body.grounded:
        return "jump" if body.vy < 0 else "fall"
    if body.pushing:
        return "push"
    return "run" if body.vx else "stand"


def sprites_of(run: Run, visible: VisibleEntities) -> list[Sprite]:
    sprites = _crates(run, visible.crates_around(run))
    for number, entity in visible.around(run):
        if active(run.level, run.state, entity, run.clock):
            sprites.append(_sprite(number, entity, _SPRITES[entity.kind], run.clock))
        elif entity.kind == "flame" and entity.beat(run.clock) >= BEAT - WARNING_TICKS:
            sprites.append(_sprite(number, entity, "ember", run.clock))
    return sprites


def sprites_at_start(level: Level) -> list[Sprite]:
    """Of the whole level, without flames and darts."""
    places = map(column_and_row, level.crates)
    return [_crate(number, column * TILE, row * TILE) for number, (column, row) in enumerate(places)] + [
        _sprite(number, entity, _SPRITES[entity.kind], 0)
        for number, entity in enumerate(level.entities)
        if entity.kind in _SPRITES and entity.motion not in ("shot", "pulse")
    ]


def _sprite(number: int, entity: Entity, kind: SpriteKind, clock: int) -> Sprite:
    x, y = entity.place(clock)
    backwards = entity.across < 0 or (entity.motion == "patrol" and 2 * entity.beat(clock) >= entity.period)
    return {
        "id": number,
        "kind": kind,
        "x": pixels(x),
        "y": pixels(y),
        "width": entity.width // PIXEL,
        "height": entity.height // PIXEL,
        "facing": -1 if backwards else 1,
        "flipped": entity.side == "ceiling",
    }


def _crates(run: Run, cells: list[int]) -> list[Sprite]:
    sprites: list[Sprite] = []
    slides = {slide.cell: slide for slide in run.state.slides}
    for cell in cells:
        column, row = column_and_row(cell)
        x, y = column * TILE, row * TILE
        if slide := slides.get(cell):
            from_column, from_row = column_and_row(slide.origin)
            left, whole = slide.ends - run.clock, slide.ends - slide.began
            x += (from_column - column) * TILE * left // whole
            y += (from_row - row) * TILE * left // whole
        sprites.append(_crate(run.state.crates[cell], x, y))
    return sprites


def _crate(number: int, x: int, y: int) -> Sprite:
    return {
        "id": -1 - number,
        "kind": "crate",
        "x": pixels(x),
        "y": pixels(y),
        "width": 8,
        "height": 8,
        "facing": 1,
        "flipped": False,
    }


def crumbles_of(run: Run) -> list[Crumble]:
    places = ((column_and_row(cell), cell in run.state.fallen) for cell in run.state.crumbling)
    return [{"column": column, "row": row, "fallen": fallen} for (column, row), fallen in places]
