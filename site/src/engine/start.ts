// Downloads Python and starts it, from the snapshot if there is a sound one.

import glue from "../../node_modules/pyodide/pyodide.asm.mjs?file";
import wasm from "../../node_modules/pyodide/pyodide.asm.wasm?file";
import { Download } from "./download";
import { describe, LoadFailure } from "./failure";
import wheel from "./generated/pygames.whlz?file";
import stdlib from "./generated/stdlib.zip?file";
import interpreter from "./interpreter.ts?file";
import { hasBrokenWasmGc } from "./ios";
import pyscript from "./pyscript.ts?file";
import {
  dropSnapshot,
  endSnapshotStart,
  loadSnapshot,
  type Snapshot,
  saveSnapshot,
  snapshotKey,
  verifySnapshot,
} from "./snapshot";
import { type PyScript, type Python, startWorker } from "./worker";

const avoidWasmGc = hasBrokenWasmGc(navigator);
const SNAPSHOT = snapshotKey([wasm, glue, stdlib, wheel, interpreter], avoidWasmGc);

type Files = ReturnType<typeof fetchFiles>;

let imported: PyScript | undefined;
/** The files of a start that worked. A restart takes them again, whatever has become of the host. */
let goodFiles: Files | undefined;
let filesSent = Promise.resolve();

/** Resolves when the worker has all that it needs. Until then, whatever else the page does holds Python up. */
export function whenFilesSent(): Promise<void> {
  return filesSent;
}

export async function startPython(onProgress: (fraction: number) => void): Promise<Python> {
  const download = goodFiles ? undefined : new Download([pyscript, wasm, glue, stdlib, wheel], onProgress);
  const files = download ? fetchFiles(download) : (goodFiles as Files);
  const { library, ...parts } = files;
  function startFrom(snapshot: Promise<Snapshot | undefined>): Promise<Python> {
    let onSent = () => {};
    filesSent = new Promise((resolve) => {
      onSent = resolve;
    });
    return startWorker({
      library,
      interpreter: interpreter.url,
      parts: { avoidWasmGc, ...parts, snapshot: snapshot.then((found) => found?.blob) },
      onSent,
      verified: Promise.all([snapshot, filesSent]).then(([found]) => found && verifySnapshot(found)),
      wasmBytes: () => new Download([wasm], () => {}).blob(wasm),
      onSnapshot: (made) => saveSnapshot(SNAPSHOT, made),
    });
  }

  const snapshot = loadSnapshot(SNAPSHOT);
  try {
    const python = await startFrom(snapshot).catch(async (error: unknown) => {
      if (error instanceof LoadFailure || !(await snapshot)) throw error;
      dropSnapshot();
      return startFrom(Promise.resolve(undefined));
    });
    goodFiles = files;
    return python;
  } catch (error) {
    download?.cancel();
    throw error;
  } finally {
    snapshot.then((used) => used && endSnapshotStart());
  }
}

function fetchFiles(download: Download) {
  const library = download.script(pyscript).then(importPyScript);
  return {
    library,
    glue: download.script(glue),
    wasm: download.module(wasm, library),
    stdlib: download.blob(stdlib),
    wheel: download.blob(wheel),
  };
}

async function importPyScript(address: string): Promise<PyScript> {
  try {
    imported ??= (await import(/* @vite-ignore */ address)) as PyScript;
    return imported;
  } catch (error) {
    throw new LoadFailure("unsupported", describe(error));
  }
}
