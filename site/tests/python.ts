// Stands in for `src/engine`: the real bridge, in a CPython process that a test can kill.

import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { signal } from "@preact/signals";
import { afterAll } from "vitest";

export const PYTHON = process.platform === "win32" ? "../.venv/Scripts/python" : "../.venv/bin/python";
const SERVE = `
import sys
from pygames import bridge
for line in sys.stdin:
    print(bridge.call(line), flush=True)
`;

export class Refusal extends Error {
  constructor(readonly reason: { key: string }) {
    super(reason.key);
  }
}
export class NotLoaded extends Refusal {}
export class EngineLost extends Error {}
export const restarts = signal(0);

let worker: ChildProcessWithoutNullStreams;
let waiting: { resolve: (line: string) => void; reject: (error: Error) => void }[];
let requests = 0;
let fatal: { name: string; times: number } | undefined;

function start() {
  const own: typeof waiting = [];
  waiting = own;
  worker = spawn(PYTHON, ["-X", "utf8", "-c", SERVE], { env: { ...process.env, PYTHONPATH: ".." } });
  worker.stdin.on("error", () => {});
  createInterface(worker.stdout).on("line", (line) => own.shift()?.resolve(line));
}
start();
afterAll(() => void worker.kill());

/** Unless `counted`, `restarts` has not gone up yet when the next call is made. */
export function killWorker({ counted = true } = {}) {
  worker.kill();
  for (const { reject } of waiting.splice(0)) reject(new EngineLost("killed"));
  start();
  if (counted) restarts.value++;
}

export function killWorkerDuring(name: string, times = 1) {
  fatal = { name, times };
}

/** Resolves once no call is waiting, nor any that an answer led to. */
export async function allAnswered() {
  do await new Promise((resolve) => setTimeout(resolve));
  while (waiting.length);
}

export async function engineReady() {}

/** The name of each call so far. */
export const calls: string[] = [];

function ask(request: { id: number; name?: string; args?: object; cancel?: boolean }) {
  const line = new Promise<string>((resolve, reject) => waiting.push({ resolve, reject }));
  if (fatal && fatal.name === request.name && fatal.times-- > 0) killWorker();
  else worker.stdin.write(`${JSON.stringify(request)}\n`);
  return line.then(JSON.parse);
}

export async function call(name: string, args: object, { signal }: { signal?: AbortSignal } = {}) {
  const id = ++requests;
  calls.push(name);
  let answer = await ask({ id, name, args });
  while ("pending" in answer) answer = await ask({ id, cancel: signal?.aborted });
  signal?.throwIfAborted();
  if ("refusal" in answer) throw new Refusal(answer.refusal);
  if ("fault" in answer) throw new Error(answer.fault);
  return answer.result;
}
