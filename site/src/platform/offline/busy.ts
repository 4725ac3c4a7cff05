// Tells the tabs of this site whether any of them is in a game. A tab that closes or crashes gives up its lock.

import { SITE_PATH } from "./cacheName";

const LOCK = `pygames-busy ${SITE_PATH}`;

let release: (() => void) | undefined;
let released: Promise<unknown> = Promise.resolve();

export function setBusy(busy: boolean): void {
  if (!busy) {
    release?.();
    release = undefined;
  } else if (!release) {
    const idle = new Promise<void>((resolve) => {
      release = resolve;
    });
    released = navigator.locks?.request(LOCK, { mode: "shared" }, () => idle).catch(() => {});
  }
}

/** Where a browser cannot tell, the answer is no: it then changes the release once all tabs are closed. */
export async function allTabsIdle(): Promise<boolean> {
  if (release || !navigator.locks) return false;
  await released;
  const { held = [], pending = [] } = await navigator.locks.query();
  return !release && ![...held, ...pending].some((lock) => lock.name === LOCK);
}
