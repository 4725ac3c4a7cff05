"""Every number that shapes the feel of the game, in integers so that a run is the same on every machine.

Lengths are in 240ths of a pixel and times in ticks, which makes a speed four times its value in pixels a second and
an acceleration a fifteenth of its value in pixels a second squared. The starting point was Celeste's figures.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

TICKS_PER_SECOND: Final = 60
PIXEL: Final = 240
TILE: Final = 8 * PIXEL

WIDTH: Final = 6 * PIXEL
STANDING: Final = 11 * PIXEL
CROUCHING: Final = 6 * PIXEL


@dataclass(frozen=True, slots=True)
class Physics:
    """No speed may reach a tile a tick, since a move looks only at the next row or column."""

    version: int = 1

    run_speed: int = 360
    crawl_speed: int = 200
    ground_acceleration: int = 67
    air_acceleration: int = 48
    gravity: int = 60
    fall_speed: int = 640
    apex_speed: int = 160  # slower than this, a held jump feels half the gravity

    jump_speed: int = 420
    jump_ticks: int = 12  # how long holding the key keeps that speed up
    coyote_ticks: int = 7  # a jump still works this long from the last tick on the ground
    jump_buffer_ticks: int = 6  # and is remembered this long before landing
    corner_nudge: int = 4 * PIXEL

    spring_speed: int = 700
    stomp_speed: int = 560
    climb_speed: int = 240

    push_ticks: int = 6  # pushing this long moves a crate one tile
    slide_ticks: int = 6
    drop_ticks: int = 4  # a falling crate's time for one tile
    crumble_ticks: int = 32
    regrow_ticks: int = 150
    timer_ticks: int = TICKS_PER_SECOND  # one second of a timed switch

    hazard_grace: int = PIXEL  # how far the player may overlap something deadly
    failure_ticks: int = 24


# Stored runs name their physics. To retune, add a version and make it CURRENT; never change or remove one.
VERSIONS: Final = {1: Physics()}
CURRENT: Final = VERSIONS[1]
