// Has pygames/backup check a whole file, and then stores what it makes of it, a few games at a time.

import { call } from "../../engine";
import { COLLECTIONS, MAX_BACKUP_BYTES } from "../../engine/generated/constants";
import { GAMES, saveIn, toStoredGame } from "../../game/savedGames";
import { isSlowGame, SLOW_GAMES, toStoredSlowGame } from "../../game/storedSlowGames";
import { readFile } from "../../platform/files";
import { storeSettings } from "../../platform/settings";
import { ASIDE, type Change, commit, read, readKeys, readMany } from "../../platform/storage";
import type { Message } from "../../platform/texts";
import { migrateDrafts } from "../../quest/myLevels/oldDrafts";
import { PART_KEYS, partIn, readCollection, readOtherData } from "./otherData";

const PIECE_BYTES = 1_000_000;
const BATCH = 50;

export type Phase = "reading" | "checking" | "storing";
export type Part = keyof typeof PART_KEYS | "settings" | "aside";

/** The storage refused a write. */
export class NoRoom extends Error {}

/** One import. `games` and `parts` count only what is really stored, also if `run` is cancelled or fails. */
export class BackupImport {
  games = 0;
  readonly parts = new Map<Part, number>();
  /** For each collection that has gained something, how much. */
  readonly collections: Message[] = [];
  /** Whether the file has passed its check, so that some of it may be stored. */
  isChecked = false;

  constructor(
    private readonly signal: AbortSignal,
    private readonly onProgress: (phase: Phase, fraction: number) => void,
  ) {}

  /** Says whether the file could be read. If not, the reason is in the alert. */
  async run(file: Blob): Promise<boolean> {
    const { signal } = this;
    await call("backup.start_import", {}, { signal });
    for (let start = 0; start < file.size; start += PIECE_BYTES) {
      this.onProgress("reading", start / file.size);
      const piece = await readFile(file.slice(start, start + PIECE_BYTES), MAX_BACKUP_BYTES);
      if (!piece) return false;
      await call("backup.add_bytes", { piece }, { signal });
    }
    this.onProgress("checking", 0);
    const onProgress = (fraction: number) => this.onProgress("checking", fraction);
    const identities = await call("backup.check", {}, { signal, onProgress });
    this.isChecked = true;
    await this.storeGames(identities);
    for (const key of await call("backup.slow_keys", {}, { signal })) await this.storeSlowGame(key);
    await migrateDrafts();
    // Before the results, or a rating would take the unrated ones among them for an older release's.
    for (const name of COLLECTIONS) await this.storeCollection(name);
    await this.storeOtherData();
    return true;
  }

  private async storeGames(identities: readonly string[]): Promise<void> {
    let keys = await keysByIdentity();
    for (let start = 0; start < identities.length; start += BATCH) {
      this.onProgress("storing", start / identities.length);
      // If another tab has got there first, merging again adds only what is still missing.
      while (!(await this.storeBatch(identities.slice(start, start + BATCH), keys))) keys = await keysByIdentity();
    }
  }

  private async storeBatch(identities: readonly string[], keys: Map<string, string[]>): Promise<boolean> {
    const old = await readSaves(identities.flatMap((identity) => keys.get(identity) ?? []));
    const savesOf = (identity: string) =>
      Object.fromEntries(
        (keys.get(identity) ?? []).flatMap((key) => (old.has(key) ? [[key, old.get(key) ?? ""]] : [])),
      );
    const saves = Object.fromEntries(identities.map((identity) => [identity, savesOf(identity)]));
    const games = await call("backup.merge_games", { saves }, { signal: this.signal });
    const now = Date.now();
    for (let start = 0; start < games.length; start += BATCH) {
      const changes = games.slice(start, start + BATCH).map(
        ({ key, save, summary, changed }): Change => ({
          key: GAMES + key,
          value: toStoredGame({ save, summary }, Math.min(changed ?? now, now)),
          expected: (stored) => stored === undefined || saveIn(stored) === old.get(key),
        }),
      );
      if (!(await this.store(changes))) return false;
      this.games += changes.length;
    }
    return true;
  }

  private async storeSlowGame(key: string): Promise<void> {
    const old = await read(SLOW_GAMES + key);
    const stored = old === undefined ? null : saveIn(old);
    const merged = await call("backup.merge_slow_game", { key, stored }, { signal: this.signal });
    if (!merged) return;
    const value = toStoredSlowGame(merged, isSlowGame(old) ? old : undefined);
    const expected = (now: unknown) => saveIn(now) === saveIn(old);
    if (!(await this.store([{ key: SLOW_GAMES + key, value, expected }]))) return this.storeSlowGame(key);
    this.games++;
  }

  private async storeCollection(collection: string): Promise<void> {
    const stored = await readCollection(collection);
    const { entries, aside, counted } = await call(
      "backup.merge_entries",
      { collection, stored },
      { signal: this.signal },
    );
    const changes = Object.entries(entries).map(([key, value]) => ({
      key,
      value,
      expected: (now: unknown) => partIn(now) === stored[key],
    }));
    if (!(await this.store([...asideChanges(aside), ...changes]))) return this.storeCollection(collection);
    if (changes.length > 0) this.collections.push(counted);
  }

  private async storeOtherData(): Promise<void> {
    const stored = await readOtherData();
    const { changes, tallies, gained } = await call("backup.merge_data", { stored }, { signal: this.signal });
    const { results, progress } = changes.parts;
    const values = { results: results && { text: results, tallies }, progress };
    const parts = (["results", "progress"] as const).filter((part) => values[part]);
    const isStored = await this.store([
      ...asideChanges(changes.aside),
      ...parts.map((part) => ({
        key: PART_KEYS[part],
        value: values[part],
        expected: (now: unknown) => partIn(now) === stored.parts[part],
      })),
    ]);
    if (!isStored) return this.storeOtherData();
    for (const part of parts) this.parts.set(part, gained[part] ?? 0);
    this.parts.set("aside", Object.keys(changes.aside).length);
    if (!storeSettings(changes.settings)) throw new NoRoom();
    this.parts.set("settings", Object.keys(changes.settings).length);
  }

  /** False if another tab has got there first. */
  private async store(changes: readonly Change[]): Promise<boolean> {
    this.signal.throwIfAborted();
    const outcome = changes.length > 0 ? await commit(changes) : "stored";
    if (outcome === "failed") throw new NoRoom();
    return outcome === "stored";
  }
}

function asideChanges(aside: Record<string, string>): Change[] {
  return Object.entries(aside).map(([name, value]) => ({ key: ASIDE + name, value, expected: () => true }));
}

/** A game's key is its identity, and a number after that for each further version. */
async function keysByIdentity(): Promise<Map<string, string[]>> {
  const found = new Map<string, string[]>();
  for (const stored of await readKeys(GAMES)) {
    const key = stored.slice(GAMES.length);
    const identity = key.split("-", 2).join("-");
    const keys = found.get(identity) ?? [];
    found.set(identity, keys);
    keys.push(key);
  }
  return found;
}

async function readSaves(keys: readonly string[]): Promise<Map<string, string>> {
  const saves = new Map<string, string>();
  for (let start = 0; start < keys.length; start += BATCH) {
    const batch = keys.slice(start, start + BATCH);
    const stored = await readMany(batch.map((key) => GAMES + key));
    for (const [index, key] of batch.entries()) if (stored[index] !== undefined) saves.set(key, saveIn(stored[index]));
  }
  return saves;
}
