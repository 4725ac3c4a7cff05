// Keeps one Python running: starts it, replaces it when it is lost, and gives up when that happens again and again.

import { batch, signal } from "@preact/signals";
import { type Cause, describe, EngineLost, LoadFailure } from "./failure";
import { dropSnapshot } from "./snapshot";
import { startPython } from "./start";
import { WatchedPython } from "./watchdog";
import type { Python } from "./worker";

export type Loading =
  | { phase: "download"; fraction: number }
  | { phase: "start" }
  | { phase: "ready" }
  | { phase: "failed"; cause: Cause; detail: string };

/** A call may take this long, or so many times as long as this device took to start Python. */
const CALL_TIMEOUT = { minMs: 15_000, starts: 15, maxMs: 120_000 };
/** After so many restarts in a row, the player is asked. A Python that worked for `STABLE_MS` ends the row. */
const MAX_RESTARTS = 4;
const STABLE_MS = 60_000;

export const loading = signal<Loading>({ phase: "download", fraction: 0 });
/** How many times Python has been replaced. It goes up once the replacement, which holds nothing yet, takes calls. */
export const restarts = signal(0);

let announce: (python: WatchedPython) => void;
let running = expectPython();
let started = false;
let wasUp = false;
let lossesInARow = 0;
/** Each doubles the time allowed, so that a call that was only slow gets through in the end. */
let hangs = 0;

/** Starts Python, unless it is up or on its way. After a failure this is the retry. */
export function startEngine(): void {
  if (started) return;
  started = true;
  lossesInARow = 0;
  start();
}

/** The Python that is up, or else the next one. */
export function runningPython(): Promise<WatchedPython> {
  if (loading.peek().phase !== "failed") startEngine();
  return running;
}

export async function engineReady(): Promise<void> {
  await running;
}

function start(): void {
  loading.value = { phase: "start" };
  startPython(showProgress).then(watch, (error: unknown) => (error instanceof EngineLost ? restart : fail)(error));
}

function watch(python: Python): void {
  const { minMs, starts, maxMs } = CALL_TIMEOUT;
  const timeoutMs = Math.min(maxMs, Math.max(minMs, starts * python.startMs)) * 2 ** hangs;
  announce(
    new WatchedPython(python, timeoutMs, (lost, workedMs, hung) => {
      running = expectPython();
      if (python.fromSnapshot) dropSnapshot();
      if (hung) hangs++;
      if (workedMs >= STABLE_MS) lossesInARow = 0;
      restart(lost);
    }),
  );
  batch(() => {
    loading.value = { phase: "ready" };
    if (wasUp) restarts.value++;
    wasUp = true;
  });
}

function restart(lost: unknown): void {
  if (++lossesInARow > MAX_RESTARTS) fail(new LoadFailure("crashes", describe(lost)));
  else start();
}

function expectPython(): Promise<WatchedPython> {
  return new Promise((resolve) => {
    announce = resolve;
  });
}

function showProgress(fraction: number): void {
  loading.value = fraction < 1 ? { phase: "download", fraction } : { phase: "start" };
}

function fail(error: unknown): void {
  started = false;
  loading.value = {
    phase: "failed",
    cause: error instanceof LoadFailure ? error.kind : "engine",
    detail: describe(error),
  };
}
