// Gathers what this device has stored for pygames/backup, and stores what that makes of a file.

import { call } from "../../engine";
import type { Stored } from "../../engine/generated/backup";
import type { Upload } from "../../engine/generated/core";
import { RESULTS, type StoredResults } from "../../game/results";
import { savedGames, storeGame, toStore } from "../../game/saves";
import { storedSettings, storeSettings } from "../../platform/settings";
import { ASIDE, read, readAll, swap, write } from "../../platform/storage";
import { DRAFT, importLevel } from "../../quest/editor/draft";
import { PROGRESS } from "../../quest/progress";

async function gather(): Promise<Stored> {
  const parts = {
    results: (await read<StoredResults>(RESULTS))?.text,
    progress: await read(PROGRESS),
    draft: await read(DRAFT),
  };
  return {
    games: Object.fromEntries([...(await savedGames())].map(([key, game]) => [key, String(game.save)])),
    parts: Object.fromEntries(Object.entries(parts).flatMap(([part, text]) => (text ? [[part, String(text)]] : []))),
    settings: storedSettings(),
    aside: Object.fromEntries(await readAll<string>(ASIDE)),
  };
}

export async function exportAll(): Promise<string> {
  return call("backup.export", { stored: await gather() });
}

/** Gives the number of games that were added or brought up to date. */
export async function importAll(text: Upload): Promise<number> {
  const stored = await gather();
  const { changes, tallies } = await call("backup.merge", { text, stored });
  const { results, progress, draft } = changes.parts;
  for (const [name, unread] of Object.entries(changes.aside)) await write(ASIDE + name, unread);
  const written: boolean[] = [];
  for (const [key, save] of Object.entries(changes.games)) {
    written.push(await storeGame(key, stored.games[key], toStore(await call("local.look", { save, holder: null }))));
  }
  const games = written.filter(Boolean).length;
  if (results) {
    const untouched = (now?: StoredResults) => !now?.text || String(now.text) === stored.parts.results;
    written.push(await swap(RESULTS, untouched, { text: results, tallies }));
  }
  if (progress) written.push(await swap(PROGRESS, (now) => !now || String(now) === stored.parts.progress, progress));
  // Another tab has stored something in the meantime. Merging the same file again adds only what is still missing.
  if (written.includes(false)) return games + (await importAll(text));
  storeSettings(changes.settings);
  if (draft) await (stored.parts.draft ? importLevel(draft) : write(DRAFT, draft));
  return games;
}
