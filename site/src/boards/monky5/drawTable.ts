// Draws the wooden table, and the numbers along its rim.

import type { Frame } from "../kit/Canvas";
import { offscreenCanvas, pictureCache } from "../kit/canvasResets";
import type { Camera } from "./camera";
import type { Box, Point } from "./geometry";

const WOODS = {
  light: { base: "#ecdcc0", grain: "#8a5a22", sheen: "#fffaf0", ink: "#5c4526" },
  dark: { base: "#2b221d", grain: "#000000", sheen: "#8a6a50", ink: "#d9c7ae" },
};
const GRAIN_PIXELS = 512;
const GRAIN_CELLS = 9;

const grains = pictureCache<boolean>();

/** The colour of whatever is marked on the table. */
export const inkOf = (dark: boolean): string => WOODS[dark ? "dark" : "light"].ink;

/** Fills the canvas, and leaves the context in units of one cell with the neutral tile at `origin`. */
export function drawTable({ context, width, height }: Frame, origin: Point, unit: number, dark: boolean): void {
  const pattern = context.createPattern(grainOf(dark), "repeat") as CanvasPattern;
  pattern.setTransform(new DOMMatrix().translate(...origin).scale((Math.max(24, unit) * GRAIN_CELLS) / GRAIN_PIXELS));
  context.fillStyle = pattern;
  context.fillRect(0, 0, width, height);
  context.translate(...origin);
  context.scale(unit, unit);
}

/** The x of each column along the bottom of the frame and the y of each row on its left, as moves name them. */
export function drawCoordinates({ context }: Frame, camera: Camera, group: Box, viewport: Box, dark: boolean): void {
  const every = camera.unit < 12 ? 5 : camera.unit < 22 ? 2 : 1;
  const [left, bottom] = camera.toScreen([group.left - 0.5, group.bottom + 0.5]);
  context.font = "600 10px system-ui, sans-serif";
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = `${inkOf(dark)}d0`;
  for (let x = Math.ceil(group.left / every) * every; x <= group.right; x += every) {
    const [at] = camera.toScreen([x, 0]);
    if (at > viewport.left && at < viewport.right)
      context.fillText(`${x}`, at, Math.min(bottom + 8, viewport.bottom + 7));
  }
  for (let y = Math.ceil(group.top / every) * every; y <= group.bottom; y += every) {
    const [, at] = camera.toScreen([0, y]);
    if (at > viewport.top && at < viewport.bottom) context.fillText(`${-y}`, Math.max(left - 8, viewport.left - 7), at);
  }
}

/** A square of wood whose edges join up. */
function grainOf(dark: boolean): HTMLCanvasElement {
  const known = grains.get(dark);
  if (known) return known;
  const wood = WOODS[dark ? "dark" : "light"];
  const canvas = offscreenCanvas(GRAIN_PIXELS, GRAIN_PIXELS);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = wood.base;
  context.fillRect(0, 0, GRAIN_PIXELS, GRAIN_PIXELS);
  const scatter = (index: number, salt: number) => Math.abs(Math.sin(index * salt) * 43758.5) % 1;
  for (let streak = 0; streak < 150; streak++) {
    const [y, broad] = [scatter(streak, 12.9) * GRAIN_PIXELS, streak < 30];
    context.strokeStyle = streak % 3 ? wood.grain : wood.sheen;
    context.globalAlpha = (broad ? 0.025 : 0.025 + 0.045 * scatter(streak, 7.1)) * (dark ? 1.7 : 1);
    context.lineWidth = broad ? 8 + 26 * scatter(streak, 3.3) : 0.6 + 1.2 * scatter(streak, 5.7);
    context.beginPath();
    for (const top of [y - GRAIN_PIXELS, y, y + GRAIN_PIXELS].filter((at) => at > -30 && at < GRAIN_PIXELS + 30)) {
      for (let x = -16; x <= GRAIN_PIXELS + 16; x += 16) {
        const [along, across] = [(2 * Math.PI * x) / GRAIN_PIXELS, (2 * Math.PI * y) / GRAIN_PIXELS];
        const wave = 5 * Math.sin(along + 2 * across) + 2 * Math.sin(2 * along + 5 * across + scatter(streak, 9.4));
        context[x < 0 ? "moveTo" : "lineTo"](x, top + wave);
      }
    }
    context.stroke();
  }
  grains.set(dark, canvas);
  return canvas;
}
