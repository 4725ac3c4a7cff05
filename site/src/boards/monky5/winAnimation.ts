// The winning row lights up, tile by tile.

import { easeOut, progress } from "../kit/animation";
import { squarePath, type Tile } from "./drawTiles";
import { pointOf } from "./geometry";

type Context = CanvasRenderingContext2D;

const STAGGER_MS = 90;
export const WIN_ANIMATION_MS = 1500;
const HOP_MS = 420;
const SPARKS = 7;

/** The tiles at `age` milliseconds after the win: the row hops, and the rest fade. */
export function withWinAnimation(tiles: readonly Tile[], rows: readonly (readonly string[])[], age: number): Tile[] {
  return tiles.map((tile) => {
    const place = Math.max(...rows.map((row) => row.indexOf(tile.cell ?? "")));
    if (place < 0) return { ...tile, faded: progress(age, 0, 500) };
    const share = progress(age, place * STAGGER_MS, HOP_MS);
    return share ? { ...tile, height: 0.16 + 0.6 * Math.sin(Math.PI * share), lit: share } : tile;
  });
}

/** The light on the table under the row. */
export function drawGlow(context: Context, tiles: readonly Tile[], pixels: number): void {
  context.save();
  context.fillStyle = context.shadowColor = "#ffc01a";
  context.shadowBlur = 0.55 * pixels;
  for (const { at, lit } of tiles) {
    if (!lit) continue;
    context.globalAlpha = Math.min(1, 3 * lit);
    squarePath(context, at, 0.54);
    context.fill();
    context.fill();
  }
  context.restore();
}

/** On a tile of the row. */
export function markLit(context: Context, share: number): void {
  context.globalAlpha *= Math.min(1, 3 * share);
  squarePath(context, [0, 0.045], 0.47);
  context.strokeStyle = "#fff8dc";
  context.lineWidth = 0.065;
  context.stroke();
}

export function drawSparks(context: Context, rows: readonly (readonly string[])[], age: number): void {
  for (const [place, [x, y]] of rows.flatMap((row) => [...row.map(pointOf).entries()])) {
    const share = progress(age, place * STAGGER_MS + HOP_MS / 3, 800);
    for (let spark = 0; spark < SPARKS && share > 0 && share < 1; spark++) {
      const [angle, far] = [2.4 * (spark + SPARKS * place), (0.9 + (spark % 3) * 0.45) * easeOut(share)];
      context.save();
      context.translate(x + Math.cos(angle) * far, y + Math.sin(angle) * far + 0.4 * share ** 2);
      context.rotate(angle + 3 * share);
      context.scale(0.17 * (1 - share), 0.17 * (1 - share));
      context.fillStyle = spark % 2 ? "#ffb714" : "#fff6d6";
      context.fill(new Path2D("M0-1Q0 0 1 0Q0 0 0 1Q0 0-1 0Q0 0 0-1"));
      context.restore();
    }
  }
}
