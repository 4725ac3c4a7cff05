// What the player has stored. Every write compares and swaps, so two tabs never overwrite each other. A write that
// fails is kept in memory, where reads find it, and is tried again until it is stored.

import { signal } from "@preact/signals";
import { type Entry, getEntries, getKeys, getValues, putIf } from "./database";
import { alertText, clearAlert, notify, refuse } from "./notices";
import { Queue } from "./queue";
import { RETRY_MS } from "./settings";
import { texts } from "./texts";

const t = texts("platform.storage");

/** What cannot be read is kept under a key that starts so, and never overwritten. */
export const ASIDE = "aside:";

/** So many entries are read in one transaction. */
export const BATCH = 100;

/** Keeps a value somewhere else, because another tab took its key while it was unsaved. */
type Rescue = () => Promise<unknown>;

interface Unsaved {
  value: unknown;
  /** What was stored when the first write failed, as JSON. */
  base: string | undefined;
  rescue?: Rescue;
}

export interface Change {
  key: string;
  /** `undefined` deletes the key. */
  value: unknown;
  expected: (stored: unknown) => boolean;
}

const unsaved = new Map<string, Unsaved>();
// One thing at a time, so that nothing comes between a failed write and its entry in `unsaved`.
const queue = new Queue();
const otherTabs = new BroadcastChannel("pygames:stored");
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** Whether something is only in memory, and would be lost with this tab. */
export const hasUnsaved = signal(false);
/** The last key that changed, here or in another tab. */
export const changed = signal<{ key: string; elsewhere: boolean } | null>(null);

otherTabs.onmessage = (event: MessageEvent<unknown>) => {
  if (typeof event.data === "string") changed.value = { key: event.data, elsewhere: true };
};
// A hidden tab may be closed without another chance.
document.addEventListener("visibilitychange", () => void retryUnsaved());

/** Calls `listener` for each change from now on. Returns the function that stops that. */
export function onChange(listener: (key: string, elsewhere: boolean) => void): () => void {
  const before = changed.peek();
  return changed.subscribe((change) => {
    if (change && change !== before) listener(change.key, change.elsewhere);
  });
}

export const isUnsaved = (key: string) => unsaved.has(key);

export async function read<T>(key: string): Promise<T | undefined> {
  return (await readMany([key]))[0] as T | undefined;
}

export function readMany(keys: readonly string[]): Promise<unknown[]> {
  return queue.add(async () => {
    const stored = await getValues(keys).catch(() => []);
    return keys.map((key, index) => (unsaved.has(key) ? unsaved.get(key)?.value : stored[index]));
  });
}

export function readKeys(prefix: string): Promise<string[]> {
  return queue.add(async () => {
    const stored = await getKeys(prefix).catch(() => []);
    const inMemory = [...unsaved].filter(([key, { value }]) => key.startsWith(prefix) && value !== undefined);
    return [...stored.filter((key) => !unsaved.has(key)), ...inMemory.map(([key]) => key)];
  });
}

/** Everything whose key starts with `prefix`, a few entries at a time, so that the page and its writes get in between. */
export async function* readBatches(prefix: string): AsyncGenerator<Entry[]> {
  let after: string | undefined;
  do {
    const from = after;
    yield await queue.add(async () => {
      const stored = await getEntries(prefix, BATCH, from).catch(() => []);
      const last = stored.length === BATCH ? stored.at(-1)?.[0] : undefined;
      after = last;
      const batch = new Map(stored);
      for (const [key, { value }] of unsaved) {
        if (key.startsWith(prefix) && (!from || key > from) && (!last || key <= last)) batch.set(key, value);
      }
      return [...batch].filter(([, value]) => value !== undefined);
    });
  } while (after !== undefined);
}

/** Everything whose key starts with `prefix`, by the rest of its key. */
export async function readAll<T>(prefix: string): Promise<Map<string, T>> {
  const found = new Map<string, T>();
  for await (const batch of readBatches(prefix)) {
    for (const [key, value] of batch) if (value) found.set(key.slice(prefix.length), value as T);
  }
  return found;
}

/**
 * Writes `value` if what is stored still passes `expected`, and says whether it did. If storage fails, the value is
 * unsaved. Should another tab take the key meanwhile, `rescue` is called; without one, a text is kept aside.
 */
export async function swap<T>(
  key: string,
  expected: (stored: T | undefined) => boolean,
  value: T,
  rescue: Rescue | undefined = typeof value === "string" ? () => keepAside(key, value) : undefined,
): Promise<boolean> {
  const written = await queue.add(async () => {
    const waiting = unsaved.get(key);
    if (waiting) {
      if (!expected(waiting.value as T | undefined)) return false;
      unsaved.set(key, { value, base: waiting.base, rescue });
      return true;
    }
    let before: unknown;
    try {
      const stored = await putIf([[key, value]], ([found]) => {
        before = found;
        return expected(found as T | undefined);
      });
      if (stored) otherTabs.postMessage(key);
      return stored;
    } catch {
      unsaved.set(key, { value, base: JSON.stringify(before), rescue });
      return true;
    }
  });
  if (written) changed.value = { key, elsewhere: false };
  await retryUnsaved();
  return written;
}

export async function write<T>(key: string, value: T): Promise<void> {
  await swap(key, () => true, value);
}

export function remove(key: string): Promise<void> {
  return write(key, undefined);
}

/** Replaces a stored value by what `change` makes of it, and starts over if another tab got there first. */
export async function revise<T>(key: string, change: (stored: T | undefined) => Promise<T>): Promise<T> {
  for (;;) {
    const old = await read<T>(key);
    const value = await change(old);
    const earlier = unsaved.get(key)?.rescue;
    const again = async () => {
      await earlier?.();
      await revise(key, change);
    };
    if (await swap<T>(key, (stored) => JSON.stringify(stored) === JSON.stringify(old), value, again)) return value;
  }
}

/** Makes all the changes or none. Unlike `swap` it keeps nothing in memory, so "stored" can be told to the player. */
export async function commit(changes: readonly Change[]): Promise<"stored" | "conflict" | "failed"> {
  const accept = (stored: unknown[]) =>
    changes.every(({ key, expected }, index) => {
      const waiting = unsaved.get(key);
      return expected(waiting ? waiting.value : stored[index]);
    });
  const entries = changes.map(({ key, value }): Entry => [key, value]);
  await retryUnsaved();
  const outcome = await queue.add(async () => {
    const stored = await putIf(entries, accept).catch(() => null);
    if (stored) for (const { key } of changes) unsaved.delete(key);
    return stored ? "stored" : stored === null ? "failed" : "conflict";
  });
  if (outcome !== "stored") return outcome;
  for (const { key } of changes) {
    otherTabs.postMessage(key);
    changed.value = { key, elsewhere: false };
  }
  await retryUnsaved();
  return outcome;
}

/** Stores a value under the first of `key`, `key-2`, `key-3` and so on that is free. */
export async function writeBeside(key: string, value: unknown): Promise<void> {
  let copy = 1;
  for (;;) {
    const free = numberedKey(key, copy++);
    const again = () => writeBeside(key, value);
    if (await swap(free, (stored) => stored === undefined, value, again)) return;
  }
}

export const numberedKey = (key: string, copy: number) => (copy > 1 ? `${key}-${copy}` : key);

/** The text in an entry, or in its `field`, however damaged that is. It is for Python to say whether it can be read. */
export function textIn(stored: unknown, field: string): string | undefined {
  const text = Object(stored)[field] ?? stored ?? undefined;
  return typeof text === "string" ? text : JSON.stringify(text);
}

export function keepAside(what: string, text: string): Promise<void> {
  return writeBeside(`${ASIDE}${what}-${Date.now()}`, text);
}

async function retryUnsaved(): Promise<void> {
  if (unsaved.size === 0 && !hasUnsaved.peek()) return;
  const { taken, saved } = await queue.add(storeUnsaved);
  for (const [key, { rescue }] of taken) {
    await rescue?.();
    changed.value = { key, elsewhere: true };
  }
  clearTimeout(retryTimer);
  const fails = unsaved.size > 0;
  if (fails) retryTimer = setTimeout(retryUnsaved, RETRY_MS);
  if (fails === hasUnsaved.peek()) return;
  hasUnsaved.value = fails;
  if (fails) return refuse(t("failed"));
  if (alertText.peek() === t("failed")) clearAlert();
  if (saved) notify(t("savedAgain"));
}

/** Gives the entries whose keys another tab has taken, and whether any other was saved. */
async function storeUnsaved(): Promise<{ taken: [string, Unsaved][]; saved: boolean }> {
  const taken: [string, Unsaved][] = [];
  let saved = false;
  for (const [key, waiting] of unsaved) {
    const { value, base } = waiting;
    const stored = await putIf([[key, value]], ([found]) => JSON.stringify(found) === base).catch(() => null);
    const neverStored = value === undefined && base === undefined;
    if (stored === null && !neverStored) continue;
    unsaved.delete(key);
    if (stored) otherTabs.postMessage(key);
    if (stored === false) taken.push([key, waiting]);
    saved ||= stored !== null && !neverStored;
  }
  return { taken, saved };
}
