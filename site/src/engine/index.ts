// The typed client of pygames/bridge.py.

import { signal } from "@preact/signals";
import { type Cause, describe, LoadFailure } from "./failure";
import type { Calls } from "./generated/calls";
import type { Message } from "./generated/core";
import { type Python, startPython } from "./start";

export type Loading =
  | { phase: "download"; fraction: number }
  | { phase: "start" }
  | { phase: "ready" }
  | { phase: "failed"; cause: Cause; detail: string };

type Answer = { result: unknown } | { pending: unknown } | { refusal: Message } | { fault: string };

export const loading = signal<Loading>({ phase: "download", fraction: 0 });

/** How many times Python has been replaced. It goes up once the replacement, which holds nothing yet, takes calls. */
export const restarts = signal(0);

/** A GameError: the engine says no, and nothing has changed. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
    this.name = "Refusal";
  }
}

/** Python died before it answered, and with it all that it held in memory. Later calls go to a new one. */
export class EngineLost extends Error {}

let announce: (python: Python) => void;
let python = expectPython();
let started = false;
let wasUp = false;

/** Starts Python, unless it is up or on its way. After a failure this is the retry. */
export function startEngine(): void {
  if (started) return;
  started = true;
  startPython(showProgress).then((up) => {
    loading.value = { phase: "ready" };
    announce(up);
    if (wasUp) restarts.value++;
    wasUp = true;
  }, fail);
}

/** For a function that returns a `Job`. */
export interface JobOptions<Progress> {
  /** Drops the job. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

let requests = 0;

/**
 * Calls a function of `pygames/<area>/calls.py`. Calls wait until Python is up, and are answered in order. A job runs
 * slice by slice, so that other calls get in between.
 */
export async function call<Name extends keyof Calls, Progress = unknown>(
  name: Name,
  args: Calls[Name]["args"],
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Calls[Name]["result"]> {
  const id = ++requests;
  if (loading.peek().phase !== "failed") startEngine();
  let answer = await ask({ id, name, args });
  while ("pending" in answer) {
    if (answer.pending !== null && !signal?.aborted) onProgress?.(answer.pending as Progress);
    answer = await ask({ id, cancel: signal?.aborted });
  }
  signal?.throwIfAborted();
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  if ("fault" in answer) throw new Error(`${name} failed in Python.\n${answer.fault}`);
  return answer.result as Calls[Name]["result"];
}

async function ask(request: object): Promise<Answer> {
  const asked = python;
  const up = await asked;
  try {
    return JSON.parse(await up.call(JSON.stringify(request)));
  } catch (error) {
    // The bridge catches every exception, so the interpreter itself is lost: out of memory, say.
    if (asked === python) {
      up.end();
      python = expectPython();
      fail(error);
    }
    throw new EngineLost(describe(error));
  }
}

function expectPython(): Promise<Python> {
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

export function engineReady(): Promise<void> {
  return new Promise((resolve) => {
    loading.subscribe(({ phase }) => phase === "ready" && resolve());
  });
}
