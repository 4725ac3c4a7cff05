// The online tables that this device has been at. The home page lists them without loading any code for online play.

import type { Summary } from "../engine/generated/core";
import { readAll, remove } from "../platform/storage";

export const TABLES = "table:";

const UNLISTED_LIFETIME_MS = 30 * 24 * 3600 * 1000;

/** Only `stored` is a stored format. It holds a private key and perhaps a deal, so it never leaves the device. */
export interface StoredTable {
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

export async function forgetOldTables(): Promise<void> {
  for (const [key, table] of await readAll<StoredTable>(TABLES)) {
    if (table.listed === false && Date.now() - table.changed > UNLISTED_LIFETIME_MS) await remove(TABLES + key);
  }
}
