// What the cards look like, as SVG paths on a card of 60 by 84. Rank shows as a shape and a value, colour as a hue, a
// letter and a pattern. Warm cards are light and bear a sun, cool ones are dark and bear a moon.

import { MONAD_RANKS, MONAD_WARM } from "../../engine/generated/constants";

export const WIDTH = 60;
export const HEIGHT = 84;
export const PAPER = "#fffaf0";
export const INK = "#24160f";
export const GOLD = "#f2c14e";
export const CARD_BACK = "#27304a";

export interface Suit {
  fill: string;
  /** Strokes around a point, repeated across the card. */
  motif: string;
}

export const SUITS: Record<string, Suit> = {
  R: { fill: "#ff6b62", motif: "m-3 3l6-6" },
  O: { fill: "#ffa63d", motif: "m-2 0a2 2 0 104 0a2 2 0 10-4 0" },
  Y: { fill: "#ffe35c", motif: "m-3 2l3-4l3 4" },
  P: { fill: "#6a35b0", motif: "m-2.5 0h5m-2.5-2.5v5" },
  B: { fill: "#1758c4", motif: "m-5 0q2.5-3.5 5 0t5 0" },
  G: { fill: "#0c7048", motif: "m0-3v6" },
};

export const isWarm = (colour: string): boolean => MONAD_WARM.includes(colour);

/** From Common to Quint. Each shape has as many corners as its rank's name says. */
export const RANK_SHAPES = [
  "M17 45a13 13 0 1026 0a13 13 0 10-26 0z",
  "M30 24Q55 45 30 66Q5 45 30 24z",
  "M30 22L51 58H9z",
  "M30 23L52 45L30 67L8 45z",
  "M30 23L51.5 38.6L43.3 63.8H16.7L8.5 38.6z",
];

/** The highest rank. Ranks count from 1, as in the notation. */
export const MONAD = MONAD_RANKS.length;

/** A rank's word in the notation, its points, and the key of its name. */
export function rankInfo(rank: number): { word: string; points: number; key: string } {
  return MONAD_RANKS[rank - 1] ?? { word: "", points: 0, key: "" };
}

// These are centred on the origin.
export const SUN =
  "M-2.8 0a2.8 2.8 0 105.6 0a2.8 2.8 0 10-5.6 0zM0-6l1 2.3h-2zM0 6l1-2.3h-2zM-6 0l2.3 1v-2zM6 0l-2.3 1v-2z" +
  "M4.2-4.2l-.9 2.3l-1.4-1.4zM-4.2 4.2l.9-2.3l1.4 1.4zM4.2 4.2l-2.3-.9l1.4-1.4zM-4.2-4.2l2.3 .9l-1.4 1.4z";
export const MOON = "M1-5a5 5 0 104 7a4.6 4.6 0 01-4-7z";
export const STAR = "M0-8l2.3 5.1l5.5 .6l-4.1 3.7l1.1 5.5L0 4.1l-4.8 2.8l1.1-5.5l-4.1-3.7l5.5-.6z";

export function patternOf({ motif }: Suit): string {
  const places = [22, 32, 42, 52, 62].flatMap((y) => [10, 20, 30, 40, 50].map((x) => `M${x} ${y}`));
  return places.map((place) => place + motif).join("");
}
