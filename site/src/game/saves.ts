// The games that are saved on this device.

import { call } from "../engine";
import type { GameView } from "../engine/generated/core";
import type { LocalView, Opened, Seat } from "../engine/generated/local";
import { notify } from "../platform/notices";
import { read, readAll, remove, swap } from "../platform/storage";
import { texts } from "../platform/texts";

const t = texts("game.saves");

export const GAMES = "game:";

/** Only `save` is a stored format. The rest is derived from it, to list and draw the game before Python is up. */
export interface SavedGame {
  save: string;
  changed: number;
  release: string;
  scene: GameView;
  seats: Seat[];
}

// A view may change its shape with a release, and this module's address changes with each.
export const RELEASE = import.meta.url;

/** For a game just opened: how many of its moves this device had seen before. */
export const seen = new Map<string, number>();

export function toStore({ save, scene, poster, seats }: LocalView, changed = Date.now()): SavedGame {
  return { save, changed, release: RELEASE, scene: { ...scene, view: poster ?? scene.view, entry: null }, seats };
}

export const readGame = (key: string) => read<SavedGame>(GAMES + key);
export const savedGames = () => readAll<SavedGame>(GAMES);
export const removeGame = (key: string) => remove(GAMES + key);

/** Stores a game unless another tab has changed it since it was `old`. Says whether it did. */
export function storeGame(key: string, old: string | undefined, game: SavedGame): Promise<boolean> {
  return swap<SavedGame>(GAMES + key, (stored) => !stored || stored.save === old, game);
}

/** Stores a game that Python has started or opened, and gives its route. */
export async function keep(opened: Opened): Promise<string> {
  await tryToKeep(opened, undefined);
  return `#/play/${opened.key}`;
}

/**
 * Opens a link, record or diagram among the saved games, and gives its route. A game from an online table comes with
 * who had each seat there.
 */
export async function openText(text: string, seats?: Seat[]): Promise<string> {
  const identity = await call("local.identify", { text });
  for (;;) {
    const kin = await readAll<SavedGame>(GAMES + identity);
    const saves = Object.fromEntries([...kin].map(([rest, game]) => [identity + rest, String(game.save)]));
    const opened = await call("local.arrive", { text, saves, seats });
    const standing = await tryToKeep(opened, saves[opened.key]);
    if (!standing) continue;
    if (seats) return `#/play/${opened.key}`;
    const n = standing.scene.moves.length - opened.seen;
    if (n > 0) seen.set(opened.key, opened.seen);
    if (opened.arrival !== "new" && opened.arrival !== "same") notify(t(opened.arrival, { n }));
    return `#/play/${opened.key}`;
  }
}

async function tryToKeep({ key, save }: Opened, old: string | undefined): Promise<LocalView | null> {
  const standing = await call("local.look", { save, holder: null });
  return save === old || (await storeGame(key, old, toStore(standing))) ? standing : null;
}
