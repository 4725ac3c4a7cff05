// A position as a square-ish picture for a chat.

import { encode } from "uqr";
import type { TableGame } from "../../boards/kit/board";
import type { View } from "../../engine/generated/core";

type Context = CanvasRenderingContext2D;

const [WIDTH, HEIGHT, MARGIN] = [1080, 1440, 60];
const BOARD = { top: 180, size: WIDTH - 2 * MARGIN };
const FOOT = { top: BOARD.top + BOARD.size + 30, size: 240 };
const COLOURS = { page: "#0e1118", text: "#e9ecf3", quiet: "#a3abbd", accent: "#46dcc8" };
/** A longer link would give its code less than three pixels to a square, which a chat's compression blurs. */
const LONGEST_CODED_LINK = 420;

export interface Subject {
  game: TableGame;
  view: View;
  caption: string;
  link: string;
  /** In a puzzle, the seat whose hand is shown. No other picture shows a hand. */
  solver?: number | null;
}

export async function drawPicture({ game, view, caption, link, solver }: Subject): Promise<HTMLCanvasElement> {
  const drawBoard = (await game.picture?.())?.default ?? game.drawThumbnail;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext("2d") as Context;
  context.fillStyle = COLOURS.page;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  write(context, game.title, [MARGIN, 88], BOARD.size, 58, COLOURS.text);
  write(context, caption, [MARGIN, 146], BOARD.size, 38, COLOURS.accent);

  context.save();
  context.translate(MARGIN, BOARD.top);
  context.beginPath();
  context.roundRect(0, 0, BOARD.size, BOARD.size, 24);
  context.clip();
  drawBoard?.(
    { context, width: BOARD.size, height: BOARD.size, ratio: 1, now: performance.now() },
    view.board,
    view.players,
    solver,
  );
  context.restore();

  const site = new URL(link);
  const beside = BOARD.size - FOOT.size - 30;
  drawPlayers(context, game, view.players, beside);
  const address = (site.host + site.pathname).replace(/\/$/, "");
  write(context, address, [MARGIN, FOOT.top + FOOT.size - 8], beside, 34, COLOURS.quiet);
  drawQrCode(context, link.length <= LONGEST_CODED_LINK ? link : site.origin + site.pathname);
  return canvas;
}

function drawPlayers(context: Context, game: TableGame, names: readonly string[], width: number): void {
  const column = names.length > 3 ? width / 2 : width;
  names.forEach((name, seat) => {
    const [x, y] = [MARGIN + Math.floor(seat / 3) * column, FOOT.top + 8 + (seat % 3) * 58];
    context.save();
    context.translate(x, y);
    context.scale(2, 2);
    context.fillStyle = game.seats[seat]?.colour ?? COLOURS.text;
    context.fill(new Path2D(game.seats[seat]?.symbol));
    context.restore();
    write(context, name, [x + 60, y + 38], column - 76, 40, COLOURS.text);
  });
}

function drawQrCode(context: Context, text: string): void {
  const { size, data } = encode(text, { border: 2 });
  const square = Math.floor(FOOT.size / size);
  const [left, top] = [WIDTH - MARGIN - size * square, FOOT.top + FOOT.size - size * square];
  data.forEach((row, y) => {
    row.forEach((dark, x) => {
      context.fillStyle = dark ? "#000000" : "#ffffff";
      context.fillRect(left + x * square, top + y * square, square, square);
    });
  });
}

/** In smaller type if it is too wide. */
function write(context: Context, text: string, at: [number, number], width: number, size: number, colour: string) {
  const font = (pixels: number) => `600 ${pixels}px system-ui, sans-serif`;
  context.font = font(size);
  context.font = font(size * Math.min(1, width / context.measureText(text).width));
  context.fillStyle = colour;
  context.fillText(text, ...at);
}
