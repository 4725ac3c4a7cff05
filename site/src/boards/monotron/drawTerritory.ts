// Draws who is nearest to which cell: a tint of that rider's colour, with its symbol for those who cannot tell colours.

import type { Territory } from "../../engine/generated/monotron";
import { colourOf } from "../kit/seats";
import { SYMBOLS } from "./drawArena";
import { pointOf } from "./geometry";

const SYMBOL_SIZE = 0.5;

export function drawTerritory(context: CanvasRenderingContext2D, { cells }: Territory): void {
  cells.forEach((own, seat) => {
    const [tint, marks, symbol] = [new Path2D(), new Path2D(), SYMBOLS[seat] as Path2D];
    for (const [x, y] of own.map(pointOf)) {
      tint.rect(x - 0.5, y - 0.5, 1, 1);
      const scale = SYMBOL_SIZE / 24;
      marks.addPath(symbol, { a: scale, d: scale, e: x - SYMBOL_SIZE / 2, f: y - SYMBOL_SIZE / 2 });
    }
    context.fillStyle = `${colourOf(seat)}24`;
    context.fill(tint);
    context.fillStyle = `${colourOf(seat)}70`;
    context.fill(marks);
  });
}
