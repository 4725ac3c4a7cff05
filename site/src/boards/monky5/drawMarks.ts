// Draws what is marked on the table and on the tiles, in units of one cell. No mark rests on its colour alone.

import type { LastMove, Threat } from "../../engine/generated/monky5";
import { drawMistake, MISTAKE } from "../kit/mistake";
import { colourOf, SEATS } from "../kit/seats";
import { facePath, squarePath } from "./drawTiles";
import { distance, lerp, type Point, pointOf } from "./geometry";

type Context = CanvasRenderingContext2D;

const OUTLINE = "#17111c";
const SYMBOLS = SEATS.map((seat) => new Path2D(seat.symbol));

function stroke(context: Context, style: string, width: number, dashes: number[] = []): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.setLineDash(dashes);
  context.stroke();
  context.setLineDash([]);
}

function fill(context: Context, style: string): void {
  context.fillStyle = style;
  context.fill();
}

function circle(context: Context, [x, y]: Point, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

function line(context: Context, from: Point, to: Point): void {
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
}

/** Open cells. Those that the player can choose now are hollows, and the rest just dots. */
export function drawOpen(context: Context, open: readonly string[], landings: readonly string[], ink: string): void {
  for (const point of landings.map(pointOf)) {
    squarePath(context, point, 0.39);
    fill(context, `${ink}17`);
    stroke(context, `${ink}55`, 0.022);
  }
  for (const point of (landings.length ? landings : open).map(pointOf)) {
    circle(context, point, landings.length ? 0.07 : 0.05);
    fill(context, landings.length ? `${ink}cc` : `${ink}77`);
  }
}

/** Where a tile lay before it was lifted. */
export function drawLiftedOutline(context: Context, cell: string, seat: number, ink: string): void {
  squarePath(context, pointOf(cell), 0.42);
  fill(context, `${colourOf(seat)}40`);
  stroke(context, `${ink}bb`, 0.035, [0.1, 0.08]);
}

/** A dotted way from where a tile lay to where it lies. */
export function drawMovePath(context: Context, { lifted, cell }: Pick<LastMove, "lifted" | "cell">): void {
  if (!lifted || !cell) return;
  const [from, to] = [pointOf(lifted), pointOf(cell)];
  line(context, from, lerp(to, from, 0.5 / distance(from, to)));
  stroke(context, `${OUTLINE}90`, 0.12, [0.001, 0.24]);
  stroke(context, "#ffffff", 0.075, [0.001, 0.24]);
}

/** The move that was played, beside a better one. Both may lift the same tile, or end on the same cell. */
export function drawPlayed(
  context: Context,
  { lifted, cell }: Pick<LastMove, "lifted" | "cell">,
  seat: number,
  ink: string,
): void {
  if (!cell) return;
  const corner = ([x, y]: Point): Point => [x + 0.2, y + 0.2];
  drawLiftedOutline(context, cell, seat, ink);
  if (lifted) {
    line(context, corner(pointOf(lifted)), corner(pointOf(cell)));
    stroke(context, OUTLINE, 0.12);
    stroke(context, MISTAKE, 0.07);
  }
  drawMistake(context, corner(pointOf(cell)), 0.26);
}

/** On a tile's face: it was its owner's last move. The very last one has the bolder frame. */
export function markLast(context: Context, latest: boolean): void {
  facePath(context, latest ? 0.075 : 0.085);
  stroke(context, `${OUTLINE}55`, latest ? 0.105 : 0.055);
  stroke(context, "#ffffff", latest ? 0.07 : 0.03);
}

/** On a tile's face: a badge with an arrow if it can be lifted, and with a lock if it cannot. */
export function markLift(context: Context, free: boolean): void {
  context.translate(0.27, -0.23);
  circle(context, [0, 0], free ? 0.2 : 0.15);
  fill(context, free ? "#ffffff" : `${OUTLINE}d0`);
  if (free) stroke(context, OUTLINE, 0.025);
  context.scale(0.01, 0.01);
  context.strokeStyle = context.fillStyle = free ? OUTLINE : "#ffffff";
  context.lineWidth = free ? 4.6 : 2.4;
  context.stroke(new Path2D(free ? "M0 10v-19m-8 7l8-8 8 8" : "M-4 0v-4a4 4 0 018 0v4"));
  if (!free) context.fillRect(-6.5, -1, 13, 9);
}

/** On a tile's face: one more tap puts it down. */
export function markConfirm(context: Context): void {
  circle(context, [0, 0], 0.29);
  fill(context, "#ffffff");
  context.beginPath();
  context.moveTo(-0.13, 0.01);
  context.lineTo(-0.035, 0.11);
  context.lineTo(0.14, -0.1);
  stroke(context, OUTLINE, 0.07);
}

/** The links by which a pinned tile holds others on to the group. */
export function drawPinnedLinks(context: Context, pinned: string, holds: readonly string[]): void {
  const reached = [pointOf(pinned)];
  const waiting = new Set(holds.map(pointOf));
  context.beginPath();
  for (const from of reached) {
    for (const to of [...waiting].filter((point) => distance(from, point) === 1)) {
      waiting.delete(to);
      reached.push(to);
      context.moveTo(...lerp(from, to, 0.3));
      context.lineTo(...lerp(from, to, 0.7));
    }
  }
  stroke(context, OUTLINE, 0.2);
  stroke(context, "#ffffff", 0.11);
}

export function drawCursor(context: Context, cell: string, dark: boolean): void {
  squarePath(context, pointOf(cell), 0.52);
  stroke(context, dark ? OUTLINE : "#ffffff", 0.14);
  stroke(context, dark ? "#ffffff" : OUTLINE, 0.07);
}

/** A five is a full disc on its row, one out of reach a broken ring, and a double threat a small disc. */
export function drawThreats(context: Context, threats: readonly Threat[]): void {
  for (const { rows, kind } of threats) {
    for (const row of rows) {
      line(context, pointOf(row[0] ?? ""), pointOf(row.at(-1) ?? ""));
      // Only a diagonal can be out of reach. Its dots fall on the same spots as those of a row that overlaps it.
      const dashes = kind === "five" ? [] : [0, Math.SQRT2 / 6];
      stroke(context, `${OUTLINE}c0`, 0.12, dashes);
      stroke(context, "#ffffff", 0.07, dashes);
    }
  }
  for (const threat of threats) {
    const sharing = threats.filter(({ cell }) => cell === threat.cell);
    const [x, y] = pointOf(threat.cell);
    const size = (threat.kind === "double" ? 0.7 : 1) / Math.sqrt(sharing.length);
    context.save();
    context.translate(x + ((sharing.indexOf(threat) + 0.5) / sharing.length - 0.5) * 0.8, y);
    context.scale(size, size);
    if (threat.kind === "out_of_reach") {
      const dashes = [0.13, (2 * Math.PI * 0.37) / 8 - 0.13];
      circle(context, [0, 0], 0.37);
      stroke(context, OUTLINE, 0.1, dashes);
      stroke(context, colourOf(threat.seat), 0.06, dashes);
      context.scale(0.68, 0.68);
    }
    circle(context, [0, 0], 0.33);
    fill(context, colourOf(threat.seat));
    stroke(context, OUTLINE, 0.09);
    stroke(context, "#ffffff", 0.045);
    context.scale(1 / 40, 1 / 40);
    context.translate(-12, -12);
    context.fillStyle = OUTLINE;
    context.fill(SYMBOLS[threat.seat] as Path2D);
    context.restore();
  }
}
