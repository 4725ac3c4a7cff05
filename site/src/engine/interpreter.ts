// Runs in the worker. PyScript takes this module for Pyodide, and it starts Pyodide from the files that the page has
// downloaded, so that the page can count their bytes and nothing is fetched twice.

import { type Lockfile, type PyodideAPI, type PyodideConfig, loadPyodide as start } from "pyodide";
import { stubIndexedDB } from "./emptyDatabase";
import type { Parts, WorkerMessage } from "./messages";
import { instantiateFrom } from "./webAssembly";
import { unpack, unpackOnDemand } from "./wheel";

export { version } from "pyodide";

const WARM_UP = `
import pygames.bridge
pygames.bridge.warm_up()
from random import seed
`;

stubIndexedDB();
const { port1: page, port2 } = new MessageChannel();
const tell = (message: WorkerMessage, transfer: Transferable[] = []) => page.postMessage(message, transfer);
postMessage(port2, { transfer: [port2] });
page.onmessageerror = () => tell({ messageError: true });
page.start();
holdLock();

const parts = {
  avoidWasmGc: receive("avoidWasmGc"),
  glue: receive("glue"),
  wasm: receive("wasm"),
  stdlib: receive("stdlib"),
  wheel: receive("wheel"),
  snapshot: receive("snapshot"),
};

export async function loadPyodide(options: PyodideConfig): Promise<PyodideAPI> {
  const wheel = parts.wheel.then((blob) => blob.arrayBuffer());
  const wasm = parts.wasm.then(async (sent) =>
    sent instanceof Blob ? WebAssembly.compile(await sent.arrayBuffer()) : sent,
  );
  // Chromium caches the code that is compiled by the end of the import's task, so nothing after it may have to wait.
  const snapshot = await (await parts.snapshot)?.arrayBuffer();
  const glue = await import(/* @vite-ignore */ await parts.glue);
  const stdlib = URL.createObjectURL(await parts.stdlib);
  const pyodide = await Promise.race([
    instantiateFrom(wasm, await parts.avoidWasmGc),
    start({
      ...options,
      indexURL: "data:,",
      createPyodideModule: glue.default,
      stdLibURL: stdlib,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } as Lockfile,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }),
  ]);
  URL.revokeObjectURL(stdlib);
  if (snapshot) {
    unpackOnDemand(await wheel, pyodide);
    pyodide.globals.get("seed")();
    // Pyodide keeps its options for ever. This frees the 20 MB.
    structuredClone(snapshot, { transfer: [snapshot] });
  } else {
    unpack(await wheel, pyodide);
    // Now or never: once PyScript has handed Python its JavaScript objects, the memory no longer stands alone.
    pyodide.runPython(WARM_UP);
    const made = withoutTrailingZeros(pyodide.makeMemorySnapshot());
    tell({ snapshot: made }, [made.buffer]);
  }
  return pyodide;
}

function receive<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  return new Promise((resolve) => {
    page.addEventListener("message", function take({ data }) {
      if (data[0] !== name) return;
      page.removeEventListener("message", take);
      resolve(data[1]);
    });
  });
}

/** There are no locks on plain HTTP, or where storage is denied. The page's timeout then has to do. */
function holdLock(): void {
  const lock = `pygames-worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => tell({ lock }))).catch(() => {});
}

/** Most of the memory has never been used, and a new interpreter's is zero already. */
function withoutTrailingZeros(snapshot: Uint8Array): Uint32Array<ArrayBuffer> {
  const words = new Uint32Array(snapshot.buffer as ArrayBuffer);
  let end = words.length;
  while (words[end - 1] === 0) end--;
  return words.subarray(0, end);
}
