// The typed client of pygames/bridge.py.

import { signal } from "@preact/signals";
import type { AddOn } from "./addOn";
import { EngineLost } from "./failure";
import type { Calls } from "./generated/calls";
import type { Message } from "./generated/core";
import { runningPython } from "./supervisor";

export { EngineLost } from "./failure";
export { engineReady, type Loading, loading, restarts, startEngine } from "./supervisor";

type Answer = { result: unknown } | { pending: unknown } | { refusal: Message } | { fault: string };

/** A GameError: the engine says no, and nothing has changed. */
export class Refusal extends Error {
  constructor(readonly reason: Message) {
    super(reason.key);
    this.name = "Refusal";
  }
}

/** A part of the page or of the engine, or what a seated bot needs, could not be loaded. It may work later. */
export class NotLoaded extends Refusal {
  constructor(key = "ui.lazy.failed") {
    super({ key, values: {} });
  }
}

/** Set just before the caller hears of it. */
export const lastRefusal = signal<Message | null>(null);

/** For a function that returns a `Job`. */
export interface JobOptions<Progress> {
  /** Drops the job. The call then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

let prepare: (answer: string) => Promise<unknown> | undefined = () => undefined;

/** No answer is handed on before this has resolved for its JSON. */
export function beforeEachAnswer(step: typeof prepare): void {
  prepare = step;
}

/** Calls that are made meanwhile do not wait for it. */
async function addOn(name: AddOn): Promise<string> {
  try {
    return await (await import("./addOn")).fetchAddOn(name);
  } catch {
    throw new NotLoaded();
  }
}

let requests = 0;

/**
 * Calls a function of `pygames/<area>/calls.py`. Calls wait until Python is up, and are answered in order. A job runs
 * slice by slice, so that other calls get in between. If Python dies before the answer, it rejects with `EngineLost`.
 */
export async function call<Name extends keyof Calls, Progress = unknown>(
  name: Name,
  args: Calls[Name]["args"],
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Calls[Name]["result"]> {
  const id = ++requests;
  const python = await runningPython();
  const ask = async (request: object): Promise<Answer> => {
    const answer = await python.call(JSON.stringify(request));
    await prepare(answer);
    const parsed = JSON.parse(answer);
    return "missing" in parsed ? ask({ ...request, add_on: await addOn(parsed.missing) }) : parsed;
  };
  signal?.throwIfAborted();
  let answer = await ask({ id, name, args });
  while ("pending" in answer) {
    if (answer.pending !== null && !signal?.aborted) onProgress?.(answer.pending as Progress);
    answer = await ask({ id, cancel: signal?.aborted });
  }
  signal?.throwIfAborted();
  if ("refusal" in answer) {
    lastRefusal.value = answer.refusal;
    throw new Refusal(answer.refusal);
  }
  if ("fault" in answer) {
    const fault = new Error(`${name} failed in Python.\n${answer.fault}`);
    if (!python.fromSnapshot) throw fault;
    // The snapshot may be to blame. If it is not, the fault comes again without it.
    reportError(fault);
    python.lose(fault);
    throw new EngineLost(fault.message);
  }
  return answer.result as Calls[Name]["result"];
}
