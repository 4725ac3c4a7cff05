// The IndexedDB database. Each function is one transaction, and rejects if storage is full or denied.
//
// It keeps version 1 and its one store: an upgrade would wait for every tab of an older release, and lock them out.

import { createStore, promisifyRequest } from "idb-keyval";

const store = createStore("pygames", "stored");

export type Entry = [key: string, value: unknown];

function range(prefix: string, after?: string): IDBKeyRange {
  return IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);
}

export async function getKeys(prefix: string): Promise<string[]> {
  return store("readonly", async (all) => (await promisifyRequest(all.getAllKeys(range(prefix)))).map(String));
}

/** A value that the browser can no longer read is `null`, and does not spoil the others. */
export async function getValues(keys: readonly string[]): Promise<unknown[]> {
  return store("readonly", (all) => Promise.all(keys.map((key) => resultOrNull(all.get(key)))));
}

/** The next `count` entries whose keys start with `prefix`. */
export async function getEntries(prefix: string, count: number, after?: string): Promise<Entry[]> {
  const [keys, values] = await store("readonly", (all) =>
    Promise.all([
      promisifyRequest(all.getAllKeys(range(prefix, after), count)).then((found) => found.map(String)),
      resultOrNull(all.getAll(range(prefix, after), count)),
    ]),
  );
  const readable = values ?? (await getValues(keys));
  return keys.map((key, index) => [key, readable[index]]);
}

/** Stores all the entries if `accept` agrees to what their keys hold now, else none. `undefined` deletes a key. */
export async function putIf(entries: readonly Entry[], accept: (stored: unknown[]) => boolean): Promise<boolean> {
  return store("readwrite", async (all) => {
    if (!accept(await Promise.all(entries.map(([key]) => resultOrNull(all.get(key)))))) return false;
    try {
      for (const [key, value] of entries) {
        if (value === undefined) all.delete(key);
        else all.put(value, key);
      }
    } catch (error) {
      all.transaction.abort();
      throw error;
    }
    await promisifyRequest(all.transaction);
    return true;
  });
}

function resultOrNull<T>(request: IDBRequest<T>): Promise<T | null> {
  return new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      // Otherwise the error would abort the transaction.
      event.preventDefault();
      event.stopPropagation();
      resolve(null);
    };
  });
}
