"""What happens when the player touches something."""

from __future__ import annotations

from pygames.quest.body import Body, top_edge
from pygames.quest.entities import STOMPABLE, Entity
from pygames.quest.level import Level
from pygames.quest.level_state import LevelState, solid
from pygames.quest.movement import launch
from pygames.quest.physics import PIXEL, TILE, WIDTH
from pygames.quest.tiles import ROW_STRIDE

_HARMLESS = frozenset(
    {"gem", "portal", "checkpoint", "spring", "switch", "timer", "plate", "gravity_up", "gravity_down"}
)


def touched(level: Level, state: LevelState, body: Body, clock: int) -> list[Entity]:
    top = top_edge(body, state)
    found = []
    for entity in level.near.get(top // TILE * ROW_STRIDE + body.x // TILE, ()):
        x, y = (entity.x, entity.y) if entity.period == 1 else entity.place(clock)
        overlap = min(body.x + WIDTH - x, x + entity.width - body.x, top + body.height - y, y + entity.height - top)
        if entity.kind in _HARMLESS:
            if overlap > 0:
                found.append(entity)
        elif overlap > (0 if stomps(state, body, entity, clock) else level.physics.hazard_grace) and active(
            level, state, entity, clock
        ):
            found.append(entity)
    return found


def active(level: Level, state: LevelState, entity: Entity, clock: int) -> bool:
    """Not squashed, not gone out, not covered by a crate, and not a dart that something has stopped."""
    if entity.motion == "shot":
        return entity.present(clock) and not _stopped(level, state, entity, clock)
    if entity.kind in ("flame", "spikes"):
        return entity.present(clock) and entity.cell not in state.crates
    return entity.cell not in state.squashed


def _stopped(level: Level, state: LevelState, dart: Entity, clock: int) -> bool:
    step = 1 if dart.across > 0 else -1
    flown = (dart.place(clock)[0] + dart.width // 2) // TILE - dart.x // TILE
    behind = range(dart.cell + step, dart.cell + flown + step, step)
    for cell in level.dart_stops[dart.cell]:
        if cell not in behind:
            break
        if solid(level, state, cell):
            return True
    return bool(state.crates) and not state.crates.keys().isdisjoint(behind)


def stomps(state: LevelState, body: Body, entity: Entity, clock: int) -> bool:
    """Whether the player comes at a soft creature from above."""
    if entity.kind not in STOMPABLE or body.grounded:
        return False
    y = entity.place(clock - 1)[1]
    back = -y - entity.height if state.flipped else y
    return body.y - body.vy <= back + 3 * PIXEL


def operate(level: Level, state: LevelState, body: Body, entities: list[Entity], clock: int) -> tuple[LevelState, bool]:
    """Trigger every mechanism among the entities touched. Also says whether one of them was deadly."""
    on_switch, pressed_plates, flipped, hurt = 0, 0, state.flipped, False
    stomped = [entity.cell for entity in entities if stomps(state, body, entity, clock)]
    for entity in entities:
        if entity.kind == "switch":
            on_switch |= entity.colour
        elif entity.kind == "plate":
            pressed_plates |= entity.colour
        elif entity.kind == "timer":
            ends = clock + level.spec.timer * level.physics.timer_ticks
            timers = tuple([ends if entity.colour >> n & 1 else old for n, old in enumerate(state.timers)])
            # Restarting a running timer needs no update before its old end, for which one is scheduled anyway.
            running = any(entity.colour >> n & 1 and old > clock for n, old in enumerate(state.timers))
            state = state._replace(timers=timers, next_update=state.next_update if running else 0)
        elif entity.kind == "spring":
            if (entity.side == "ceiling") == state.flipped and not (body.launched and body.rising):
                launch(level, body, level.physics.spring_speed, "spring")
        elif entity.kind in ("gravity_up", "gravity_down"):
            flipped = entity.kind == "gravity_up"
        elif entity.kind not in _HARMLESS and entity.cell not in stomped:
            hurt = True

    if stomped:
        state = state._replace(squashed=state.squashed.union(stomped))
        launch(level, body, level.physics.stomp_speed, "stomp")
    thrown = on_switch & ~body.on_switch
    body.on_switch = on_switch
    if thrown or pressed_plates != state.pressed_plates:
        state = state._replace(switched=state.switched ^ thrown, pressed_plates=pressed_plates, next_update=0)
    if flipped != state.flipped:
        _flip_body(body)
        state = state._replace(flipped=flipped, next_update=0)
    return state, hurt


def _flip_body(body: Body) -> None:
    body.y = body.height - body.y
    body.vy = -body.vy // 2
    body.coyote_left = body.rising = 0
    body.grounded = body.climbing = body.launched = False
    body.riding = None
