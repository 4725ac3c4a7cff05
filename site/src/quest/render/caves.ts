// Which air lies under ground, so that it shows earth behind it rather than the far hills.

import type { LevelLayout } from "../../engine/generated/quest";

/** Daylight is a square of so many tiles that goes wherever it fits, from the sky and from the start. */
const LIGHT = 4;
/** A cave has at least this much wall around it for each tile of opening. */
const ENCLOSED = 8;

/** For each tile, row by row: whether it lies in a space that daylight does not enter, and that is mostly shut. */
export function cavesOf({ columns, rows, walls, pieces }: LevelLayout): Uint8Array {
  const length = columns * (LIGHT + rows);
  const wall = Uint8Array.from({ length }, (_, at) =>
    Number(walls[Math.floor(at / columns) - LIGHT]?.[at % columns] === "#"),
  );
  const firsts = [0];
  for (const { kind, column, row } of pieces) {
    if (kind === "false_wall") wall[(row + LIGHT) * columns + column] = 1;
    if (kind === "start") firsts.push((row + 1) * columns + column);
  }
  const beside = (at: number) => [at - 1, at + 1, at - columns, at + columns];
  const flood = (edge: number[], seen: Uint8Array, allowed: (at: number) => boolean) => {
    const reached: number[] = [];
    for (let at = edge.pop(); at !== undefined; at = edge.pop()) {
      if (seen[at] !== 0 || !allowed(at)) continue;
      seen[at] = 1;
      reached.push(at);
      edge.push(...beside(at));
    }
    return reached;
  };

  const square = Array.from({ length: LIGHT * LIGHT }, (_, n) => Math.floor(n / LIGHT) * columns + (n % LIGHT));
  const fits = (at: number) => at % columns <= columns - LIGHT && square.every((offset) => wall[at + offset] === 0);
  const colours_on = new Uint8Array(length);
  for (const at of flood(firsts, new Uint8Array(length), fits))
    for (const offset of square) colours_on[at + offset] = 1;

  const caves = new Uint8Array(length);
  const seen = new Uint8Array(length);
  for (let first = LIGHT * columns; first < length; first++) {
    if (wall[first] || colours_on[first] || seen[first]) continue;
    const space = flood([first], seen, (at) => !wall[at] && !colours_on[at]);
    const around = space.flatMap(beside);
    const count = (tiles: Uint8Array) => around.filter((at) => tiles[at]).length;
    const hasRoof = space.some((at) => wall[at - columns]);
    if (hasRoof && count(wall) >= ENCLOSED * count(colours_on)) for (const at of space) caves[at] = 1;
  }
  return caves.subarray(LIGHT * columns);
}
