// The tiles in motion: what changed between two positions is laid, moved or taken back.

import { progress } from "../kit/animation";
import type { Tile } from "./drawTiles";
import { distance, lerp, ownersOf, type Point, pointOf } from "./geometry";

const LAY_MS = 420;
const DROP_MS = 130;
const SETTLE_MS = 260;
const LEAVE_MS = 160;
/** More changes than these are a jump through the history, and nobody follows those. */
const MAX_TWEENS = 6;
/** The height of a tile that a player holds over a cell. */
export const HELD_HEIGHT = 0.5;

export interface Tween {
  seat: number;
  from: Point;
  start: number;
  ms: number;
  /** Its height at the start. */
  startHeight: number;
}

interface Change {
  tiles: readonly (readonly string[])[];
  /** The seat that moved first. */
  first: number;
  /** Where a seat's tile comes from, on its way from the stock to a cell. */
  stockPosition: (seat: number, to: Point) => Point;
  /** The cell over which the player already holds a tile. */
  held?: string | null;
  /** Turns normal milliseconds into real ones. */
  time: (ms: number) => number;
}

export class TileAnimator {
  private owners: Map<string, number> | null = null;
  private tweens = new Map<string, Tween>();
  private leaving: Tween[] = [];

  /** When the last tile touches the table. */
  get landedAt(): number {
    return Math.max(-Infinity, ...[...this.tweens.values()].map(({ start, ms }) => start + ms));
  }

  /** Takes in a position, and gives the tweens that lead to it. */
  show({ tiles, first, stockPosition, held, time }: Change, now: number): Tween[] {
    const [old, owners] = [this.owners, ownersOf(tiles)];
    this.owners = owners;
    const turn = (seat: number) => (seat - first + tiles.length) % tiles.length;
    const added = [...owners].filter(([cell, seat]) => old && old.get(cell) !== seat);
    const removed = [...(old ?? [])].filter(([cell, seat]) => owners.get(cell) !== seat);
    if (!added.length && !removed.length) return [];
    this.tweens = new Map();
    let [planned, delay] = [0, 0];
    for (const [cell, seat] of added.length > MAX_TWEENS ? [] : added.sort((a, b) => turn(a[1]) - turn(b[1]))) {
      const index = removed.findIndex(([, owner]) => owner === seat);
      const lifted = index < 0 ? undefined : removed.splice(index, 1)[0]?.[0];
      const to = pointOf(cell);
      const [from, startHeight] =
        cell === held ? [to, HELD_HEIGHT] : lifted ? [pointOf(lifted), 0] : [stockPosition(seat, to), 1];
      planned += cell === held ? DROP_MS : LAY_MS + (lifted ? Math.min(400, 60 * distance(from, to)) : 0);
      const ms = time(planned) - delay;
      this.tweens.set(cell, { seat, from, startHeight, start: now + delay, ms });
      delay += ms;
    }
    this.leaving = removed.map(([cell, seat]) => ({
      seat,
      from: pointOf(cell),
      startHeight: 0,
      start: now,
      ms: time(LEAVE_MS),
    }));
    return [...this.tweens.values()];
  }

  at(now: number): { tiles: Tile[]; moving: boolean } {
    const tiles: Tile[] = [];
    for (const [cell, seat] of this.owners ?? []) {
      const tween = this.tweens.get(cell);
      const tile = { cell, seat, at: pointOf(cell) };
      if (!tween?.ms) tiles.push(tile);
      else if (now >= tween.start || !tween.startHeight) tiles.push({ ...tile, ...pose(tween, tile.at, now) });
    }
    this.leaving = this.leaving.filter(({ start, ms }) => now < start + ms);
    for (const { seat, from, start, ms } of this.leaving) {
      tiles.push({ seat, at: from, height: progress(now, start, ms), alpha: 1 - progress(now, start, ms) });
    }
    return { tiles, moving: this.leaving.length > 0 || now < this.landedAt + SETTLE_MS };
  }
}

/** A tile is carried over its cell, falls the last bit, and rattles to rest. */
function pose({ from, startHeight, start, ms }: Tween, to: Point, now: number): Partial<Tile> {
  const share = progress(now, start, ms);
  const spin = (to[0] + to[1]) % 2 ? 1 : -1;
  if (share === 1) {
    const left = 1 - progress(now, start + ms, SETTLE_MS);
    const rattle = Math.sin(3 * Math.PI * left) * left ** 2;
    return { height: 0.12 * Math.abs(rattle), turn: 0.05 * spin * rattle };
  }
  const way = Math.min(1, share / 0.8);
  return {
    at: lerp(from, to, startHeight ? 1 - (1 - way) ** 3 : way * way * (3 - 2 * way)),
    height: startHeight ? startHeight * (1 - share ** 4) : Math.min(1, 5 * share) * (1 - share ** 4),
    turn: startHeight === HELD_HEIGHT ? 0 : 0.3 * spin * (startHeight ? 1 - share : Math.sin(Math.PI * share) / 2),
    alpha: startHeight === 1 ? Math.min(1, 6 * share) : 1,
  };
}
