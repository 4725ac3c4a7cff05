// Draws cards and Monads.

import { MONAD_BONUS_PAIRS } from "../../engine/generated/constants";
import { language } from "../../platform/texts";
import {
  CARD_BACK,
  GOLD,
  HEIGHT,
  INK,
  isWarm,
  MOON,
  PAPER,
  patternOf,
  RANK_SHAPES,
  rankInfo,
  STAR,
  SUITS,
  SUN,
  WIDTH,
} from "./cardArt";
import { rankName } from "./labels";

type Context = CanvasRenderingContext2D;

const paths = new Map<string, Path2D>();
const patterns = Object.fromEntries(Object.entries(SUITS).map(([colour, suit]) => [colour, patternOf(suit)]));
/** Below this width in pixels a card leaves out its small print. */
const SMALL = 34;
const DOT = "M-10 0a10 10 0 1020 0a10 10 0 10-20 0";

export const heightOf = (width: number): number => (width * HEIGHT) / WIDTH;
export const font = (size: number, weight = 700): string => `${weight} ${size}px system-ui, sans-serif`;

export interface CardStyle {
  wild?: boolean;
  /** From 0 to 1: how much of a card's width shows while it is turned over. */
  turned?: number;
  /** How far above the table it is, in its own units. */
  lift?: number;
  dim?: boolean;
  /** The colour of the band around a selected card. */
  ring?: string;
}

/** A card such as "Y2", or its back, around its centre. */
export function drawCard(
  context: Context,
  card: string | null,
  x: number,
  y: number,
  width: number,
  style: CardStyle = {},
) {
  inCardSpace(context, x, y, width, style, () => {
    if (card) drawFace(context, card, width < SMALL);
    else drawBack(context);
    if (card && style.wild) drawStar(context);
    if (style.ring) drawTick(context);
    if (style.dim) fillCardShape(context, 0, "#4a4f5c99");
  });
}

export function drawIdentity(context: Context, colour: string, x: number, y: number, width: number): void {
  inCardSpace(context, x, y, width, {}, () => {
    const ink = drawSuit(context, colour);
    fillShape(context, STAR, 30, 26, 2.2, ink);
    drawText(context, colour, 30, 62, font(32, 800), ink);
  });
}

/** The three bonus pairs, warm beside cool. */
export function drawBonus(context: Context, used: boolean, x: number, y: number, width: number): void {
  inCardSpace(context, x, y, width, {}, () => {
    if (used) return drawBack(context);
    MONAD_BONUS_PAIRS.flat().forEach((colour, index) => {
      const [left, top] = [5 + 25 * (index % 2), 5 + 25.5 * Math.floor(index / 2)];
      context.fillStyle = SUITS[colour]?.fill ?? INK;
      context.fillRect(left, top, 25, 23);
      drawText(context, colour, left + 12.5, top + 12.5, font(18, 800), index % 2 ? PAPER : INK);
    });
  });
}

export function drawMonad(context: Context, x: number, y: number, width: number): void {
  const radius = width / 2;
  const shine = context.createLinearGradient(x - radius, y - radius, x + radius, y + radius);
  shine.addColorStop(0, "#fff0b3");
  shine.addColorStop(0.5, GOLD);
  shine.addColorStop(1, "#cf8f1f");
  for (const [drop, size, fill] of [
    [0.1, 1, "#8a5a12"],
    [0, 1, shine],
    [0, 0.7, "#8a5a12"],
    [0, 0.62, shine],
    [0, 0.2, "#6b440b"],
  ] as const) {
    context.beginPath();
    context.arc(x, y + drop * radius, size * radius, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.fill();
  }
}

export function drawText(
  context: Context,
  text: string,
  x: number,
  y: number,
  typeface: string,
  colour: string,
  maxWidth = 999,
) {
  context.font = typeface;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillStyle = colour;
  context.fillText(text, x, y, maxWidth);
}

function inCardSpace(context: Context, x: number, y: number, width: number, style: CardStyle, draw: () => void): void {
  const scale = width / WIDTH;
  context.save();
  context.translate(x, y);
  context.scale(scale * (style.turned ?? 1), scale);
  context.translate(-WIDTH / 2, -HEIGHT / 2);
  const drop = 1 + (style.lift ?? 0);
  context.translate(0, drop);
  fillCardShape(context, -2, "#0000001a");
  context.translate(0, -drop);
  if (style.ring) fillCardShape(context, -3.5, style.ring);
  fillCardShape(context, -0.7, "#00000047");
  fillCardShape(context, 0, PAPER);
  draw();
  context.restore();
}

function drawSuit(context: Context, colour: string): string {
  fillCardShape(context, 2, SUITS[colour]?.fill ?? CARD_BACK);
  return isWarm(colour) ? INK : PAPER;
}

function drawFace(context: Context, card: string, small: boolean): void {
  const [colour = "", digit] = card;
  const rank = Number(digit);
  const shape = RANK_SHAPES[rank - 1] ?? "";
  const ink = drawSuit(context, colour);
  const warm = ink === INK;
  context.lineCap = context.lineJoin = "round";
  context.lineWidth = 1.4;
  context.strokeStyle = `${ink}4d`;
  context.stroke(path(patterns[colour] ?? ""));
  context.lineWidth = 5;
  context.strokeStyle = SUITS[colour]?.fill ?? CARD_BACK;
  context.stroke(path(shape));
  context.fillStyle = ink;
  context.fill(path(shape));
  drawText(context, String(rankInfo(rank).points), 30, 46.5, font(small ? 22 : 18, 800), warm ? PAPER : INK);
  if (small) {
    drawText(context, colour, 13, 15, font(22, 800), ink);
    return;
  }
  drawText(context, colour, 11, 10.5, font(13, 800), ink);
  fillShape(context, warm ? SUN : MOON, 49, 10, 0.95, ink);
  drawText(context, rankName(rank).toLocaleUpperCase(language.value), 30, 75, font(8.5, 800), ink, WIDTH - 10);
}

function drawBack(context: Context): void {
  fillCardShape(context, 2, CARD_BACK);
  context.strokeStyle = GOLD;
  context.lineWidth = 1.2;
  context.stroke(path("M8 8h44v68h-44zM16 42a14 14 0 1028 0a14 14 0 10-28 0"));
  fillShape(context, SUN, 30, 17, 0.9, GOLD);
  fillShape(context, DOT, 30, 42, 0.4, GOLD);
  fillShape(context, MOON, 30, 67, 0.9, GOLD);
}

function drawStar(context: Context): void {
  fillShape(context, DOT, 33, 10, 0.9, INK);
  fillShape(context, STAR, 33, 10.3, 0.9, GOLD);
}

function drawTick(context: Context): void {
  fillShape(context, DOT, 49, 11, 1.25, PAPER);
  fillShape(context, DOT, 49, 11, 1.05, "#08706a");
  fillShape(context, "M-6.5 .5l2-2l2.7 2.7l6-6l2 2l-8 8z", 49, 11, 1, PAPER);
}

function fillCardShape(context: Context, inset: number, colour: string): void {
  context.beginPath();
  context.roundRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, 7 - inset);
  context.fillStyle = colour;
  context.fill();
}

function fillShape(context: Context, shape: string, x: number, y: number, scale: number, colour: string): void {
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  context.fillStyle = colour;
  context.fill(path(shape));
  context.restore();
}

function path(shape: string): Path2D {
  const known = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, known);
  return known;
}
