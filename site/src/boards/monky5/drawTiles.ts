// Draws the tiles, in units of one cell. Each face is painted once for each size, and then only copied.

import { offscreenCanvas, pictureCache } from "../kit/canvasResets";
import { SEATS } from "../kit/seats";
import type { Point } from "./geometry";
import { NEUTRAL } from "./geometry";

type Context = CanvasRenderingContext2D;

export interface Tile {
  seat: number;
  at: Point;
  cell?: string;
  /** 0 on the table, 1 in the hand. */
  height?: number;
  turn?: number;
  alpha?: number;
  /** From 0 to 1: how far it is faded, so that others stand out. */
  faded?: number;
  /** From 0 to 1: how far it has lit up. */
  lit?: number;
}

const HALF = 0.47;
const CORNER = 0.15;
/** How much of a tile's near side shows below its face. */
const EDGE = 0.09;
const SPRITE_SPAN = 1.5;
const SHADOW = -2;

const sprites = pictureCache<string>();

/** `pixels` is the size of a cell on the device. `mark` draws on a tile's face, around its centre. */
export function drawTiles(
  context: Context,
  tiles: readonly Tile[],
  pixels: number,
  dark: boolean,
  mark?: (tile: Tile) => void,
): void {
  const size = Math.min(512, Math.ceil(2 ** (Math.ceil(2 * Math.log2(Math.max(16, pixels))) / 2)));
  const copy = (kind: number) =>
    context.drawImage(sprite(kind, size, dark), -SPRITE_SPAN / 2, -SPRITE_SPAN / 2, SPRITE_SPAN, SPRITE_SPAN);
  const place = ({ at: [x, y], height = 0, turn = 0, alpha = 1, faded = 0 }: Tile, shadow: boolean) => {
    context.save();
    context.globalAlpha *= alpha * (shadow ? (1 - 0.45 * height) * (1 - 0.85 * faded) : 1 - 0.5 * faded);
    context.translate(x + (shadow ? 0.14 * height : 0), y + (shadow ? 0.2 : -0.2) * height);
    context.rotate(turn);
    context.scale(1 + 0.2 * height, 1 + 0.2 * height);
  };
  const lying = tiles.filter(({ height = 0 }) => height < 0.15);
  const held = tiles.filter(({ height = 0 }) => height >= 0.15);
  for (const layer of [lying, held]) {
    for (const tile of layer) {
      place(tile, true);
      copy(SHADOW);
      context.restore();
    }
    for (const tile of layer.sort((a, b) => (a.height ?? 0) - (b.height ?? 0))) {
      place(tile, false);
      copy(tile.seat);
      context.translate(0, -EDGE / 2);
      mark?.(tile);
      context.restore();
    }
  }
}

/** The outline of a tile's face around its centre, drawn in by `inset`. */
export function facePath(context: Context, inset = 0): void {
  const [across, down] = [HALF - inset, HALF - EDGE / 2 - inset];
  context.beginPath();
  context.roundRect(-across, -down, 2 * across, 2 * down, Math.max(0.03, CORNER - inset));
}

/** The outline of a square around a point. */
export function squarePath(context: Context, [x, y]: Point, half = HALF): void {
  context.beginPath();
  context.roundRect(x - half, y - half, 2 * half, 2 * half, Math.max(0.08, CORNER + half - HALF));
}

function sprite(kind: number, size: number, dark: boolean): HTMLCanvasElement {
  const key = `${kind} ${size} ${kind === NEUTRAL && dark}`;
  let canvas = sprites.get(key);
  if (!canvas) {
    if (sprites.size > 32) sprites.clear();
    canvas = offscreenCanvas(Math.ceil(size * SPRITE_SPAN), Math.ceil(size * SPRITE_SPAN));
    const context = canvas.getContext("2d") as Context;
    context.scale(canvas.width / SPRITE_SPAN, canvas.height / SPRITE_SPAN);
    context.translate(SPRITE_SPAN / 2, SPRITE_SPAN / 2);
    if (kind === SHADOW) paintShadow(context, size);
    else paintTile(context, kind, dark);
    sprites.set(key, canvas);
  }
  return canvas;
}

function paintShadow(context: Context, size: number): void {
  context.shadowColor = "#1d0f02a0";
  context.shadowBlur = 0.13 * size;
  // The square itself lies outside the sprite, and only its shadow falls in.
  context.shadowOffsetX = (2 * context.canvas.width) / SPRITE_SPAN + 0.015 * size;
  context.shadowOffsetY = 0.055 * size;
  squarePath(context, [-2, 0]);
  context.fill();
}

function paintTile(context: Context, seat: number, dark: boolean): void {
  const look = SEATS[seat];
  const colour = look?.colour ?? (dark ? "#f1e9d8" : "#30343f");
  const fill = (style: string | CanvasGradient) => {
    context.fillStyle = style;
    context.fill();
  };
  const slope = (...stops: string[]) => {
    const gradient = context.createLinearGradient(-0.2, -HALF, 0.2, HALF);
    for (const [index, stop] of stops.entries()) gradient.addColorStop(index / (stops.length - 1), stop);
    return gradient;
  };
  squarePath(context, [0, 0]);
  fill(colour);
  fill("#14081061");
  context.translate(0, -EDGE / 2);
  facePath(context);
  fill(colour);
  fill(slope("#ffffff38", "#ffffff00", "#00000017"));
  facePath(context, 0.014);
  context.lineWidth = 0.028;
  context.strokeStyle = slope("#ffffff99", "#ffffff1a", "#ffffff30");
  context.stroke();
  if (look) engrave(context, look.symbol);
  else stampFive(context, dark ? "#30343f" : "#f6eedc");
}

function engrave(context: Context, symbol: string): void {
  const path = new Path2D(symbol);
  context.scale(1 / 30, 1 / 30);
  context.translate(-12, -12);
  const layers = [
    [0.7, "#ffffff70"],
    [-0.7, "#150a18c4"],
  ] as const;
  for (const [down, style] of layers) {
    context.translate(0, down);
    context.fillStyle = style;
    context.fill(path);
  }
}

function stampFive(context: Context, colour: string): void {
  context.scale(1 / 30, 1 / 30);
  context.strokeStyle = colour;
  context.lineWidth = 2.7;
  context.lineCap = context.lineJoin = "round";
  context.stroke(new Path2D("M3.8 -6.6h-6.6l-.9 5.8c3.6 -2 8 -.3 8 3.4c0 4.4 -6 5.4 -8.4 2.2"));
}
