// Dust, sparks and rings: short-lived, and no part of the game.

import type { Rgb } from "../art/pixels";
import { cycle } from "../art/pixels";
import type { Point, Surface } from "./surface";

export interface Burst {
  count: number;
  colours: readonly Rgb[];
  /** In pixels a tick. */
  speed: number;
  /** In ticks. */
  life: number;
  size?: number;
  /** Pixels a tick, each tick. */
  gravity?: number;
  /** Below 1 spreads it along the ground. */
  height?: number;
  /** Evenly round, rather than scattered. */
  ring?: boolean;
}

interface Particle extends Point {
  dx: number;
  dy: number;
  age: number;
  life: number;
  colour: Rgb;
  burst: Burst;
}

const MAX_PARTICLES = 400;

export class Particles {
  private alive: Particle[] = [];

  add({ x, y }: Point, burst: Burst): void {
    for (let index = 0; index < burst.count && this.alive.length < MAX_PARTICLES; index++) {
      const angle = (burst.ring ? index / burst.count : Math.random()) * 2 * Math.PI;
      const strength = burst.ring ? 1 : 0.4 + 0.6 * Math.random();
      this.alive.push({
        x,
        y,
        dx: Math.cos(angle) * burst.speed * strength,
        dy: Math.sin(angle) * burst.speed * strength * (burst.height ?? 1),
        age: 0,
        life: burst.life * strength,
        colour: cycle(burst.colours, index),
        burst,
      });
    }
  }

  draw(surface: Surface, ticks: number): void {
    const drag = 0.93 ** ticks;
    for (const particle of this.alive) {
      const { size = 1, gravity = 0 } = particle.burst;
      particle.dx *= drag;
      particle.dy = particle.dy * drag + gravity * ticks;
      particle.x += particle.dx * ticks;
      particle.y += particle.dy * ticks;
      particle.age += ticks;
      const side = Math.max(1, Math.ceil(size * (1 - particle.age / particle.life)));
      surface.fill(particle.colour, particle.x - side / 2, particle.y - side / 2, side, side);
    }
    this.alive = this.alive.filter((particle) => particle.age < particle.life);
  }
}
