import type { Board } from "../../engine/generated/monad";
import type { Frame } from "../kit/Canvas";
import { drawCard, drawMonad } from "./drawCards";

/** The top cards of the columns, and a row of Monads for each seat. No hand, since anybody may see the home page. */
export function drawThumbnail({ context, width, height }: Frame, { columns, seats, goal }: Board): void {
  context.fillStyle = "#1b3a36";
  context.fillRect(0, 0, width, height);
  const step = width / (columns.length + 0.3);
  columns.forEach(([top], at) => {
    if (top) drawCard(context, top, (at + 0.65) * step, 0.23 * height, 0.9 * step);
  });
  const size = Math.min(width / (goal + 1), (0.52 * height) / seats.length);
  seats.forEach(({ monads }, seat) => {
    for (let at = 0; at < goal; at++) {
      const [x, y] = [width / 2 + (at - (goal - 1) / 2) * size, 0.7 * height + (seat - (seats.length - 1) / 2) * size];
      context.globalAlpha = at < monads ? 1 : 0.18;
      drawMonad(context, x, y, 0.85 * size);
    }
  });
  context.globalAlpha = 1;
}
