const TICK_MS = 1000;
/** A hidden tab may get a fraction of the processor. */
const HIDDEN_SPEED = 0.25;

/**
 * Like `setTimeout`, but it counts only the time in which the page runs: a frozen tab or a sleeping device adds one
 * tick, however long that lasts. Returns the function that stops it.
 */
export function awakeTimer(ms: number, onTimeout: () => void): () => void {
  let left = ms;
  const timer = setInterval(() => {
    left -= TICK_MS * (document.hidden ? HIDDEN_SPEED : 1);
    if (left > 0) return;
    clearInterval(timer);
    onTimeout();
  }, TICK_MS);
  return () => clearInterval(timer);
}
