// Deleted things, of any kind, wait here for 30 days. The bin belongs to this device and is not exported.

import { StoredList } from "./StoredList";
import { type Change, commit, numberedKey, read, readKeys, remove } from "./storage";

const BIN = "bin:";
const DAY_MS = 24 * 3600 * 1000;
export const BIN_DAYS = 30;
/** Nothing goes sooner than this after its end was first seen to be near, so a wrong clock can be put right in time. */
const NOTICE_DAYS = 7;

interface StoredItem {
  key: string;
  value: unknown;
  title: string;
  /** The thing works only under its own key, as a seat at a table does. Anything else can come back as a copy. */
  keyBound?: boolean;
  deleted: number;
  /** When it was first seen to have no more than `NOTICE_DAYS` left. */
  noticed?: number;
}

export interface BinItem extends Omit<StoredItem, "value"> {
  id: string;
}

export const bin = new StoredList<BinItem>([BIN], (id, stored) => {
  const { key, title, keyBound, deleted, noticed } = Object(stored) as Partial<StoredItem>;
  if (typeof key !== "string") return undefined;
  return {
    id,
    key,
    title: typeof title === "string" ? title : key,
    keyBound: keyBound === true,
    // Without a date it counts as deleted in the future, which `expireBin` corrects.
    deleted: Number.isFinite(deleted) ? Number(deleted) : Number.POSITIVE_INFINITY,
    noticed: Number.isFinite(noticed) ? noticed : undefined,
  };
});

const equals = (value: unknown) => (stored: unknown) => JSON.stringify(stored) === JSON.stringify(value);
const isFree = equals(undefined);
const newId = () => `${BIN}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

/** "failed" means that storage has no room even for the bin. Nothing has changed then. */
export async function moveToBin(key: string, title: string, keyBound = false): Promise<"moved" | "missing" | "failed"> {
  for (;;) {
    const value = await read(key);
    if (value === undefined) return "missing";
    const item: StoredItem = { key, value, title, keyBound, deleted: Date.now() };
    const outcome = await commit([
      { key, value: undefined, expected: equals(value) },
      { key: newId(), value: item, expected: isFree },
    ]);
    if (outcome !== "conflict") return outcome === "stored" ? "moved" : "failed";
  }
}

/**
 * Brings an item back, and never overwrites. If its key has been taken since, it comes back as a copy; or, if it is
 * bound to its key, it changes places with what is there. `isSame` tells when the thing there makes that needless.
 */
export async function restore(
  id: string,
  isSame = (deleted: unknown, stored: unknown) => equals(deleted)(stored),
): Promise<"restored" | "copied" | "exchanged" | "missing" | "failed"> {
  for (;;) {
    const item = await read<StoredItem>(id);
    if (!item) return "missing";
    const { key, value } = item;
    const there = await read(key);
    const changes: Change[] = [{ key: id, value: undefined, expected: (stored) => stored !== undefined }];
    let result: "restored" | "copied" | "exchanged" = "restored";
    if (there === undefined) {
      changes.push({ key, value, expected: isFree });
    } else if (isSame(value, there)) {
      changes.push({ key, value: there, expected: equals(there) });
    } else if (item.keyBound) {
      result = "exchanged";
      const displaced: StoredItem = { ...item, value: there, deleted: Date.now(), noticed: undefined };
      changes.push({ key, value, expected: equals(there) }, { key: newId(), value: displaced, expected: isFree });
    } else {
      result = "copied";
      changes.push({ key: await freeKeyBeside(key), value, expected: isFree });
    }
    const outcome = await commit(changes);
    if (outcome !== "conflict") return outcome === "stored" ? result : "failed";
  }
}

async function freeKeyBeside(key: string): Promise<string> {
  const taken = new Set(await readKeys(key));
  let copy = 2;
  while (taken.has(numberedKey(key, copy))) copy++;
  return numberedKey(key, copy);
}

/** Removes these keys without the bin. It needs no room in the storage. */
export async function deleteForGood(keys: readonly string[]): Promise<void> {
  for (const key of keys) await remove(key);
}

export function daysLeft({ deleted, noticed }: BinItem, now = Date.now()): number {
  const end = Math.max(
    Math.min(deleted, now) + BIN_DAYS * DAY_MS,
    Math.min(noticed ?? now, now) + NOTICE_DAYS * DAY_MS,
  );
  return Math.ceil((end - now) / DAY_MS);
}

/** Removes what has had its time. */
export async function expireBin(): Promise<void> {
  await bin.load();
  await bin.refresh();
  const now = Date.now();
  for (const item of bin.rows.peek().values()) {
    const deleted = Math.min(item.deleted, now);
    const isNear = now - deleted >= (BIN_DAYS - NOTICE_DAYS) * DAY_MS;
    const noticed = isNear ? Math.min(item.noticed ?? now, now) : undefined;
    const isOver = daysLeft(item, now) <= 0;
    if (!isOver && deleted === item.deleted && noticed === item.noticed) continue;
    const stored = await read<StoredItem>(item.id);
    const value = isOver ? undefined : { ...stored, deleted, noticed };
    if (stored) await commit([{ key: item.id, value, expected: equals(stored) }]);
  }
}
