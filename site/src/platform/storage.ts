// What the player has stored, in IndexedDB: unlike localStorage it has transactions, so two tabs never overwrite each
// other. What cannot be written is kept in memory, with a notice, and play goes on.

import { signal } from "@preact/signals";
import { createStore, del, get, promisifyRequest, update } from "idb-keyval";
import { refuse } from "./notices";
import { texts } from "./texts";

const t = texts("platform.storage");

/** What cannot be read is kept under a key that starts so, and never overwritten. */
export const ASIDE = "aside:";

const store = createStore("pygames", "stored");
const unsaved = new Map<string, unknown>();
/** For each of those, what was stored when its first write failed. */
const lastStored = new Map<string, string | undefined>();
const otherTabs = new BroadcastChannel("pygames:stored");

/** Whether something could not be written during this visit. */
export const failing = signal(false);
/** The last key that changed, here or in another tab. */
export const changed = signal<{ key: string; elsewhere: boolean } | null>(null);

otherTabs.onmessage = (event: MessageEvent<string>) => {
  changed.value = { key: event.data, elsewhere: true };
};

export async function read<T>(key: string): Promise<T | undefined> {
  if (unsaved.has(key)) return unsaved.get(key) as T | undefined;
  try {
    return await get<T>(key, store);
  } catch {
    return undefined;
  }
}

/** Everything whose key starts with `prefix`, by the rest of its key. */
export async function readAll<T>(prefix: string): Promise<Map<string, T>> {
  let stored: [string, unknown][] = [];
  try {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    stored = await store("readonly", async (all) => {
      const [keys, values] = await Promise.all([
        promisifyRequest(all.getAllKeys(range)),
        promisifyRequest(all.getAll(range)),
      ]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    });
  } catch {
    // Nothing could have been written either.
  }
  const found = [...new Map([...stored, ...unsaved])].filter(([key, value]) => key.startsWith(prefix) && value);
  return new Map(found.map(([key, value]) => [key.slice(prefix.length), value as T]));
}

/** Writes `value` if what is stored still passes `expected`, in one transaction. Says whether it did. */
export async function swap<T>(key: string, expected: (stored: T | undefined) => boolean, value: T): Promise<boolean> {
  const waiting = unsaved.has(key);
  if (waiting && !expected(unsaved.get(key) as T | undefined)) return false;
  let written = true;
  try {
    await update<T | undefined>(
      key,
      (stored) => {
        if (!waiting) lastStored.set(key, JSON.stringify(stored));
        else if (lastStored.get(key) !== JSON.stringify(stored)) throw new Error("Another tab has stored its own.");
        written = waiting || expected(stored);
        return written ? value : stored;
      },
      store,
    );
    unsaved.delete(key);
    lastStored.delete(key);
    if (written) otherTabs.postMessage(key);
  } catch {
    if (written) unsaved.set(key, value);
    if (!failing.peek()) refuse(t("failed"));
    failing.value = true;
  }
  if (written) changed.value = { key, elsewhere: false };
  return written;
}

export async function write<T>(key: string, value: T): Promise<void> {
  await swap(key, () => true, value);
}

/** Replaces a stored value by what `change` makes of it, and starts over if another tab got there first. */
export async function revise<T>(key: string, change: (stored: T | undefined) => Promise<T>): Promise<T> {
  for (;;) {
    const old = await read<T>(key);
    const value = await change(old);
    if (await swap<T>(key, (stored) => JSON.stringify(stored) === JSON.stringify(old), value)) return value;
  }
}

export function keepAside(what: string, text: string): Promise<void> {
  return write(`${ASIDE}${what}-${Date.now()}`, text);
}

export async function remove(key: string): Promise<void> {
  unsaved.delete(key);
  try {
    await del(key, store);
    otherTabs.postMessage(key);
  } catch {
    unsaved.set(key, undefined);
  }
  changed.value = { key, elsewhere: false };
}
