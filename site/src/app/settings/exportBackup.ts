// Hands what this device has stored to pygames/backup, a few games at a time, and collects the file.

import { call } from "../../engine";
import { GAMES, isIntact, saveIn } from "../../game/savedGames";
import { readBatches, readKeys } from "../../platform/storage";
import { readOtherData } from "./otherData";

export interface Exported {
  file: Blob;
  games: number;
  /** They are in the file, among what is kept aside. */
  damaged: number;
}

export async function exportBackup(signal: AbortSignal, onProgress: (fraction: number) => void): Promise<Exported> {
  const total = (await readKeys(GAMES)).length;
  let [done, damaged] = [0, 0];
  await call("backup.start_export", { data: await readOtherData() }, { signal });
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
  const pieces: Blob[] = [];
  for (;;) {
    const piece = await call("backup.next_piece", {}, { signal });
    if (!piece) return { file: new Blob(pieces), games: done - damaged, damaged };
    pieces.push(new Blob([piece]));
  }
}
