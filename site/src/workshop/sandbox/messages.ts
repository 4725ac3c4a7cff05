// What the page and a sandbox's worker say to each other.

import type { Attempt, Limit } from "../../engine/generated/workshop";

export interface Files {
  avoidWasmGc: boolean;
  /** Pyodide's JavaScript. */
  glue: string;
  wasm: ArrayBuffer;
  stdlib: ArrayBuffer;
  wheel: ArrayBuffer;
  /** The workshop's part of the engine, in base 64. */
  addOn: string;
  /** The source of pygames/workshop/runner.py. */
  runner: string;
  /** The memory of an earlier interpreter, from before it saw any bot. It spares the next ones their imports. */
  snapshot?: ArrayBuffer;
}

/** As pygames/workshop/runner.py takes it. */
export type Request = { code: string } | { question: string };

export type ToWorker = { files: Files } | { request: Request } | { reset: true };

export type FromWorker =
  | { ready: true; snapshot?: ArrayBuffer }
  | { failed: string }
  | { printed: string }
  | { exceeded: Limit }
  | { attempt: Attempt; reusable: boolean };
