// What the game screen draws. Play on this device, online play and a lesson each supply one.

import type { ReadonlySignal } from "@preact/signals";
import type { TableGame } from "../boards/kit/board";
import type { Advice } from "../engine/generated/coach";
import type { GameView, View } from "../engine/generated/core";
import type { Seat } from "../engine/generated/local";

/** A finished game, and who had which seat as this device sees it. */
export interface Ending {
  record: string;
  seats: Seat[];
}

export interface Session {
  /** Null until there is something to show. */
  readonly scene: ReadonlySignal<GameView | null>;
  /** An earlier view that the board starts from, to show the moves that are new to this device. */
  readonly since?: View | null;
  /** Rejects with a Refusal if the move is not taken. */
  play(move: string): Promise<void>;
  /** Shows the position after so many moves, or with null the game as it stands. A later look may replace it. */
  look?(at: number | null): Promise<void>;
  /** One slice of the search for a hint: null until it is found. An online game has none. */
  hint?(): Promise<Advice | null>;
  /** For the review. */
  ending?(): Promise<Ending>;
}

export type PlayOnline = (game: TableGame, session: { key: string; handOver(): Promise<string | undefined> }) => void;
