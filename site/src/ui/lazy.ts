import { useLayoutEffect, useState } from "preact/hooks";
import { withTexts } from "../platform/catalogue";
import { refuse } from "../platform/notices";
import { retryInNewerRelease } from "../platform/offline";
import { texts } from "../platform/texts";

const t = texts("ui.lazy");

export type Lazy<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Lazy<unknown>, unknown>();

export function chunkFailed(): void {
  refuse(t("failed"));
  retryInNewerRelease();
}

/** Fetches a chunk that may soon be needed, so that it is there on the first render. */
export async function preload<T>(load: Lazy<T>): Promise<void> {
  loaded.set(load, (await withTexts(load())).default);
}

/** The default export of a chunk, once it is there. `load` has to be the same function on every render. */
export function useLazy<T>(load: Lazy<T> | undefined, onFailure?: () => void): T | undefined {
  const [, arrived] = useState<unknown>();
  const found = load && (loaded.get(load) as T | undefined);
  useLayoutEffect(() => {
    if (!load || found) return;
    preload(load).then(
      () => arrived({}),
      () => {
        chunkFailed();
        onFailure?.();
      },
    );
  }, [load]);
  return found;
}
