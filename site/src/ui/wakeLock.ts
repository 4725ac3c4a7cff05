import { useEffect } from "preact/hooks";

/** Keeps the screen awake. A browser ends the lock when the page is hidden, so it is taken again on each return. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    const ended = new AbortController();
    const { signal } = ended;
    const take = async () => {
      // Refused in a hidden page and on a low battery; the game then comes back after each sleep.
      const lock = await navigator.wakeLock.request("screen").catch(() => null);
      if (signal.aborted) await lock?.release();
      else signal.addEventListener("abort", () => lock?.release());
    };
    void take();
    document.addEventListener("visibilitychange", () => document.hidden || take(), { signal });
    return () => ended.abort();
  }, [wanted]);
}
