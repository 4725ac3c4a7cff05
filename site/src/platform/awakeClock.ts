// The time that game clocks go by. It runs on in a background tab, and stands still while the device sleeps.
//
// A background tab's timers may fire only once a minute, which looks just like sleep. A worker's timers keep their
// pace, and stop only with the page itself. So while a game clock runs, a worker beats, and a gap is taken for sleep.

import { signal } from "@preact/signals";

const BEAT_MS = 250;
const LONGEST_GAP_MS = 3000;

/** Goes up each time that the page is found to have slept. */
export const sleeps = signal(0);

let [awake, counted, heartbeats] = [0, performance.now(), 0];

/** In seconds, from no particular start. */
export function now(): number {
  const gap = performance.now() - counted;
  const slept = heartbeats > 0 && gap > LONGEST_GAP_MS;
  counted += gap;
  awake += slept ? BEAT_MS : gap;
  if (slept) queueMicrotask(() => sleeps.value++);
  return awake / 1000;
}

/** Leaves sleep out of `now`, and calls `onBeat` a few times a second, until the function that it returns is called. */
export function startHeartbeat(onBeat: (now: number) => void): () => void {
  const source = new Blob([`setInterval(() => postMessage(0), ${BEAT_MS})`], { type: "text/javascript" });
  const url = URL.createObjectURL(source);
  const worker = new Worker(url);
  // The page's own timer bridges the worker's start.
  const timer = setInterval(now, BEAT_MS);
  worker.onmessage = () => onBeat(now());
  now();
  heartbeats++;
  return () => {
    now();
    heartbeats--;
    clearInterval(timer);
    worker.terminate();
    URL.revokeObjectURL(url);
  };
}
