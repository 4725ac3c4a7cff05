import { useEffect, useState } from "preact/hooks";
import { refuse } from "../platform/notices";
import { checkStranded } from "../platform/offline";
import { texts } from "../platform/texts";

const t = texts("ui.lazy");

export type Lazy<T> = () => Promise<{ default: T }>;

const loaded = new WeakMap<Lazy<unknown>, unknown>();

export function chunkFailed(): void {
  refuse(t("failed"));
  checkStranded();
}

/** The default export of a chunk, once it is there. `load` has to be the same function on every render. */
export function useLazy<T>(load: Lazy<T> | undefined, onFailure?: () => void): T | undefined {
  const [, arrived] = useState<unknown>();
  useEffect(() => {
    if (!load || loaded.has(load)) return;
    load().then(
      (chunk) => {
        loaded.set(load, chunk.default);
        arrived(chunk);
      },
      () => {
        chunkFailed();
        onFailure?.();
      },
    );
  }, [load]);
  return load && (loaded.get(load) as T | undefined);
}
