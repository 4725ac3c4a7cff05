// The games that are saved on this device.

import type { Summary } from "../engine/generated/core";
import { changed, read, readAll, remove, swap } from "../platform/storage";

export const GAMES = "game:";

// A preview may change its shape with a release, and this module's address changes with each.
const RELEASE = import.meta.url;

/** Only `save` is a stored format. The rest is derived from it, to list and draw the game before Python is up. */
export interface SavedGame {
  save: string;
  summary: Summary;
  preview?: unknown;
}

interface StoredGame extends SavedGame {
  changed: number;
  release: string;
}

/** The save of a game, with its preview if this release of the page wrote that. */
export async function readGame(key: string): Promise<{ save: string; preview?: unknown } | undefined> {
  const stored = await read<StoredGame>(GAMES + key);
  if (!stored) return undefined;
  return { save: String(stored.save), preview: stored.release === RELEASE ? stored.preview : undefined };
}

/** The text of each save whose key starts with `prefix`, by its key. */
export async function savesStartingWith(prefix: string): Promise<Record<string, string>> {
  const found = await readAll<StoredGame>(GAMES + prefix);
  return Object.fromEntries([...found].map(([rest, { save }]) => [prefix + rest, String(save)]));
}

/** Stores a game unless another tab has changed it since its save was `oldSave`. Says whether it did. */
export function storeGame(key: string, oldSave: string | undefined, game: SavedGame): Promise<boolean> {
  const value = { ...game, changed: Date.now(), release: RELEASE };
  return swap<StoredGame>(GAMES + key, (stored) => !stored || String(stored.save) === oldSave, value);
}

/** Removes a game that goes on somewhere else, so it does not go to the bin. */
export const removeGame = (key: string) => remove(GAMES + key);

/** Calls `listener` whenever another tab has stored or removed this game. Returns the function that stops that. */
export function onGameChangedElsewhere(key: string, listener: () => void): () => void {
  const before = changed.peek();
  return changed.subscribe((change) => {
    if (change !== before && change?.elsewhere && change.key === GAMES + key) listener();
  });
}
