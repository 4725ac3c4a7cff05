// The page's side of one worker. It starts while the large files are still on their way.

import { awakeTimer } from "./awakeTimer";
import { describe, EngineLost, LoadFailure } from "./failure";
import type { Parts, WorkerMessage } from "./messages";

/** From the last byte to a running engine. An old phone needs about ten seconds, and three from a snapshot. */
const START_MS = 90_000;
const SNAPSHOT_START_MS = 20_000;
/** A page that is being left loses its worker too, and is gone by then. */
const LEAVING_MS = 100;

export type PyScript = typeof import("./pyscript");

export interface Python {
  call(request: string): Promise<string>;
  end(): void;
  /** Resolves, with the reason, when the worker crashes or is ended. */
  ended: Promise<unknown>;
  fromSnapshot: boolean;
  /** How long the start took once the files were there, which says how slow this device is. */
  startMs: number;
}

export interface WorkerOptions {
  library: Promise<PyScript>;
  /** The address of interpreter.ts. */
  interpreter: string;
  parts: { [Name in keyof Parts]: Parts[Name] | Promise<Parts[Name]> };
  onSent: () => void;
  /** Runs beside the start, which succeeds only if this does. */
  verified: Promise<unknown>;
  wasmBytes: () => Promise<Blob>;
  onSnapshot: (snapshot: BufferSource) => void;
}

export function startWorker(options: WorkerOptions): Promise<Python> {
  const { library, interpreter, parts, onSent, verified, wasmBytes, onSnapshot } = options;
  let worker: Worker | undefined;
  let hasInterpreter = false;
  let fromSnapshot = false;
  let filesAt = 0;
  let settled = false;
  let stopTimer: (() => void) | undefined;
  let onEnded: (reason: unknown) => void;
  const ended = new Promise((resolve) => {
    onEnded = resolve;
  });
  const end = () => worker?.terminate();

  const started = new Promise<Python>((resolve, reject) => {
    // Until the interpreter's module has spoken, all that can go wrong in the worker is fetching it.
    const fail = (error: unknown) =>
      reject(worker && !hasInterpreter ? new LoadFailure("network", describe(error)) : error);
    ended.then(reject);

    function watch(created: Worker) {
      worker = created;
      if (settled) return end();
      worker.addEventListener("error", (event) => onEnded(new Error(event.message ?? "the worker did not start")));
      worker.addEventListener("message", ({ data: port }) => port instanceof MessagePort && serve(port));
    }

    function serve(port: MessagePort) {
      hasInterpreter = true;
      const send = (name: string, value: unknown) => port.postMessage([name, value]);
      // Some versions of WebKit cannot pass a module through a port. They say so at either end.
      const sendBytes = () => wasmBytes().then((bytes) => send("wasm", bytes), reject);
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("lock" in data) whenReleased(data.lock, () => onEnded(new EngineLost("the worker was ended")));
        else if ("snapshot" in data) started.then(() => onSnapshot(data.snapshot), reject);
        else sendBytes();
      };
      const sending = Object.entries(parts).map(([name, part]) =>
        Promise.resolve(part)
          .then((value) => send(name, value), reject)
          .catch(name === "wasm" ? sendBytes : reject),
      );
      Promise.all(sending).then(onSent);
    }

    Promise.all([parts.snapshot, ...Object.values(parts)]).then(([snapshot]) => {
      if (settled) return;
      fromSnapshot = Boolean(snapshot);
      filesAt = performance.now();
      const ms = fromSnapshot ? SNAPSHOT_START_MS : START_MS;
      stopTimer = awakeTimer(ms, () => fail(new Error("Python did not start in time")));
    }, reject);
    verified.catch(reject);
    Promise.all([library.then((loaded) => loaded.startPyWorker(interpreter, watch)), verified]).then(
      ([call]) => resolve({ call, end, ended, fromSnapshot, startMs: performance.now() - filesAt }),
      fail,
    );
  });

  return started
    .catch((error: unknown) => {
      end();
      throw error;
    })
    .finally(() => {
      settled = true;
      stopTimer?.();
    });
}

/** A worker that is ended sends no event, but its locks are released. */
function whenReleased(lock: string, action: () => void): void {
  navigator.locks.request(lock, () => void setTimeout(action, LEAVING_MS)).catch(() => {});
}
