import { useLayoutEffect, useState } from "preact/hooks";
import { NotLoaded } from "../engine";
import { withTexts } from "../platform/catalogue";
import { report } from "./report";

export type Lazy<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Lazy<unknown>, unknown>();

/** A chunk with its texts. Rejects with `NotLoaded` if either fails. */
export function loadChunk<T>(chunk: Promise<T>): Promise<T> {
  return withTexts(chunk).catch(() => Promise.reject(new NotLoaded()));
}

/** Fetches a chunk that may soon be needed, so that it is there on the first render. */
export async function preload<T>(load: Lazy<T>): Promise<void> {
  loaded.set(load, (await loadChunk(load())).default);
}

/** The default export of a chunk, once it is there. `load` has to be the same function on every render. */
export function useLazy<T>(load: Lazy<T> | undefined, onFailure?: () => void): T | undefined {
  const [, arrived] = useState<unknown>();
  const found = load && (loaded.get(load) as T | undefined);
  useLayoutEffect(() => {
    if (!load || found) return;
    preload(load).then(
      () => arrived({}),
      (error: unknown) => {
        report(error);
        onFailure?.();
      },
    );
  }, [load]);
  return found;
}
