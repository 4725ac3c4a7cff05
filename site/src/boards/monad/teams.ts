import { MONAD_TEAMS } from "../../engine/generated/constants";
import type { Board } from "../../engine/generated/monad";

export function partnerOf(board: Board, seat: number): number | null {
  const team = board.teams ? MONAD_TEAMS.find((seats) => seats.includes(seat)) : undefined;
  return team?.find((other) => other !== seat) ?? null;
}

/** A seat's Monads, and those together with its partner's. */
export function monadsOf(board: Board, seat: number): { own: number; side: number } {
  const own = board.seats[seat]?.monads ?? 0;
  return { own, side: own + (board.seats[partnerOf(board, seat) ?? -1]?.monads ?? 0) };
}
