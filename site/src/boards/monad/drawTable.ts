// Draws what does not move: the seats' boxes, the places of the piles, and the marks on them.

import type { Board, CardEntry, MoveFacts } from "../../engine/generated/monad";
import { dark } from "../../platform/settings";
import { drawMistake } from "../kit/mistake";
import type { AnimatedPiece } from "./animation";
import { CARD_BACK, GOLD, MONAD, PAPER, rankInfo } from "./cardArt";
import { drawBonus, drawCard, drawIdentity, drawMonad, drawText, font, heightOf } from "./drawCards";
import { MONAD_PRICE, type Progress } from "./facts";
import { rankName, t } from "./labels";
import { type Box, fanned, type Layout, type Placement, seatBoxParts, topCardOf } from "./layout";
import { DISC, firstDiscard } from "./pieces";
import { monadsOf, partnerOf } from "./teams";

type Context = CanvasRenderingContext2D;

const LIGHT = {
  text: "#22302c",
  quiet: "#46564f",
  line: "#22302c55",
  seatBox: "#ffffff80",
  accent: "#08706a",
  gold: "#8f5f00",
  track: "#22302c22",
};
const DARK = {
  text: "#eef2f0",
  quiet: "#b2c2bd",
  line: "#ffffff40",
  seatBox: "#00000040",
  accent: "#46dcc8",
  gold: GOLD,
  track: "#ffffff22",
};
const colours = () => (dark.value ? DARK : LIGHT);

export function drawSeatBoxes(
  context: Context,
  board: Board,
  layout: Layout,
  names: readonly string[],
  progress: readonly Progress[],
  over: boolean,
) {
  const { unit, bottomSeat } = layout;
  const { text, line, seatBox: background, accent } = colours();
  board.seats.forEach((shown, seat) => {
    const box = layout.seatBoxes[seat] as Box;
    const parts = seatBoxParts(box, board.goal, unit, seat !== bottomSeat);
    const { identity, bonus, name, monads, cards, points } = parts;
    const active = seat === board.turn && !over;
    context.beginPath();
    context.roundRect(box.x, box.y, box.width, box.height, 9 * unit);
    context.fillStyle = background;
    context.fill();
    if (active) outline(context, accent, 2);
    drawIdentity(context, shown.identity, identity.x, identity.y, identity.width);
    drawBonus(context, active && board.bonus_used, bonus.x, bonus.y, bonus.width);
    drawHelpMark(context, bonus);
    const near = progress[seat];
    if (near) drawProgressBar(context, near, box, Math.min(name.x, cards.x) + 2, unit);

    const partner = seat === partnerOf(board, bottomSeat);
    context.font = font(Math.max(10, Math.min(14 * unit, 0.48 * name.height)));
    context.textAlign = "left";
    context.textBaseline = "middle";
    context.fillStyle = text;
    const label = truncate(context, `${partner ? "♥ " : ""}${names[seat]}`, name.width);
    context.fillText(label, name.x, name.y);
    if (near && seat === bottomSeat) drawPoints(context, near, points, name.x + context.measureText(label).width);

    const { own, side } = monadsOf(board, seat);
    monads.forEach(({ x, y, width }, index) => {
      context.beginPath();
      context.arc(x, y, 0.45 * width, 0, 2 * Math.PI);
      context.fillStyle = `${GOLD}aa`;
      if (index >= own && index < side) context.fill();
      outline(context, line, 1.2);
    });
    if (seat === bottomSeat || shown.hand) return;
    const { x, y, width } = fanned(parts, shown.cards, unit).at(-1) ?? {
      ...cards,
      y: cards.y + cards.height / 2,
      width: 0,
    };
    const [count, middle] = [String(shown.cards), x + width / 2 + 13 * unit];
    drawText(context, count, middle, y, font(Math.max(11, 14 * unit)), text);
    if (near) drawPoints(context, near, points, middle + context.measureText(count).width / 2);
  });
}

/** Says that the two small cards can be tapped. */
function drawHelpMark(context: Context, { x, y, width }: Placement): void {
  const [left, top, radius] = [x + 0.42 * width, y + heightOf(0.4 * width), Math.max(4.5, 0.24 * width)];
  context.beginPath();
  context.arc(left, top, radius, 0, 2 * Math.PI);
  context.fillStyle = CARD_BACK;
  context.fill();
  outline(context, PAPER, 1);
  drawText(context, "?", left, top + 0.5, font(1.6 * radius, 800), PAPER);
}

/** Along the foot of a seat's box, clear of its two small cards. */
function drawProgressBar(context: Context, { points, ready }: Progress, box: Box, left: number, unit: number): void {
  const width = box.x + box.width - 8 * unit - left;
  const height = Math.max(2.5, 3 * unit);
  const bar = (share: number, colour: string) => {
    context.beginPath();
    context.roundRect(left, box.y + box.height - height - 1.5, share * width, height, 2);
    context.fillStyle = colour;
    context.fill();
  };
  bar(1, colours().track);
  bar(ready ? 1 : Math.min(1, Math.max(0, points / MONAD_PRICE)), colours().gold);
}

/** They end with their box, and may spread to the left until they near what else is written there. */
function drawPoints(context: Context, { points, ready }: Progress, box: Box, taken: number): void {
  const { quiet, gold } = colours();
  const [words, end] = [ready ? `${rankName(MONAD)}!` : `${points}/${MONAD_PRICE}`, box.x + box.width];
  context.font = font(0.31 * box.width, ready ? 800 : 600);
  context.textAlign = "right";
  context.textBaseline = "middle";
  context.fillStyle = ready ? gold : quiet;
  context.fillText(words, end, box.y + box.height / 2, end - taken - 0.35 * box.width);
}

export function drawPileMarks(context: Context, board: Board, layout: Layout, entry: CardEntry | null): void {
  const { caption, unit } = layout;
  const { quiet, line, accent } = colours();
  const offered = entry?.offers[0] && entry.gains[0]; // a puzzle takes the offer to draw away
  const mark = (place: Placement, label: string, lit: boolean, round = false) => {
    const height = round ? place.width : heightOf(place.width);
    const around = (by: number) => {
      const y = place.y + (round ? place.width / 6 : 0);
      const radius = round ? place.width : place.width / 8 + by;
      context.beginPath();
      context.roundRect(
        place.x - place.width / 2 - by,
        y - height / 2 - by,
        place.width + 2 * by,
        height + 2 * by,
        radius,
      );
    };
    around(-1);
    context.setLineDash([4 * unit, 4 * unit]);
    outline(context, line, 1.2);
    context.setLineDash([]);
    const y = place.y + heightOf(place.width) / 2 + 0.62 * caption + 1;
    const face = font(Math.max(9, Math.min(11 * unit, place.width / 5.2)), lit ? 800 : 600);
    drawText(context, label, place.x, y, face, lit ? accent : quiet, (layout.piles[0] as Box).width - 3);
    if (!lit) return;
    around(1.5 * unit);
    context.save();
    context.shadowColor = accent;
    context.shadowBlur = 14 * unit;
    outline(context, accent, 3.5 * unit);
    context.restore();
  };
  mark(firstDiscard(layout), t("discard"), offered?.action === "flip");
  layout.piles.forEach((pile, index) => {
    const { word, points } = rankInfo(index + 1);
    const lit = Boolean(
      offered?.ranks.includes(index + 1) || (!entry?.selected.length && entry?.affordable.includes(word)),
    );
    const label = index ? `${rankName(index + 1)} ${points}` : `${t("deck")} ${board.deck || ""}`;
    mark(topCardOf(pile, layout), label.trim(), lit, index + 1 === MONAD);
  });
}

/** Crosses out the cards that a move paid, by their places in the hand, and the pile that it took from. */
export function drawPlayed(context: Context, move: MoveFacts, paid: readonly Placement[], layout: Layout): void {
  const rank = move.exchanged ? Number(move.exchanged.taken[1]) : Number(move.action === "draw");
  const pile = layout.piles[rank - 1];
  const source = pile ? [topCardOf(pile, layout)] : move.action === "flip" ? [firstDiscard(layout)] : [];
  for (const { x, y, width } of [...paid, ...source]) {
    drawMistake(context, [x - 0.26 * width, y + heightOf(0.3 * width)], Math.max(8, 0.2 * width));
  }
}

export function drawPieces(context: Context, pieces: readonly AnimatedPiece[]): void {
  for (const piece of pieces) {
    const { card, faceUp, x, y, width } = piece;
    if (card === DISC) drawMonad(context, x, y, width);
    else
      drawCard(context, faceUp ? card : null, x, y, width, {
        ...piece,
        ring: piece.raised ? colours().accent : undefined,
      });
  }
}

function outline(context: Context, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

function truncate(context: Context, text: string, width: number): string {
  const letters = [...text];
  let short = text;
  while (letters.length > 1 && context.measureText(short).width > width) {
    letters.pop();
    short = `${letters.join("")}…`;
  }
  return short;
}
