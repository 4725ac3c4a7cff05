"""What the keys do: running, crouching, jumping, climbing, pushing and riding."""

from __future__ import annotations

from typing import Final

from pygames.quest.body import Action, Body, feet_cell, move_across, move_down, move_up, row_start, stand_up, top_edge
from pygames.quest.entities import Entity
from pygames.quest.level import Level
from pygames.quest.level_state import LevelState, push, step_on
from pygames.quest.physics import CROUCHING, PIXEL, TILE, WIDTH
from pygames.quest.tiles import ROW_STRIDE

LEFT: Final = 1
RIGHT: Final = 2
UP: Final = 4
DOWN: Final = 8
RESET: Final = 16


def move(level: Level, state: LevelState, body: Body, keys: int, clock: int) -> LevelState:
    """Move the body through one tick. Returns the level's state, in which a crate or block may have changed."""
    up, down = keys & UP != 0, keys & DOWN != 0
    direction = (1 if keys & RIGHT else 0) - (1 if keys & LEFT else 0)
    if direction:
        body.facing = direction
    body.jump_buffer_left = (
        level.physics.jump_buffer_ticks if up and not body.up_held else max(0, body.jump_buffer_left - 1)
    )
    body.up_held = up

    if up != down and not body.climbing and level.ladders:
        _grab_ladder(level, state, body, up)
    if down and not body.climbing:
        body.height = CROUCHING
    elif body.height == CROUCHING:
        stand_up(level, state, body)
    if body.climbing:
        _climb(level, state, body, direction, int(down) - int(up))
        return state

    _accelerate(level, body, direction)
    if body.riding is not None:
        move_across(level, state, body, body.riding.place(clock)[0] - body.riding.place(clock - 1)[0])
    if body.vx and not move_across(level, state, body, body.vx):
        body.vx = 0
        state = _push_crate(level, state, body, direction, clock)
    else:
        body.pushing = 0
    _fall(level, state, body, clock)
    if body.grounded and body.riding is None:
        row = row_start(state, body.y)
        state = step_on(level, state, row + body.x // TILE, clock)
        state = step_on(level, state, row + (body.x + WIDTH - 1) // TILE, clock)
    return state


def launch(level: Level, body: Body, speed: int, action: Action) -> None:
    body.vy = -speed
    body.rising = level.physics.jump_ticks
    body.launched = action != "jump"
    body.coyote_left = body.jump_buffer_left = 0
    body.grounded = body.climbing = False
    body.action = action


def _accelerate(level: Level, body: Body, direction: int) -> None:
    physics = level.physics
    crawling = body.grounded and body.height == CROUCHING
    wanted = direction * (physics.crawl_speed if crawling else physics.run_speed)
    if body.vx != wanted:
        change = physics.ground_acceleration if body.grounded else physics.air_acceleration
        body.vx = min(wanted, body.vx + change) if body.vx < wanted else max(wanted, body.vx - change)

    body.coyote_left = physics.coyote_ticks if body.grounded else max(0, body.coyote_left - 1)
    held = body.up_held or body.launched
    if body.jump_buffer_left and body.coyote_left:
        launch(level, body, physics.jump_speed, "jump")
    elif body.rising and held:
        body.rising -= 1
    else:
        body.rising = 0
        floating = held and not body.grounded and abs(body.vy) < physics.apex_speed
        body.vy = min(physics.fall_speed, body.vy + (physics.gravity // 2 if floating else physics.gravity))


def _push_crate(level: Level, state: LevelState, body: Body, direction: int, clock: int) -> LevelState:
    beside = feet_cell(body, state) + direction
    if not (direction and body.grounded and beside in state.crates):
        body.pushing = 0
        return state
    body.pushing += 1
    if body.pushing % level.physics.push_ticks:
        return state
    return push(level, state, beside, direction, clock)


def _fall(level: Level, state: LevelState, body: Body, clock: int) -> None:
    target = body.y + body.vy
    landing = None
    for lift in level.lifts_near.get(top_edge(body, state) // TILE * ROW_STRIDE + body.x // TILE, ()):
        x = lift.place(clock)[0]
        if x - WIDTH < body.x < x + lift.width and body.y <= _lift_surface(lift, state, clock - 1):
            deck = _lift_surface(lift, state, clock)
            if target >= deck or (lift is body.riding and body.vy >= 0):
                target, landing = deck, lift

    if target < body.y:
        free = move_up(level, state, body, body.y - target)
        landed = free and landing is not None
    else:
        free = move_down(level, state, body, target - body.y)
        landed = not free or landing is not None
    if landed and not body.grounded:
        body.action = "land"
    if landed or not free:
        body.vy = body.rising = 0
        body.launched = False
    body.grounded = landed
    body.riding = landing if free else None


def _lift_surface(lift: Entity, state: LevelState, clock: int) -> int:
    y = lift.place(clock)[1]
    return -y - lift.height if state.flipped else y


def _holds_ladder(level: Level, state: LevelState, body: Body) -> bool:
    column = (body.x + WIDTH // 2) // TILE
    ladders = level.ladders
    return row_start(state, body.y - 1) + column in ladders or row_start(state, body.y - TILE) + column in ladders


def _grab_ladder(level: Level, state: LevelState, body: Body, up: bool) -> None:
    if up or not body.grounded:
        # A jump that is still faster than climbing goes on.
        grabbed = body.vy >= -level.physics.climb_speed and _holds_ladder(level, state, body)
    else:
        grabbed = row_start(state, body.y) + (body.x + WIDTH // 2) // TILE in level.ladders
    if grabbed:
        body.climbing = True
        body.grounded = body.launched = False
        body.riding = None
        body.rising = body.pushing = 0


def _climb(level: Level, state: LevelState, body: Body, direction: int, downward: int) -> None:
    physics = level.physics
    body.vx, body.vy = direction * physics.climb_speed * 2 // 3, downward * physics.climb_speed
    body.jump_buffer_left = 0
    off_centre = TILE // 2 - (body.x + WIDTH // 2) % TILE
    move_across(level, state, body, body.vx or max(-PIXEL, min(PIXEL, off_centre)))
    if not _holds_ladder(level, state, body) and (downward <= 0 or body.y % TILE):
        body.climbing = False
        body.coyote_left = physics.coyote_ticks
        if downward < 0:
            launch(level, body, physics.jump_speed, "jump")
    elif downward < 0:
        move_up(level, state, body, physics.climb_speed)
        if not _holds_ladder(level, state, body):
            body.climbing, body.vy = False, 0
            body.grounded = not move_down(level, state, body, physics.climb_speed)
    elif downward > 0 and not move_down(level, state, body, physics.climb_speed):
        # A ladder that leads on through a hole is kept hold of, until the body is lined up with the hole.
        body.grounded = body.vx != 0 or not off_centre
        body.climbing, body.vy = not body.grounded, 0
