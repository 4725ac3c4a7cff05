// What the log tells of the play so far.

import type { LoggedMove } from "../../engine/generated/core";
import type { Board, MoveFacts } from "../../engine/generated/monad";
import { MONAD, rankInfo } from "./cardArt";

export type Log = readonly LoggedMove[];

export interface Progress {
  points: number;
  /** Whether the hand is known to be good for a Monad. */
  ready: boolean;
}

export const MONAD_PRICE = rankInfo(MONAD).points;

/** Of the move with this number, from 1. A resignation has none. */
export const factsOf = (log: Log, number: number): MoveFacts | undefined => log[number - 1]?.facts as MoveFacts;

/** How near each seat is to its next Monad after so many moves. Empty if the log does not tell. */
export function progressOf(board: Board, log: Log, number: number): Progress[] {
  if (number === 0) return board.seats.map(({ cards }) => ({ points: cards, ready: false }));
  const facts = factsOf(log, number) ?? factsOf(log, number - 1);
  return facts?.points.map((points, seat) => ({ points, ready: facts.ready.includes(seat) })) ?? [];
}

/** The latest turn of each seat but the viewer's, the oldest first. */
export function lastRound(log: Log, number: number, seats: number, viewer: number | null): MoveFacts[][] {
  const turns: MoveFacts[][] = [];
  for (let at = number; at > 0; at--) {
    const facts = factsOf(log, at);
    if (!facts && at < number) break;
    if (!facts) continue;
    if (turns[0]?.[0]?.seat === facts.seat) turns[0].unshift(facts);
    else if (turns.length < seats) turns.unshift([facts]);
    else break;
  }
  return turns.filter(([move]) => move?.seat !== viewer);
}

/** What a turn comes to. A card that it took and paid on is left out, so that a long chain fits in a line. */
export function balanceOf(turn: readonly MoveFacts[]): { paid: string[]; taken: string[]; bonus: string[] } {
  const [paid, taken, bonus]: [string[], string[], string[]] = [[], [], []];
  for (const exchanged of turn.flatMap((move) => move.exchanged ?? [])) {
    for (const card of exchanged.paid) {
      if (taken.includes(card)) taken.splice(taken.indexOf(card), 1);
      else paid.push(card);
    }
    taken.push(exchanged.taken);
    bonus.push(...exchanged.bonus);
  }
  return { paid, taken, bonus };
}

/** How many draws lead from one position to a later one, if nothing else does. */
export function drawsBetween(log: Log, from: number, to: number): number {
  for (let at = to; at > from; at--) if (factsOf(log, at)?.action !== "draw") return 0;
  return Math.max(0, to - from);
}
