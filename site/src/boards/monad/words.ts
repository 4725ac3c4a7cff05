// The table in words, for captions and screen readers.

import type { Board, LastMove } from "../../engine/generated/monad";
import { say, texts } from "../../platform/texts";
import { MONAD, RANKS, SUITS } from "./art";

export const t = texts("monad.words");

const COLOUR_KEYS: Record<string, string> = {
  R: "monad.red",
  O: "monad.orange",
  Y: "monad.yellow",
  P: "monad.purple",
  B: "monad.blue",
  G: "monad.green",
};
const ACTIONS = ["trade", "buy", "leap", "draw", "flip", "pass", "end"] as const;

const colourName = (colour = ""): string => say({ key: COLOUR_KEYS[colour] ?? "", values: {} });

export function rankName(rank: number): string {
  return rank === MONAD ? say({ key: "monad.monad", values: {} }) : (RANKS[rank - 1]?.title ?? "");
}

function cardName(card: string | null): string {
  if (!card) return rankName(1);
  return say({ key: "monad.card", values: { colour: colourName(card[0]), rank: rankName(Number(card[1])) } });
}

export function heldName(card: string, wild: boolean): string {
  const heat = t(SUITS[card[0] ?? ""]?.warm ? "warm" : "cool");
  const name = t("held", { card: cardName(card), heat, n: RANKS[Number(card[1]) - 1]?.points ?? 0 });
  return wild ? `${name}, ${t("wild")}` : name;
}

export function coloursOf(cards: readonly string[]): string {
  return cards.map((card) => colourName(card[0])).join(", ") || t("empty");
}

export function pileName(board: Board, rank: number): string {
  if (rank === 1) return t("deckOf", { n: board.deck });
  const n = RANKS[rank - 1]?.points ?? 0;
  if (rank === MONAD) return t("monads", { n });
  return t("column", { rank: rankName(rank), n, cards: coloursOf(board.columns[rank - 2] ?? []) });
}

export function seatInWords(board: Board, seat: number, names: readonly string[]): string {
  const shown = board.seats[seat];
  if (!shown) return "";
  const { identity, monads, cards: n, hand } = shown;
  return [
    t("seat", { name: names[seat] ?? "", identity: colourName(identity), monads, goal: board.goal, n }),
    board.teams && t("partner", { name: names[(seat + 2) % 4] ?? "" }),
    seat === board.turn && board.bonus_used && t("bonusUsed"),
    hand?.map(cardName).join(", "),
  ]
    .filter(Boolean)
    .join(" ");
}

export function moveInWords({ seat, action, taken, monad }: LastMove, names: readonly string[]): string {
  const cards = [...(monad ? [rankName(MONAD)] : []), ...taken.map(cardName)];
  return t(ACTIONS.find((known) => known === action) ?? "end", { name: names[seat] ?? "", cards });
}
