// A world on the map: a strip of its land with a stop for each level, and a cave below for the secret one.

import type { LevelPiece, MapWorld, Theme } from "../../engine/generated/quest";
import { gatePicture } from "../art/fixtures";
import { cycle, OUTLINE, TILE } from "../art/pixels";
import { decorativeLayout, makePiece } from "../render/decorativeLayout";
import { FoxAnimation } from "../render/foxAnimation";
import { drawStaticLevel } from "../render/staticLevel";
import type { Point, Surface } from "../render/surface";
import { Terrain } from "../render/terrain";
import { TileMap } from "../render/tileMap";

/** How many tiles the ground rises under each stop. */
const RELIEF: Record<Theme, number[]> = {
  meadow: [0, 1, 2, 1, 2, 1],
  mine: [2, 1, 0, 1, 0, 1],
  clockwork: [0, 2, 1, 2, 0, 2],
  sky: [1, 2, 1, 2, 1, 2],
};
const CAVE_ROWS = 4;

/** Draws it, and returns where each level's marker stands, in CSS pixels. The fox waits on the marker of `next`. */
export function drawWorld(
  surface: Surface,
  theme: Theme,
  world: MapWorld | undefined,
  next: string | null,
  markerHeight: number,
): Point[] {
  const levels = world?.levels ?? [];
  const [columns, rows] = [Math.ceil(surface.width / TILE), Math.ceil(surface.height / TILE)];
  const count = levels.length ? levels.length - 1 : RELIEF[theme].length;
  const stride = (surface.width - 2 * TILE) / count;
  const lowest = rows - CAVE_ROWS - 2;
  const groundAt = (stop: number) => lowest - cycle(RELIEF[theme], Math.max(0, Math.min(count - 1, stop)));
  const stopAt = (column: number) => Math.floor(((column - 0.5) * TILE) / stride);
  const cave = Math.round(columns * (theme === "mine" || theme === "sky" ? 0.3 : 0.68));

  const isWall = (column: number, row: number) => {
    const [ground, fromCave] = [groundAt(stopAt(column)), Math.abs(column + 0.5 - cave)];
    if (theme === "sky")
      return row === rows - 1
        ? fromCave < 3
        : row >= ground && row < ground + 2 + (column % 5 > 2 ? 0 : 1) && row <= lowest;
    const inCave = row > lowest && row < rows - 1 && fromCave < (row === lowest + 1 ? 3 : 4);
    return row >= ground && !inCave;
  };
  const walls = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (isWall(column, row) ? "#" : ".")).join(""),
  );
  const ladder: LevelPiece[] = [];
  for (let row = groundAt(stopAt(cave - 3)); row < rows - 1; row++)
    if (!isWall(cave - 3, row)) ladder.push(makePiece("ladder", cave - 3, row));

  const top = rows * TILE - surface.height;
  surface.lookAt(0, top);
  drawStaticLevel(
    surface,
    new Terrain(new TileMap(decorativeLayout(theme, walls, levels.at(-1)?.open ? ladder : []), [])),
    [],
  );

  if (!levels.length) return [];

  const stops = levels.map((level, stop) =>
    level.secret
      ? { x: cave * TILE, y: (rows - 1) * TILE }
      : { x: Math.round(TILE + (stop + 0.5) * stride), y: groundAt(stop) * TILE },
  );
  const lift = markerHeight / surface.size;
  let from = { x: -TILE, y: groundAt(0) * TILE };
  [...stops.slice(0, count), { x: surface.width + TILE, y: groundAt(count) * TILE }].forEach((to, stop) => {
    drawPath(surface, from, to, lift / 2, stop < count ? levels[stop]?.open : levels[count - 1]?.done);
    from = to;
  });
  if (world?.gate) surface.put(gatePicture(world.open), TILE / 2, groundAt(0) * TILE + 1);
  const waiting = stops[levels.findIndex((level) => level.id === next && !level.secret)];
  if (waiting) {
    const at = { x: waiting.x, y: Math.round(waiting.y - lift) };
    new FoxAnimation("fox").draw(surface, { ...at, vx: 0, vy: 0, facing: 1, pose: "stand", flipped: false }, at, 20);
  }
  return stops.map(({ x, y }) => ({ x: x * surface.size, y: (y - top) * surface.size }));
}

function drawPath(surface: Surface, from: Point, to: Point, lift: number, reached = false): void {
  const dots = Math.round((to.x - from.x) / 4);
  for (let dot = 0; dot < dots; dot++) {
    const x = Math.round(from.x + ((to.x - from.x) * dot) / dots);
    const y = Math.round(from.y + ((to.y - from.y) * dot) / dots - lift);
    surface.fill(OUTLINE, x - 1, y, 2, 2, reached ? 1 : 0.45);
    if (reached) surface.fill(0xffe066, x - 1, y - 1, 2, 2);
  }
}
