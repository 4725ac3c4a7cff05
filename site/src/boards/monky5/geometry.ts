// Where the cells lie. The table is drawn in units of one cell, with the neutral tile at (0, 0) and y downwards.

export type Point = readonly [x: number, y: number];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function pointOf(cell: string): Point {
  const [x = 0, y = 0] = cell.split(",").map(Number);
  return [x, -y];
}

export const cellAt = ([x, y]: Point): string => `${Math.round(x)},${Math.round(-y)}`;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const lerp = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

/** The box around the centres of these cells. */
export function boundsOf(cells: readonly string[]): Box {
  const points = cells.map(pointOf);
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const clampToBox = ({ left, top, right, bottom }: Box, [x, y]: Point): Point => [
  clamp(x, left, right),
  clamp(y, top, bottom),
];

export function ownersOf(tiles: readonly (readonly string[])[]): Map<string, number> {
  return new Map([["0,0", NEUTRAL], ...tiles.flatMap((own, seat) => own.map((cell) => [cell, seat] as const))]);
}

/** Stands in for a seat as the owner of the tile marked 5. */
export const NEUTRAL = -1;
