// What a tap, a drag or a key does to the picks. Whether the result may be ridden is for the engine to say.

import { MONOTRON_TURBO } from "../../engine/generated/constants";
import type { Board, RideEntry } from "../../engine/generated/monotron";
import type { Picks } from "../kit/board";
import { cellAt, gridDistance, type Point, pointOf, SIZE, STEPS } from "./geometry";

export const TURBO = MONOTRON_TURBO;
// A spawn point is a small target for a finger, and there is nothing else to hit near it.
const SPAWN_REACH = 2.5;

function firstPicks(entry: RideEntry, cells: number): Picks {
  return [...(entry.turbo ? [TURBO] : []), ...entry.picks.slice(0, cells)];
}

const allPicks = (entry: RideEntry): Picks => firstPicks(entry, entry.picks.length);

export function stepBack(entry: RideEntry): Picks | null {
  return entry.picks.length ? firstPicks(entry, entry.picks.length - 1) : null;
}

export function toggleTurbo(entry: RideEntry): Picks {
  if (!entry.turbo) return [...entry.picks, TURBO];
  return entry.left ? entry.picks : entry.picks.slice(0, -1);
}

export function hasStarted(board: Board, entry: RideEntry | null): boolean {
  return Boolean(entry?.path.length || board.riders[board.seat]?.trail.length);
}

/** A step, or a step back where it reverses the last one. Before the spawn: the spawn point on that side. */
export function steer(board: Board, entry: RideEntry, step: string): Picks | null {
  const [dx, dy] = STEPS[step] as Point;
  if (!hasStarted(board, entry)) {
    const middle = (SIZE - 1) / 2;
    return spawnNear(board, entry, [middle + 4 * dx, middle + 4 * dy]);
  }
  const last = STEPS[entry.picks.at(-1) ?? ""];
  return last && last[0] === -dx && last[1] === -dy ? stepBack(entry) : [...allPicks(entry), step];
}

/** A tap goes back to a cell of the ride, or on towards any other. A drag goes back only the way it came. */
export function steerTo(board: Board, entry: RideEntry, point: Point, dragging: boolean): Picks | null {
  const cell = cellAt(point);
  if (!cell) return null;
  if (!hasStarted(board, entry)) return spawnNear(board, entry, point) ?? (dragging ? null : [cell]);
  const head = board.riders[board.seat]?.trail.at(-1);
  const index = entry.path.indexOf(cell);
  if (index >= 0 || cell === head) {
    return dragging && index < entry.path.length - 3 ? null : firstPicks(entry, index + 1);
  }
  if (!head && !dragging && board.spawns.includes(cell)) return [...firstPicks(entry, 0), cell];
  return [...allPicks(entry), cell];
}

function spawnNear(board: Board, entry: RideEntry, point: Point): Picks | null {
  const spawn = board.spawns.find((cell) => gridDistance(pointOf(cell), point) <= SPAWN_REACH);
  return spawn ? [...allPicks(entry), spawn] : null;
}
