// Draws the grid and the trails, in units of one cell. The arena is dark in both themes, so that the trails glow.

import { easeOut } from "../kit/animation";
import { colourOf, SEATS } from "../kit/seats";
import type { Trail } from "./animation";
import { COLUMNS, gridDistance, MARGIN, type Point, SIZE, SIZE_WITH_MARGIN } from "./geometry";

type Context = CanvasRenderingContext2D;

export const BACKGROUND = "#070b16";
export const SYMBOLS = SEATS.map((seat) => new Path2D(seat.symbol));
const SPARKS = 22;

export function drawGrid(context: Context): void {
  const middle = (SIZE - 1) / 2;
  const floor = context.createRadialGradient(middle, middle, 1, middle, middle, SIZE * 0.75);
  floor.addColorStop(0, "#111c38");
  floor.addColorStop(1, "#090f20");
  context.fillStyle = BACKGROUND;
  context.beginPath();
  context.roundRect(-0.5 - MARGIN, -0.5 - MARGIN, SIZE_WITH_MARGIN, SIZE_WITH_MARGIN, 0.4);
  context.fill();
  context.fillStyle = floor;
  context.fillRect(-0.5, -0.5, SIZE, SIZE);

  // Lines are laid on whole device pixels, or some would look thicker than others.
  const { a: scale, e: left, f: top } = context.getTransform();
  const thin = Math.max(1, Math.round(scale / 40));
  context.save();
  context.resetTransform();
  const [x0, y0, length] = [Math.round(left - scale / 2), Math.round(top - scale / 2), Math.round(SIZE * scale)];
  for (const line of [...Array(SIZE + 1).keys()].sort((a, b) => Number(a % SIZE === 0) - Number(b % SIZE === 0))) {
    const at = Math.round(line * scale);
    context.fillStyle = line % SIZE ? "#1f2d52" : "#4a66ad";
    context.fillRect(x0 + at, y0, thin, length + thin);
    context.fillRect(x0, y0 + at, length + thin, thin);
  }
  context.restore();
}

export function drawCoordinates(context: Context): void {
  for (let index = 0; index < SIZE; index++) {
    drawText(context, COLUMNS.charAt(index), [index, -0.5 - MARGIN / 2], 0.36, "#8494bd");
    drawText(context, String(index + 1), [-0.5 - MARGIN / 2, index], 0.36, "#8494bd");
  }
}

/** Browsers refuse fonts of less than a pixel, so text is drawn large and scaled down. */
export function drawText(context: Context, text: string, [x, y]: Point, size: number, colour: string): void {
  context.save();
  context.translate(x, y);
  context.scale(size / 20, size / 20);
  context.font = "600 20px system-ui, sans-serif";
  context.textAlign = "center";
  context.fillStyle = colour;
  context.fillText(text, 0, 7);
  context.restore();
}

export function drawTrails(context: Context, trails: readonly Trail[]): void {
  for (const trail of trails) {
    if (trail.ridden <= 0 || trail.opacity <= 0) continue;
    context.save();
    drawTrail(context, trail);
    context.restore();
  }
  for (const trail of trails) {
    if (trail.burst !== null && trail.burst < 1) drawBurst(context, trail, trail.burst);
  }
}

function drawTrail(context: Context, trail: Trail): void {
  const colour = colourOf(trail.seat);
  const points = riddenPart(trail);
  const head = points.at(-1) as Point;
  // A crashed trail goes dim, and stays as a wall until it is removed.
  const light = 1 - (trail.burst ?? 0);

  context.fillStyle = colour;
  context.globalAlpha = trail.opacity * 0.13;
  for (const [x, y] of trail.points.slice(0, Math.round(trail.ridden)))
    context.fillRect(x - 0.46, y - 0.46, 0.94, 0.94);

  const line = lineThrough(points);
  const stroke = (width: number, alpha: number, style: string) => {
    context.lineWidth = width;
    context.globalAlpha = alpha * trail.opacity;
    context.strokeStyle = style;
    context.stroke(line);
  };
  context.lineCap = context.lineJoin = "round";
  context.globalCompositeOperation = "lighter";
  for (const width of [0.95, 0.75, 0.58, 0.44]) stroke(width, 0.09 * light, colour);
  context.globalCompositeOperation = "source-over";
  stroke(0.3, 0.4 + 0.6 * light, colour);
  stroke(0.09, 0.85 * light, "#ffffff");

  // The seat's symbol along the trail tells it from the others without its colour.
  context.globalAlpha = trail.opacity * (0.45 + 0.55 * light);
  for (let index = 0; index < points.length - 2; index += 6) {
    drawSymbol(context, trail.seat, points[index] as Point, 1.05, colour);
    drawSymbol(context, trail.seat, points[index] as Point, 0.55, BACKGROUND);
  }
  context.globalAlpha = trail.opacity;
  drawHead(context, trail.seat, head, trail.burst !== null);
}

function riddenPart({ points, ridden }: Trail): Point[] {
  const whole = Math.max(1, Math.floor(ridden));
  const [from, to] = [points[whole - 1] as Point, points[whole]];
  const part = ridden - whole;
  if (!to || part <= 0) return points.slice(0, whole);
  return [...points.slice(0, whole), [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part]];
}

/** A trail from a diagram may have gaps in its order. */
export function lineThrough(points: readonly Point[]): Path2D {
  const line = new Path2D();
  points.forEach((point, index) => {
    const before = points[index - 1];
    if (!before || gridDistance(before, point) > 1.01) line.moveTo(...point);
    line.lineTo(...point);
  });
  return line;
}

export function drawHead(context: Context, seat: number, [x, y]: Point, crashed = false): void {
  const colour = colourOf(seat);
  if (!crashed) {
    const halo = context.createRadialGradient(x, y, 0.3, x, y, 1.25);
    halo.addColorStop(0, `${colour}88`);
    halo.addColorStop(1, `${colour}00`);
    context.fillStyle = halo;
    context.fillRect(x - 1.25, y - 1.25, 2.5, 2.5);
  }
  context.beginPath();
  context.roundRect(x - 0.42, y - 0.42, 0.84, 0.84, 0.26);
  context.fillStyle = crashed ? BACKGROUND : colour;
  context.strokeStyle = crashed ? colour : "#ffffff";
  context.lineWidth = 0.08;
  context.fill();
  context.stroke();
  if (!crashed) {
    drawSymbol(context, seat, [x, y], 0.78, BACKGROUND);
    return;
  }
  context.strokeStyle = "#ffffff";
  context.lineWidth = 0.11;
  context.stroke(new Path2D(`M${x - 0.2} ${y - 0.2}l.4 .4m0 -.4l-.4 .4`));
}

function drawSymbol(context: Context, seat: number, [x, y]: Point, size: number, colour: string): void {
  context.save();
  context.translate(x - size / 2, y - size / 2);
  context.scale(size / 24, size / 24);
  context.fillStyle = colour;
  context.fill(SYMBOLS[seat] as Path2D);
  context.restore();
}

function drawBurst(context: Context, { seat, points }: Trail, age: number): void {
  const [x, y] = points.at(-1) ?? [0, 0];
  const spread = easeOut(age);
  context.save();
  context.globalCompositeOperation = "lighter";
  context.globalAlpha = 1 - age;
  context.lineCap = "round";
  context.strokeStyle = colourOf(seat);
  context.lineWidth = 0.5 * (1 - age);
  context.beginPath();
  context.arc(x, y, 0.3 + 2.4 * spread, 0, 2 * Math.PI);
  context.stroke();
  context.lineWidth = 0.11;
  for (let spark = 0; spark < SPARKS; spark++) {
    // The golden angle scatters them evenly, and the same way on every frame.
    const [dx, dy] = [Math.cos(spark * 2.4), Math.sin(spark * 2.4)];
    const far = (1.5 + (spark % 5) * 0.6) * spread;
    context.strokeStyle = spark % 3 ? colourOf(seat) : "#ffffff";
    context.beginPath();
    context.moveTo(x + dx * far * (0.55 + 0.45 * age), y + dy * far * (0.55 + 0.45 * age));
    context.lineTo(x + dx * far, y + dy * far);
    context.stroke();
  }
  context.restore();
}
