// The table in words, for captions and screen readers.

import { MONAD_COLOUR_KEYS } from "../../engine/generated/constants";
import type { Board, LastMove } from "../../engine/generated/monad";
import { listOf, say, sentences, texts } from "../../platform/texts";
import { isWarm, MONAD, rankInfo } from "./cardArt";
import { partnerOf } from "./teams";

export const t = texts("monad.labels");

const COLOUR_KEYS: Record<string, string> = MONAD_COLOUR_KEYS;
const ACTIONS = ["trade", "buy", "leap", "draw", "flip", "pass", "end"] as const;

export const colourName = (colour = ""): string => say({ key: COLOUR_KEYS[colour] ?? "", values: {} });

export const rankName = (rank: number): string => say({ key: rankInfo(rank).key, values: {} });

/** A card that is not shown comes from the deck, and so is a Common. */
function cardName(card: string | null): string {
  if (!card) return rankName(1);
  return say({ key: "monad.card", values: { colour: colourName(card[0]), rank: rankName(Number(card[1])) } });
}

export function handCardLabel(card: string, wild: boolean): string {
  const heat = t(isWarm(card.charAt(0)) ? "warm" : "cool");
  return t(wild ? "wildCard" : "handCard", { card: cardName(card), heat, n: rankInfo(Number(card[1])).points });
}

export function colourList(cards: readonly string[]): string {
  const colours = cards.map((card) => colourName(card[0]));
  return listOf(colours, "unit") || t("empty");
}

export function pileLabel(board: Board, rank: number): string {
  if (rank === 1) return t("deckOf", { n: board.deck });
  const n = rankInfo(rank).points;
  if (rank === MONAD) return t("monads", { n });
  return t("column", { rank: rankName(rank), n, cards: colourList(board.columns[rank - 2] ?? []) });
}

export function seatLabel(board: Board, seat: number, names: readonly string[]): string {
  const shown = board.seats[seat];
  if (!shown) return "";
  const { identity, monads, cards: n, hand } = shown;
  const partner = partnerOf(board, seat);
  return sentences(
    t("seat", { name: names[seat] ?? "", identity: colourName(identity), monads, goal: board.goal, n }),
    partner !== null && t("partner", { name: names[partner] ?? "" }),
    seat === board.turn && board.bonus_used && t("bonusUsed"),
    hand && listOf(hand.map(cardName), "unit"),
  );
}

export function moveLabel({ seat, action, taken, monad }: LastMove, names: readonly string[]): string {
  const cards = [...(monad ? [rankName(MONAD)] : []), ...taken.map(cardName)];
  return t(ACTIONS.find((known) => known === action) ?? "end", { name: names[seat] ?? "", cards });
}
