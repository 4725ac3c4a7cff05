// Tabs of one browser: each has modules of its own, and they share a database that is new for each test.

import { LATER_AREAS } from "virtual:catalogues";
import { IDBFactory } from "fake-indexeddb";
import { createStore, get, keys, setMany } from "idb-keyval";
import { afterEach, beforeEach, vi } from "vitest";

const channels: BroadcastChannel[] = [];

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal(
    "BroadcastChannel",
    class extends BroadcastChannel {
      constructor(name: string) {
        super(name);
        channels.push(this);
      }
    },
  );
  localStorage.clear();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: new Date("2026-10-01T12:00Z") });
});

afterEach(() => {
  for (const channel of channels.splice(0)) channel.close();
});

/** What is imported after this belongs to a new tab, as after a reload. */
export async function newTab() {
  vi.resetModules();
  const { loadArea, startTexts } = await import("../src/platform/catalogue");
  await Promise.all([startTexts(() => {}), ...LATER_AREAS.map(loadArea)]);
  return { ...(await import("../src/platform/storage")), ...(await import("../src/platform/notices")) };
}

/** The database itself, as the first release uses it. */
export const database = {
  get: (key: string) => get(key, createStore("pygames", "stored")),
  keys: () => keys(createStore("pygames", "stored")),
  put: (entries: Record<string, unknown>) => setMany(Object.entries(entries), createStore("pygames", "stored")),
};

/** Makes every write fail but a deletion. Returns the function that makes room again. */
export function fillStorage(): () => void {
  const put = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  return () => put.mockRestore();
}

/** For a tab that has not opened the database yet. Returns the function that allows it again. */
export function denyStorage(): () => void {
  const open = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("denied", "SecurityError");
  });
  return () => open.mockRestore();
}

/** Waits for the database and for other tabs, and leaves the fake clock alone. */
export async function until(condition: () => unknown): Promise<void> {
  while (!(await condition())) await new Promise(setImmediate);
}
