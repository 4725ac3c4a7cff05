"""What the page draws after a tick. Positions are pixels from the level's top left, and may be fractions."""

from __future__ import annotations

from collections import defaultdict
from heapq import nsmallest
from typing import Final, Literal, NamedTuple, TypedDict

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
HEARD_CANNONS: Final = 32
"""All cannons fire in the same tick, and only the nearest make an event."""
_QUARTER: Final = PIXEL // 4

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


class SpriteGroup(TypedDict):
    """Sprites that look alike, packed so that a crowd is quick to send."""

    kind: SpriteKind
    width: int
    height: int
    facing: int
    flipped: bool
    places: list[int]
    """Three numbers for each: its id, and its x and y in quarters of a pixel."""


class Crumble(TypedDict):
    column: int
    row: int
    fallen: bool
    """Otherwise it is shaking, and still solid."""


class _Look(NamedTuple):
    kind: SpriteKind
    width: int
    height: int
    flipped: bool


_Members = list[tuple[int, Entity]]
_CRATE: Final = _Look("crate", 8, 8, False)


class VisibleEntities:
    """Finds the moving entities near the player, without going through all the others."""

    def __init__(self, level: Level) -> None:
        self._blocks: dict[tuple[int, int], list[int]] = {}
        self._entities = level.entities
        self._looks: dict[int, _Look] = {}
        self._centre: tuple[int, int] | None = None
        self._visible: dict[_Look, _Members] = {}
        self._all_crates: dict[int, int] | None = None
        self._crates: list[int] = []
        tiles = BLOCK // TILE
        for number, entity in enumerate(level.entities):
            if entity.kind in _SPRITES:
                self._looks[number] = _look_of(entity)
                left, right, top, bottom = swept_bounds(entity)
                for across in range(left // tiles, right // tiles + 1):
                    for down in range(top // tiles, bottom // tiles + 1):
                        self._blocks.setdefault((across, down), []).append(number)

    def around(self, run: Run) -> dict[_Look, _Members]:
        """With their numbers."""
        centre = run.body.x // BLOCK, top_edge(run.body, run.state) // BLOCK
        if centre != self._centre:
            numbers: set[int] = set()
            for across in range(centre[0] - VISIBLE_ACROSS, centre[0] + VISIBLE_ACROSS + 1):
                for down in range(centre[1] - VISIBLE_DOWN, centre[1] + VISIBLE_DOWN + 1):
                    numbers.update(self._blocks.get((across, down), ()))
            self._centre, self._visible, self._all_crates = centre, defaultdict(list), None
            for number in sorted(numbers):
                self._visible[self._looks[number]].append((number, self._entities[number]))
        return self._visible

    def cannons_heard(self, run: Run) -> list[int]:
        x, y = run.body.x, top_edge(run.body, run.state)
        distances = [
            (abs(dart.x - x) + abs(dart.y - y), dart.cell)
            for look, members in self.around(run).items()
            if look.kind == "dart"
            for _, dart in members
        ]
        return [cell for _, cell in nsmallest(HEARD_CANNONS, distances)]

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


def sprites_of(run: Run, visible: VisibleEntities) -> list[SpriteGroup]:
    level, state, clock = run.level, run.state, run.clock
    groups = [_group(_CRATE, 1, _crate_places(run, visible.crates_around(run)))]
    for look, members in visible.around(run).items():
        forwards: list[int] = []
        backwards: list[int] = []
        embers: list[int] = []
        for number, entity in members:
            if active(level, state, entity, clock):
                x, y = entity.place(clock)
                places = backwards if entity.faces_back(clock) else forwards
                places += number, x // _QUARTER, y // _QUARTER
            elif entity.kind == "flame" and entity.beat(clock) >= BEAT - WARNING_TICKS:
                embers += number, entity.x // _QUARTER, entity.y // _QUARTER
        groups += _group(look, 1, forwards), _group(look, -1, backwards)
        if embers:
            groups.append(_group(look._replace(kind="ember"), 1, embers))
    return [group for group in groups if group["places"]]


def sprites_at_start(level: Level) -> list[Sprite]:
    """Of the whole level, without flames and darts."""
    places = enumerate(map(column_and_row, level.crates))
    return [_sprite(-1 - number, _CRATE, column * TILE, row * TILE, 1) for number, (column, row) in places] + [
        _sprite(number, _look_of(entity), *entity.place(0), -1 if entity.faces_back(0) else 1)
        for number, entity in enumerate(level.entities)
        if entity.kind in _SPRITES and entity.motion not in ("shot", "pulse")
    ]


def _look_of(entity: Entity) -> _Look:
    return _Look(_SPRITES[entity.kind], entity.width // PIXEL, entity.height // PIXEL, entity.side == "ceiling")


def _sprite(number: int, look: _Look, x: int, y: int, facing: int) -> Sprite:
    return {
        "id": number,
        "kind": look.kind,
        "x": pixels(x),
        "y": pixels(y),
        "width": look.width,
        "height": look.height,
        "facing": facing,
        "flipped": look.flipped,
    }


def _group(look: _Look, facing: int, places: list[int]) -> SpriteGroup:
    kind, width, height, flipped = look
    return {"kind": kind, "width": width, "height": height, "facing": facing, "flipped": flipped, "places": places}


def _crate_places(run: Run, cells: list[int]) -> list[int]:
    places: list[int] = []
    slides = {slide.cell: slide for slide in run.state.slides}
    for cell in cells:
        column, row = column_and_row(cell)
        x, y = column * TILE, row * TILE
        if slide := slides.get(cell):
            from_column, from_row = column_and_row(slide.origin)
            left, whole = slide.ends - run.clock, slide.ends - slide.began
            x += (from_column - column) * TILE * left // whole
            y += (from_row - row) * TILE * left // whole
        places += -1 - run.state.crates[cell], x // _QUARTER, y // _QUARTER
    return places


def crumbles_of(run: Run) -> list[Crumble]:
    places = ((column_and_row(cell), cell in run.state.fallen) for cell in run.state.crumbling)
    return [{"column": column, "row": row, "fallen": fallen} for (column, row), fallen in places]
