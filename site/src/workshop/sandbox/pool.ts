// Lends out interpreters. Starting one takes seconds and resetting one milliseconds, so a few are kept.

import { signal } from "@preact/signals";
import { engineReady, type Loading } from "../../engine";
import { describe, LoadFailure } from "../../engine/failure";
import { fetchFiles, type SandboxFiles } from "./files";
import { Interpreter } from "./Interpreter";

const MAX_IDLE = 4;
/** Those that nobody has asked for in this time are ended. */
const IDLE_MS = 30_000;

/** How far the first interpreter has come. */
export const sandboxLoading = signal<Loading>({ phase: "start" });

let files: Promise<SandboxFiles> | undefined;
/** Some may still be starting. */
const idle: Promise<Interpreter>[] = [];
let [lent, keepers] = [0, 0];
let tidying: ReturnType<typeof setTimeout> | undefined;

/** Has an interpreter ready for the next game, until the function that it returns is called. It also tries again. */
export function keepSandboxReady(): () => void {
  keepers++;
  tidySoon();
  return () => {
    keepers--;
    tidySoon();
  };
}

/** An interpreter in which no bot has left anything. It is taken back, and whatever it runs stopped, on the signal. */
export async function borrow(until: AbortSignal): Promise<Interpreter> {
  until.throwIfAborted();
  const coming = idle.shift() ?? start();
  let interpreter: Interpreter | undefined;
  lent++;
  return new Promise((resolve, reject) => {
    let failed = false;
    until.addEventListener("abort", () => {
      lent--;
      if (!failed && (!interpreter || interpreter.reset())) keep(coming, interpreter ? "first" : "last");
      if (!failed) tidySoon();
      reject(until.reason);
    });
    coming.then(
      (started) => {
        interpreter = started;
        resolve(started);
      },
      (error: unknown) => {
        failed = true;
        reject(error);
      },
    );
  });
}

function keep(coming: Promise<Interpreter>, place: "first" | "last"): void {
  idle.splice(place === "first" ? 0 : idle.length, 0, coming);
  coming.catch(() => idle.includes(coming) && idle.splice(idle.indexOf(coming), 1));
  endAllBut(MAX_IDLE);
}

function tidySoon(): void {
  if (keepers && !lent && !idle.length) keep(start(), "last");
  clearTimeout(tidying);
  tidying = setTimeout(() => {
    endAllBut(keepers ? 1 : 0);
    if (!keepers && !lent) files = undefined;
  }, IDLE_MS);
}

function endAllBut(count: number): void {
  for (const coming of idle.splice(count)) coming.then((interpreter) => interpreter.end()).catch(() => {});
}

async function start(): Promise<Interpreter> {
  const show = (state: Loading) => {
    if (sandboxLoading.peek().phase !== "ready") sandboxLoading.value = state;
  };
  try {
    show({ phase: "start" });
    // The page's own Python comes first, and leaves the files that they share in the browser's cache.
    files ??= engineReady().then(() =>
      fetchFiles((fraction) => show(fraction < 1 ? { phase: "download", fraction } : { phase: "start" })),
    );
    const fetched = await files;
    const interpreter = new Interpreter(fetched.script, fetched.files);
    const snapshot = await interpreter.ready;
    fetched.files.snapshot ??= snapshot;
    show({ phase: "ready" });
    return interpreter;
  } catch (error) {
    files = undefined;
    const cause = error instanceof LoadFailure ? error.kind : "engine";
    sandboxLoading.value = { phase: "failed", cause, detail: describe(error) };
    throw error;
  }
}
