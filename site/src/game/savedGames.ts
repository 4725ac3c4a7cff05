// The games that are saved on this device.

import type { Summary } from "../engine/generated/core";
import { notify } from "../platform/notices";
import { onChange, read, readAll, remove, swap, textIn, writeBeside } from "../platform/storage";
import { texts } from "../platform/texts";

const t = texts("game.savedGames");

export const GAMES = "game:";

// A preview may change its shape with a release, and this module's address changes with each.
const RELEASE = import.meta.url;

/** Only `save` is a stored format. The rest is derived from it, to list and draw the game before Python is up. */
export interface SavedGame {
  save: string;
  summary: Summary;
  preview?: unknown;
}

interface StoredGame {
  save: string;
  summary: Summary;
  changed: number;
  /** Of `save` as Python wrote or checked it. While it matches, an export need not replay the game. */
  checksum: number;
  /** `RELEASE` and then JSON. As a text it costs next to nothing when all games are read for the list. */
  preview?: string;
}

export function toStoredGame({ save, summary, preview }: SavedGame, changed = Date.now()): StoredGame {
  const stored = { save, summary, changed, checksum: checksumOf(save) };
  return preview === undefined ? stored : { ...stored, preview: RELEASE + JSON.stringify(preview) };
}

export const saveIn = (stored: unknown) => textIn(stored, "save") ?? "";

export function isIntact(stored: unknown): boolean {
  return (stored as Partial<StoredGame> | null)?.checksum === checksumOf(saveIn(stored));
}

/** The save of a game, with its preview if this release of the page wrote that. */
export async function readGame(key: string): Promise<{ save: string; preview?: unknown } | undefined> {
  const stored = await read<Partial<StoredGame>>(GAMES + key);
  return stored ? { save: saveIn(stored), preview: parsePreview(stored.preview) } : undefined;
}

/** The text of each save whose key starts with `prefix`, by its key. */
export async function savesStartingWith(prefix: string): Promise<Record<string, string>> {
  const found = await readAll(GAMES + prefix);
  return Object.fromEntries([...found].map(([rest, stored]) => [prefix + rest, saveIn(stored)]));
}

/** Stores a game unless another tab has changed it since its save was `oldSave`. Says whether it did. */
export function storeGame(key: string, oldSave: string | undefined, game: SavedGame): Promise<boolean> {
  const value = toStoredGame(game);
  const keepAsCopy = async () => {
    await writeBeside(GAMES + key, value);
    notify(t("keptAsCopy"));
  };
  return swap(GAMES + key, (stored) => !stored || saveIn(stored) === oldSave, value, keepAsCopy);
}

/** Removes a game that goes on somewhere else, so it does not go to the bin. */
export const removeGame = (key: string) => remove(GAMES + key);

/** Calls `listener` whenever another tab has stored or removed this game. Returns the function that stops that. */
export function onGameChangedElsewhere(key: string, listener: () => void): () => void {
  return onChange((changedKey, elsewhere) => elsewhere && changedKey === GAMES + key && listener());
}

function parsePreview(text: unknown): unknown {
  if (typeof text !== "string" || !text.startsWith(RELEASE)) return undefined;
  try {
    return JSON.parse(text.slice(RELEASE.length));
  } catch {
    return undefined;
  }
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
