// What the opening and the ending share: a strip of land, the fox's home on it, and the ways in which things move.

import type { Pose, Theme } from "../../engine/generated/quest";
import { gemPicture, portalPicture } from "../art/fixtures";
import { clamp, glow, TILE } from "../art/pixels";
import { homePicture, monadPicture, sleepingPicture } from "../art/story";
import { drawBackdrop, drawDust } from "../render/backdrop";
import { decorativeLayout } from "../render/decorativeLayout";
import { FoxAnimation } from "../render/foxAnimation";
import { Particles } from "../render/particles";
import type { Point, Surface, Zoom } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";
import type { playEffect } from "../sound/effects";
import type { Tune } from "../sound/tunes";

/** A wordless film. Times are in ticks. */
export interface Scene {
  length: number;
  /** The moments that tell it without motion. */
  stills: readonly number[];
  sounds: readonly [time: number, effect: Parameters<typeof playEffect>[0]][];
  tune?: Tune;
  draw(stage: Stage): void;
}

const [COLUMNS, ROWS] = [96, 20];
export const GROUND = 16 * TILE;
/** The middle of the picture at home. */
export const MIDDLE = 32 * TILE;
export const BED = MIDDLE - 20;
export const MONAD: Point = { x: MIDDLE, y: GROUND - 50 };
export const PORTAL: Point = { x: MIDDLE + 46, y: GROUND - 10 };
export const GEMS = 9;

export const stageZoom: Zoom = (width, height) => Math.floor(Math.min(width / 124, height / 104));

export class Stage {
  surface!: Surface;
  time = 0;
  /** Since the last drawing. None pass in a still. */
  ticks = 0;
  readonly particles = new Particles();
  private readonly fox = new FoxAnimation("fox");
  private readonly terrains = new Map<Theme, Terrain>();

  /** From 0 to 1 between two times. */
  part(from: number, to: number): number {
    return clamp((this.time - from) / (to - from), 0, 1);
  }

  /** Whether this drawing is the first at or after a time. */
  passes(time: number): boolean {
    return this.time >= time && this.time - this.ticks < time;
  }

  land(theme: Theme, middle: number): void {
    const { surface } = this;
    surface.lookAt(middle - surface.width / 2, GROUND - Math.round(surface.height * 0.76));
    drawBackdrop(surface, theme, surface.top + surface.height, this.time);
    drawDust(surface, theme, this.time);
    const terrain = this.terrains.get(theme) ?? flatLand(theme);
    this.terrains.set(theme, terrain);
    terrain.draw(surface);
  }

  /** `night` is from 0 to 1. */
  home(night: number): void {
    this.land("meadow", MIDDLE);
    this.surface.put(homePicture(), MIDDLE - 44, GROUND + 1);
    this.surface.wash(0x1a1048, 0.66 * night);
  }

  monad(size = 1, shake = 0): void {
    const [x, y] = [MONAD.x + Math.sin(this.time * 1.7) * shake, MONAD.y + Math.sin(this.time / 24) * 1.5];
    const halo = size * (2.2 + 0.2 * Math.sin(this.time / 14));
    this.surface.put(glow(0xfff3b0), x, y + 16 * halo, { across: halo, up: halo });
    this.surface.put(monadPicture(true), x, y + 10.5 * size, { across: size, up: size });
  }

  portal(size: number): void {
    if (size <= 0) return;
    this.surface.put(glow(0xc9a8ff), PORTAL.x, PORTAL.y + 24, { across: 1.5, up: 1.5, alpha: size });
    this.surface.put(portalPicture(this.time), PORTAL.x, PORTAL.y + 11 * size, { across: size, up: size });
  }

  gem(number: number, { x, y }: Point): void {
    this.surface.put(glow(0xff9ed2), x, y + 8, { across: 0.5, up: 0.5 });
    this.surface.put(gemPicture(this.time + number * 9, false), x, y + 4);
  }

  figure(pose: Pose, x: number, height = 0, facing = 1, size = 1): void {
    const at = { x, y: GROUND - height };
    const view = { ...at, vx: pose === "run" ? 72 : 0, vy: 0, facing, pose, flipped: false };
    this.fox.draw(this.surface, view, at, this.ticks || 20, 1, size);
  }

  sleeper(): void {
    this.surface.put(sleepingPicture(this.time % 70 < 35), BED, GROUND + 1);
  }
}

function flatLand(theme: Theme): Terrain {
  const walls = Array.from({ length: ROWS }, (_, row) => (row * TILE < GROUND ? "." : "#").repeat(COLUMNS));
  return new Terrain(new TileMap(decorativeLayout(theme, walls, []), []));
}

export function between(from: number, to: number, part: number): number {
  return from + (to - from) * part;
}

export function towards(from: Point, to: Point, part: number): Point {
  return { x: between(from.x, to.x, part), y: between(from.y, to.y, part) };
}

/** The height of a jump at a part of its way. */
export function arc(part: number, height: number): number {
  return 4 * height * part * (1 - part);
}

/** A gem's place in a ring around the Monad. */
export function inRing(number: number, radius: number, turn: number): Point {
  const angle = (number / GEMS) * 2 * Math.PI + turn;
  return { x: MONAD.x + Math.cos(angle) * radius, y: MONAD.y + Math.sin(angle) * radius * 0.8 };
}
