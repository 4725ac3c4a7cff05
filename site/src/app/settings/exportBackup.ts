// Hands what this device has stored to pygames/backup, a few games at a time, and collects the file.

import { call } from "../../engine";
import { COLLECTIONS } from "../../engine/generated/constants";
import { GAMES, isIntact, saveIn } from "../../game/savedGames";
import { SLOW_GAMES } from "../../game/storedSlowGames";
import { readBatches, readKeys } from "../../platform/storage";
import type { Message } from "../../platform/texts";
import { migrateDrafts } from "../../quest/myLevels/oldDrafts";
import { readCollection, readOtherData } from "./otherData";

export interface Exported {
  file: Blob;
  games: number;
  /** They are in the file, among what is kept aside. */
  damaged: number;
  /** How many of the games are slow ones, whose keys are then in the file. */
  slow: number;
  /** For each collection that has any entries, how many. */
  collections: Message[];
  /** How many results and campaign levels there are. */
  parts: Record<string, number>;
}

export async function exportBackup(signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Exported> {
  const total = (await readKeys(GAMES)).length;
  let [done, damaged] = [0, 0];
  await migrateDrafts();
  const parts = await call("backup.start_export", { data: await readOtherData() }, { signal });
  for await (const batch of readBatches(GAMES)) {
    const games = batch.map(([key, stored]) => {
      const { changed } = Object(stored);
      return {
        key: key.slice(GAMES.length),
        save: saveIn(stored),
        changed: Number.isSafeInteger(changed) ? changed : null,
        intact: isIntact(stored),
      };
    });
    damaged += await call("backup.add_games", { games }, { signal });
    done += games.length;
    onProgress(done / Math.max(total, done, 1));
  }
  let slow = 0;
  for await (const batch of readBatches(SLOW_GAMES)) {
    const saves = Object.fromEntries(batch.map(([key, stored]) => [key.slice(SLOW_GAMES.length), saveIn(stored)]));
    if (batch.length > 0) damaged += await call("backup.add_slow_games", { saves }, { signal });
    slow += batch.length;
  }
  const collections: Message[] = [];
  for (const name of COLLECTIONS) {
    collections.push(...(await call("backup.add_entries", { texts: await readCollection(name) }, { signal })));
  }
  const pieces: Blob[] = [];
  for (;;) {
    const piece = await call("backup.next_piece", {}, { signal });
    if (!piece) return { file: new Blob(pieces), games: done + slow - damaged, damaged, slow, collections, parts };
    pieces.push(new Blob([piece]));
  }
}
