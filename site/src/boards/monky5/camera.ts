// What part of the endless table is in view. It follows the group until the player takes over.

import { signal } from "@preact/signals";
import { type Box, clamp, clampToBox, distance, lerp, type Point } from "./geometry";

// Sizes of a cell, in CSS pixels.
const MIN_CELL = 6;
const MAX_CELL = 160;
const MAX_FITTED_CELL = 84;
const COMFORTABLE_CELL = 48;
/** The camera leaves this many cells spare where it can, so that it need not move after every tile. */
const MARGIN_CELLS = 1.2;
const HALF_LIFE_MS = 90;

interface Viewpoint {
  centre: Point;
  unit: number;
}

export class Camera {
  readonly following = signal(true);
  private viewpoint: Viewpoint = { centre: [0, 0], unit: 0 };
  /** A signal, so that a change of it is drawn. */
  private readonly goal = signal(this.viewpoint);
  private group: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The part of the canvas that nothing covers. */
  private viewport: Box = this.group;
  private movedAt: number | null = null;

  get unit(): number {
    return this.viewpoint.unit;
  }

  /** Moves on to this moment, and says whether it is still under way. */
  advance(group: Box, viewport: Box, now: number, instantly: boolean): boolean {
    const resized = JSON.stringify(viewport) !== JSON.stringify(this.viewport);
    this.group = group;
    this.viewport = viewport;
    if (this.following.value && (resized || !this.showsGroup(this.goal.peek()))) this.goal.value = this.fitted();
    const [viewpoint, goal] = [this.viewpoint, this.goal.value];
    const off = distance(viewpoint.centre, goal.centre) * goal.unit + 10 * Math.abs(viewpoint.unit - goal.unit);
    if (instantly || !viewpoint.unit || off < 0.5) {
      [this.viewpoint, this.movedAt] = [goal, null];
      return false;
    }
    const share = 1 - 0.5 ** ((now - (this.movedAt ?? now - 16)) / HALF_LIFE_MS);
    this.viewpoint = {
      centre: lerp(viewpoint.centre, goal.centre, share),
      unit: viewpoint.unit + (goal.unit - viewpoint.unit) * share,
    };
    this.movedAt = now;
    return true;
  }

  toScreen([x, y]: Point): Point {
    const [{ centre, unit }, middle] = [this.viewpoint, this.middle];
    return [middle[0] + (x - centre[0]) * unit, middle[1] + (y - centre[1]) * unit];
  }

  toTable([x, y]: Point): Point {
    const [{ centre, unit }, middle] = [this.viewpoint, this.middle];
    return [centre[0] + (x - middle[0]) / unit, centre[1] + (y - middle[1]) / unit];
  }

  /** Zooms by a factor, and brings what was at one point of the screen to another. The centre stays within the group. */
  panAndZoom(from: Point, to: Point, factor = 1): void {
    const [held, middle] = [this.toTable(from), this.middle];
    const unit = clamp(this.unit * factor, Math.min(MIN_CELL, this.unit), MAX_CELL);
    const centre = clampToBox(this.group, [held[0] - (to[0] - middle[0]) / unit, held[1] - (to[1] - middle[1]) / unit]);
    this.viewpoint = this.goal.value = { centre, unit };
    this.following.value = false;
  }

  zoom(factor: number): void {
    this.panAndZoom(this.middle, this.middle, factor);
  }

  follow(): void {
    this.goal.value = this.fitted();
    this.following.value = true;
  }

  /** Moves no further than it takes to have a cell in view. */
  reveal([x, y]: Point): void {
    if (this.following.peek()) return;
    const { unit, centre } = this.goal.value;
    const [across, down] = this.size.map((side) => Math.max(0, side / unit / 2 - 0.6)) as [number, number];
    this.goal.value = {
      unit,
      centre: clampToBox({ left: x - across, right: x + across, top: y - down, bottom: y + down }, centre),
    };
  }

  private get middle(): Point {
    return [(this.viewport.left + this.viewport.right) / 2, (this.viewport.top + this.viewport.bottom) / 2];
  }

  private get size(): Point {
    return [
      Math.max(1, this.viewport.right - this.viewport.left),
      Math.max(1, this.viewport.bottom - this.viewport.top),
    ];
  }

  private fitted(): Viewpoint {
    const [{ left, top, right, bottom }, [width, height]] = [this.group, this.size];
    const unit = (spare: number) => Math.min(width / (right - left + 1 + spare), height / (bottom - top + 1 + spare));
    return {
      centre: [(left + right) / 2, (top + bottom) / 2],
      unit: Math.min(MAX_FITTED_CELL, Math.max(unit(MARGIN_CELLS), Math.min(COMFORTABLE_CELL, unit(0)))),
    };
  }

  /** Whether a viewpoint has the whole group in view, and at a fair size. */
  private showsGroup({ centre: [x, y], unit }: Viewpoint): boolean {
    const [{ left, top, right, bottom }, [width, height]] = [this.group, this.size];
    const fits = (reach: number, side: number) => (2 * reach + 1) * unit <= side + 0.5;
    return (
      unit > 0.8 * this.fitted().unit &&
      fits(Math.max(x - left, right - x), width) &&
      fits(Math.max(y - top, bottom - y), height)
    );
  }
}
