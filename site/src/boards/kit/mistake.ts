// How a review marks the move that was played, on any board.

/** No seat has this colour. */
export const MISTAKE = "#b4bac8";
const INK = "#17111c";

/** A disc with a cross. */
export function drawMistake(
  context: CanvasRenderingContext2D,
  [x, y]: readonly [number, number],
  radius: number,
): void {
  context.save();
  context.translate(x, y);
  context.scale(radius, radius);
  context.beginPath();
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  context.fillStyle = MISTAKE;
  context.fill();
  context.strokeStyle = INK;
  context.lineCap = "round";
  context.lineWidth = 0.14;
  context.stroke();
  context.lineWidth = 0.26;
  context.stroke(new Path2D("M-.4 -.4l.8 .8m0 -.8l-.8 .8"));
  context.restore();
}
