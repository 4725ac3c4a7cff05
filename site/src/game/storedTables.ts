// The online tables that this device has been at. The home page lists them without loading any code for online play.

import type { GameView, Message } from "../engine/generated/core";
import { readAll, remove } from "../platform/storage";

export const TABLES = "table:";

const KEPT_MS = 30 * 24 * 3600 * 1000;

/** Only `stored` is a stored format. It holds a private key and perhaps a deal, so it never leaves the device. */
export interface KeptTable {
  stored: string;
  /** The fragment of its invite. */
  link: string;
  changed: number;
  /** False once the game has gone among the saved ones, and for somebody who only looked in. */
  listed: boolean;
  /** The tab that is at the table, or was last. */
  tab: string;
  summary?: Summary;
  hosting?: boolean;
}

export interface Summary {
  game: string;
  players: string[];
  status: Message;
  moves: number;
}

export function summaryOf({ view, status, moves }: GameView): Summary {
  return { game: view.game, players: view.players, status, moves: moves.length };
}

export const keptTables = () => readAll<KeptTable>(TABLES);

export async function forgetOldTables(): Promise<void> {
  for (const [key, table] of await keptTables()) {
    if (!table.listed && Date.now() - table.changed > KEPT_MS) await remove(TABLES + key);
  }
}
