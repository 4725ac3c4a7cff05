// Draws the ride that is being entered, and where it can go on.

import type { RideEntry } from "../../engine/generated/monotron";
import { drawMistake, MISTAKE } from "../kit/mistake";
import { colourOf } from "../kit/seats";
import { BACKGROUND, drawHead, drawText, lineThrough } from "./drawArena";
import { type Point, pointOf, STEPS } from "./geometry";

type Context = CanvasRenderingContext2D;

export function drawSpawns(context: Context, spawns: readonly string[], seat: number | null): void {
  for (const [x, y] of spawns.map(pointOf)) {
    const colour = seat === null ? "#8494bd" : colourOf(seat);
    drawDisc(context, [x, y], seat === null ? 0.36 : 0.85, `${colour}26`);
    context.lineWidth = 0.09;
    context.strokeStyle = colour;
    context.beginPath();
    context.arc(x, y, seat === null ? 0.32 : 0.45, 0, 2 * Math.PI);
    context.stroke();
    drawDisc(context, [x, y], seat === null ? 0.1 : 0.2, seat === null ? colour : "#ffffff");
  }
}

export function drawDraft(context: Context, seat: number, head: string | undefined, entry: RideEntry): void {
  const colour = colourOf(seat);
  const points = [...(head ? [head] : []), ...entry.path].map(pointOf);
  const tip = points.at(-1);
  if (!tip) return;
  context.save();
  context.lineCap = context.lineJoin = "round";
  context.fillStyle = `${colour}38`;
  for (const [x, y] of entry.path.map(pointOf)) context.fillRect(x - 0.46, y - 0.46, 0.94, 0.94);
  context.setLineDash([0.01, 0.323]);
  context.lineWidth = 0.19;
  context.strokeStyle = "#ffffff";
  context.stroke(lineThrough(points));
  context.setLineDash([]);
  drawHead(context, seat, points[0] as Point);
  for (const step of entry.next) {
    const way = STEPS[step];
    if (way) drawArrow(context, [tip[0] + way[0], tip[1] + way[1]], way, colour);
  }
  if (points.length > 1) {
    drawDisc(context, tip, 0.5, colour);
    drawDisc(context, tip, 0.41, "#ffffff");
    if (entry.left) drawText(context, String(entry.left), tip, 0.58, BACKGROUND);
    else {
      context.strokeStyle = BACKGROUND;
      context.lineWidth = 0.11;
      const sign = entry.crash ? "m-.17 -.17l.34 .34m0 -.34l-.34 .34" : "m-.2 .02l.14 .15l.26 -.32";
      context.stroke(new Path2D(`M${tip[0]} ${tip[1]}${sign}`));
    }
  }
  context.restore();
}

/** The ride that was played, beside a better one. */
export function drawPlayed(context: Context, head: string | undefined, { path }: RideEntry): void {
  const points = [...(head ? [head] : []), ...path].map(pointOf);
  const tip = points.at(-1);
  if (!tip) return;
  context.save();
  // A little to the side, since both rides may share cells.
  context.translate(0.2, 0.2);
  context.lineJoin = "round";
  context.lineWidth = 0.14;
  context.strokeStyle = MISTAKE;
  context.stroke(lineThrough(points));
  drawMistake(context, tip, 0.42);
  context.restore();
}

function drawArrow(context: Context, [x, y]: Point, [dx, dy]: Point, colour: string): void {
  context.beginPath();
  context.roundRect(x - 0.4, y - 0.4, 0.8, 0.8, 0.2);
  context.fillStyle = `${colour}30`;
  context.fill();
  context.beginPath();
  context.moveTo(x - 0.1 * dx + 0.2 * dy, y - 0.1 * dy + 0.2 * dx);
  context.lineTo(x + 0.12 * dx, y + 0.12 * dy);
  context.lineTo(x - 0.1 * dx - 0.2 * dy, y - 0.1 * dy - 0.2 * dx);
  context.strokeStyle = colour;
  context.lineWidth = 0.11;
  context.stroke();
}

function drawDisc(context: Context, [x, y]: Point, radius: number, colour: string): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = colour;
  context.fill();
}
