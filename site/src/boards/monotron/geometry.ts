// Where the cells lie. The arena is drawn in units of one cell, with the centre of a1 at (0, 0).

import { MONOTRON_COLUMNS } from "../../engine/generated/constants";

export const COLUMNS = MONOTRON_COLUMNS;
export const SIZE = COLUMNS.length;
/** The margin that holds the letters and numbers, in cells. */
export const MARGIN = 0.55;
export const SIZE_WITH_MARGIN = SIZE + 2 * MARGIN;

export type Point = readonly [x: number, y: number];

export const STEPS: Record<string, Point> = { L: [-1, 0], U: [0, -1], D: [0, 1], R: [1, 0] };

export const pointOf = (cell: string): Point => [COLUMNS.indexOf(cell.charAt(0)), Number(cell.slice(1)) - 1];

export function cellAt([x, y]: Point): string | undefined {
  const [column, row] = [Math.round(x), Math.round(y)];
  return column >= 0 && column < SIZE && row >= 0 && row < SIZE ? `${COLUMNS[column]}${row + 1}` : undefined;
}

export const gridDistance = (a: Point, b: Point): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The size of a cell and the centre of a1, for the arena in the middle of a box. */
export function fitArena(width: number, height: number): { unit: number; left: number; top: number } {
  const unit = Math.min(width, height) / SIZE_WITH_MARGIN;
  const half = (unit * (SIZE - 1)) / 2;
  return { unit, left: width / 2 - half, top: height / 2 - half };
}
