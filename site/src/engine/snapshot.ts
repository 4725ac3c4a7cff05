// Python's memory just after it has imported the engine, kept on this device so that later starts skip the imports.
// It is made here because downloading it would nearly double a first visit. Without storage there is none.

import { ifStorageAllows, SNAPSHOT_CACHE } from "./caches";

/** Set while a start from the snapshot is under way. If that takes the tab with it, the next start does without. */
const STARTING = `${SNAPSHOT_CACHE} on trial`;
const CHECKSUM = "Snapshot-Checksum";

/** Reading waits for it, so that a snapshot that has just been dropped is not found. */
let lastChange: Promise<unknown> = Promise.resolve();

/** A snapshot fits only the files that it was made from, and Pyodide sets itself up by what the browser can do. */
export function snapshotKey(files: { url: string }[], avoidWasmGc: boolean): string {
  const names = files.map(({ url }) => url.slice(url.lastIndexOf("/") + 1));
  return `./snapshot?${encodeURIComponent([...names, navigator.userAgent, avoidWasmGc].join())}`;
}

export interface Snapshot {
  blob: Blob;
  checksum: string | null;
}

export function loadSnapshot(key: string): Promise<Snapshot | undefined> {
  return ifStorageAllows(async () => {
    await lastChange;
    if (localStorage.getItem(STARTING)) return undefined;
    const response = await caches.match(key, { cacheName: SNAPSHOT_CACHE });
    if (!response) return undefined;
    const blob = await response.blob();
    localStorage.setItem(STARTING, "yes");
    addEventListener("pagehide", endSnapshotStart);
    return { blob, checksum: response.headers.get(CHECKSUM) };
  });
}

/** One flipped byte could change a rule without any error, so all of it is checked. */
export async function verifySnapshot(snapshot: Snapshot): Promise<void> {
  if ((await checksum(await snapshot.blob.arrayBuffer())) !== snapshot.checksum) {
    throw new Error("the snapshot is damaged");
  }
}

/** The tab has survived the start, or is being left in good order. */
export function endSnapshotStart(): void {
  removeEventListener("pagehide", endSnapshotStart);
  ifStorageAllows(async () => localStorage.removeItem(STARTING));
}

export function saveSnapshot(key: string, snapshot: BufferSource): void {
  change(async () => {
    const headers = { [CHECKSUM]: await checksum(snapshot) };
    await caches.delete(SNAPSHOT_CACHE);
    endSnapshotStart();
    await (await caches.open(SNAPSHOT_CACHE)).put(key, new Response(snapshot, { headers }));
  });
}

export function dropSnapshot(): void {
  change(() => caches.delete(SNAPSHOT_CACHE));
}

function change(action: () => Promise<unknown>): void {
  lastChange = lastChange.then(() => ifStorageAllows(action));
}

async function checksum(bytes: BufferSource): Promise<string> {
  return new Uint32Array(await crypto.subtle.digest("SHA-1", bytes)).join();
}
