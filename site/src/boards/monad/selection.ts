// Which cards of the hand are selected. The engine knows the cards; which of two equal ones was tapped is kept here.

import type { CardEntry } from "../../engine/generated/monad";
import type { Picks } from "../kit/board";

/** The indexes in the hand of the selected cards, with those that were tapped last preferred. */
export function selectedIndexes(
  hand: readonly string[],
  selected: readonly string[],
  tapped: readonly number[],
): number[] {
  const free = [...new Set([...tapped, ...hand.keys()])];
  return selected.flatMap((card) => {
    const index = free.findIndex((handIndex) => hand[handIndex] === card);
    return index < 0 ? [] : free.splice(index, 1);
  });
}

export function toggleIndex(raised: readonly number[], handIndex: number): number[] {
  return raised.includes(handIndex) ? raised.filter((other) => other !== handIndex) : [...raised, handIndex];
}

/** The one offer with which cards that the player chose would take from this pile. */
export function offerFor(entry: CardEntry, picks: Picks, rank: number): string | undefined {
  const chosenByHand = picks.length === entry.selected.length && picks.every((pick, at) => pick === entry.selected[at]);
  const offers = entry.offers.filter((_, index) => entry.gains[index]?.ranks[0] === rank);
  return chosenByHand && offers.length === 1 ? offers[0]?.move : undefined;
}
