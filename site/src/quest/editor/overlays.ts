// What the editor draws over the level: the grid, boxes, wires and jumps.

import type { Circuit, Drawing, JumpReach } from "../../engine/generated/quest";
import { rgbOf } from "../art/mechanisms";
import { css, OUTLINE, type Rgb, TILE } from "../art/pixels";
import type { Surface } from "../render/surface";
import { type Box, type Cell, isInside, sizeOf } from "./drawing";

export const [WHITE, GOLD, RED] = [0xffffff, 0xffe066, 0xf5484f];
/** More wires than this in a colour would hide the level. Those of the part under the cursor still show. */
const MAX_WIRES = 60;

export function drawGrid(surface: Surface, now: Drawing): void {
  const { left, top, width, height, size } = surface;
  const { columns, rows } = sizeOf(now);
  const [right, bottom] = [columns * TILE, rows * TILE];
  for (let x = Math.floor(left / TILE) * TILE; size > 1.5 && x < left + width; x += TILE)
    surface.fill(0x808080, x, top, 1 / size, height, 0.25);
  for (let y = Math.floor(top / TILE) * TILE; size > 1.5 && y < top + height; y += TILE)
    surface.fill(0x808080, left, y, width, 1 / size, 0.25);
  const outside = (x: number, y: number, across: number, down: number) => surface.fill(OUTLINE, x, y, across, down);
  outside(left, -height, width, height);
  outside(left, bottom, width, height);
  outside(-width, 0, width, bottom);
  outside(right, 0, width, bottom);
}

export function drawBox(surface: Surface, { column, row, columns, rows }: Box, colour: Rgb, dashed = false): void {
  const sides = [column * TILE, row * TILE, columns * TILE, rows * TILE] as const;
  surface.fill(colour, ...sides, 0.15);
  surface.context.beginPath();
  surface.context.rect(...sides);
  stroke(surface, colour, OUTLINE, dashed);
}

/** From each control to each block of its colour. Those of the part under the cursor stand out. */
export function drawWiring(surface: Surface, circuits: readonly Circuit[], cursor: Cell): void {
  const { context } = surface;
  const middle = (part: Box) => [(part.column + part.columns / 2) * TILE, (part.row + part.rows / 2) * TILE] as const;
  const wires = (controls: readonly Box[], blocks: readonly Box[]) => {
    context.beginPath();
    for (const [x, y] of controls.map(middle)) {
      for (const [toX, toY] of blocks.map(middle)) {
        context.moveTo(x, y);
        // Bowed, so that a wire along the floor does not lie on what stands there.
        context.quadraticCurveTo((x + toX) / 2, (y + toY) / 2 - Math.min(5 * TILE, Math.abs(toX - x) / 3), toX, toY);
      }
    }
  };
  for (const { colour, controls, blocks } of circuits) {
    if (controls.length * blocks.length <= MAX_WIRES) {
      wires(controls, blocks);
      context.globalAlpha = 0.7;
      stroke(surface, rgbOf(colour), WHITE, true);
      context.globalAlpha = 1;
    }
    const [control, block] = [controls, blocks].map((parts) => parts.find((part) => isInside(cursor, part)));
    const ends = control ? [[control], blocks] : block && [controls, [block]];
    if (!ends) continue;
    const [from = [], to = []] = ends.map((parts) => parts.slice(0, 10 * MAX_WIRES));
    wires(from, to);
    stroke(surface, rgbOf(colour), WHITE);
    for (const part of [...from, ...to]) drawBox(surface, part, rgbOf(colour));
  }
}

/** The way of the feet, with a ring where they land and a cross where the jump fails. */
export function drawJumps(surface: Surface, { left, up, right }: JumpReach): void {
  const { context } = surface;
  for (const { path, safe } of [left, up, right]) {
    context.beginPath();
    for (const [x = 0, y = 0] of path) context.lineTo(x, y);
    const [x = 0, y = 0] = path.at(-1) ?? [];
    if (safe) {
      context.moveTo(x + 1.5, y);
      context.arc(x, y, 1.5, 0, 2 * Math.PI);
    }
    for (const side of safe ? [] : [-2, 2]) {
      context.moveTo(x - 2, y + side);
      context.lineTo(x + 2, y - side);
    }
    stroke(surface, safe ? GOLD : RED, OUTLINE);
  }
}

/** The current path, with an edge so that it shows on any ground. */
function stroke({ context, size }: Surface, colour: Rgb, edge: Rgb, dashed = false): void {
  context.lineJoin = "round";
  context.setLineDash(dashed ? [6 / size, 4 / size] : []);
  for (const [line, cssPixels] of [
    [edge, 4],
    [colour, 2],
  ] as const) {
    context.strokeStyle = css(line);
    context.lineWidth = cssPixels / size;
    context.stroke();
  }
  context.setLineDash([]);
}
