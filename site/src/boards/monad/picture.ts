// The table for a shared picture: the columns, and a row for each seat. Every hand lies face down, whoever is looking,
// but for that of a puzzle's solver: the puzzle cannot be solved without it.

import type { Board, SeatView } from "../../engine/generated/monad";
import type { Frame } from "../kit/Canvas";
import { GOLD, PAPER } from "./cardArt";
import { drawCard, drawIdentity, drawMonad, font, heightOf } from "./drawCards";
import { monadsOf } from "./teams";

type Context = CanvasRenderingContext2D;

const [SIZE, MARGIN, GAP] = [960, 36, 14];
const COLUMN = { width: 156, fan: 44, bottom: 478 };
const ROWS = { top: COLUMN.bottom + 30, tallest: 170 };
/** The most room that a row's Monads take. */
const [MONADS_LEFT, MONADS_RIGHT] = [540, SIZE - MARGIN - GAP];
const OUTLINE = "#ffffff38";

export default function drawTable(
  { context, width }: Frame,
  board: Board,
  players: readonly string[],
  solver?: number | null,
): void {
  context.scale(width / SIZE, width / SIZE);
  context.fillStyle = "#1b3a36";
  context.fillRect(0, 0, SIZE, SIZE);
  const { columns, seats } = board;
  columns.forEach((cards, at) => {
    drawColumn(context, cards, MARGIN + ((at + 0.5) * (SIZE - 2 * MARGIN)) / columns.length);
  });
  const room = SIZE - MARGIN + GAP - ROWS.top;
  const step = Math.min(ROWS.tallest + GAP, room / seats.length);
  seats.forEach((seat, at) => {
    context.save();
    context.translate(0, ROWS.top + room / 2 + (at - seats.length / 2) * step);
    const hand = (at === solver && seat.hand) || Array.from({ length: seat.cards }, () => null);
    drawSeat(context, seat, players[at] ?? "", hand, board.goal, step - GAP);
    drawMonads(context, monadsOf(board, at).side, board.goal, step - GAP);
    context.restore();
  });
}

function drawColumn(context: Context, cards: readonly string[], x: number): void {
  const height = heightOf(COLUMN.width);
  const fan = Math.min(COLUMN.fan, (COLUMN.bottom - height - MARGIN) / Math.max(1, cards.length - 1));
  cards.toReversed().forEach((card, at) => {
    drawCard(context, card, x, COLUMN.bottom - height / 2 - (cards.length - 1 - at) * fan, COLUMN.width);
  });
  if (cards.length > 0) return;
  context.beginPath();
  context.roundRect(x - COLUMN.width / 2, COLUMN.bottom - height, COLUMN.width, height, 16);
  outline(context, OUTLINE);
}

function drawSeat(
  context: Context,
  { identity }: SeatView,
  name: string,
  hand: readonly (string | null)[],
  goal: number,
  height: number,
): void {
  context.beginPath();
  context.roundRect(MARGIN, 0, SIZE - 2 * MARGIN, height, 18);
  context.fillStyle = "#ffffff14";
  context.fill();
  const [width, card] = [0.56 * height, (hand[0] ? 0.36 : 0.26) * height];
  drawIdentity(context, identity, MARGIN + GAP + width / 2, height / 2, width);
  const left = MARGIN + 2.5 * GAP + width;
  const room = MONADS_RIGHT - goal * monadStep(goal, height) - GAP - left;
  Object.assign(context, { font: font(Math.min(44, 0.34 * height)), fillStyle: PAPER, textBaseline: "middle" });
  context.fillText(name, left, (hand[0] ? 0.22 : 0.28) * height, room);
  const step = Math.min((hand[0] ? 1.05 : 0.6) * card, (room - card) / Math.max(1, hand.length - 1));
  hand.forEach((each, at) => {
    drawCard(context, each, left + card / 2 + at * step, 0.7 * height, card);
  });
}

function monadStep(goal: number, height: number): number {
  return Math.min(0.8 * height, (MONADS_RIGHT - MONADS_LEFT) / goal);
}

/** Those that are still missing are empty rings. */
function drawMonads(context: Context, won: number, goal: number, height: number): void {
  const step = monadStep(goal, height);
  for (let at = 0; at < goal; at++) {
    const x = MONADS_RIGHT - (goal - at - 0.5) * step;
    if (at < won) {
      drawMonad(context, x, height / 2, 0.88 * step);
    } else {
      context.beginPath();
      context.arc(x, height / 2, 0.4 * step, 0, 2 * Math.PI);
      outline(context, `${GOLD}66`);
    }
  }
}

function outline(context: Context, colour: string): void {
  context.lineWidth = 3;
  context.strokeStyle = colour;
  context.stroke();
}
