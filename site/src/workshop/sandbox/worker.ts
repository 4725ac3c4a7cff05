// The sandbox's worker. It starts Python, seals it, and keeps a copy of its memory. Since a bot can change nothing else,
// putting that copy back gives a new interpreter, in a few milliseconds.

import { type Lockfile, loadPyodide } from "pyodide";
import { instantiateFrom } from "../../engine/webAssembly";
import { unpack } from "../../engine/wheel";
import type { Files, FromWorker, ToWorker } from "./messages";
import { Meter } from "./meter";
import { CHANNEL, guardImports } from "./systemCalls";

/** Memory never shrinks, so a worker that has grown past this is not used again. */
const REUSABLE_BYTES = 100 << 20;
const FIRST_FILE = 3;
const STDLIB = "data:,stdlib";

/** What Pyodide's types leave out. */
interface Emscripten {
  memory: WebAssembly.Memory;
  ___stack_pointer: WebAssembly.Global;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

addEventListener("message", ({ ports: [page] }) => page && listen(page), { once: true });

function listen(page: MessagePort): void {
  const tell = (message: FromWorker) => page.postMessage(message);
  page.onmessage = async ({ data: { files } }: MessageEvent<{ files: Files }>) => {
    try {
      const { take, snapshot } = await start(files, tell);
      page.onmessage = ({ data }) => take(data);
      page.postMessage({ ready: true, snapshot } satisfies FromWorker, snapshot ? [snapshot] : []);
    } catch (error) {
      tell({ failed: String(error) });
    }
  };
}

async function start(files: Files, tell: (message: FromWorker) => void) {
  let meter = new Meter(tell);
  let seal = (): void => {
    throw new Error("Pyodide has not been guarded");
  };
  const pyodide = await startPyodide(files, (module, imports) => {
    seal = guardImports(module, imports, {
      memory: () => emscripten.memory,
      read: (into) => meter.read(into),
      write: (to, bytes) => meter.write(to, bytes),
      mayGrow: (bytes) => meter.mayGrow(bytes),
      mustStop: () => meter.mustStop(),
    });
  });
  const emscripten = (pyodide as unknown as { _module: Emscripten })._module;
  const { FS } = pyodide;
  unpack(files.wheel, pyodide);
  pyodide.runPython(`import pygames.add_on; pygames.add_on.install("${files.addOn}")`);
  FS.writeFile("pygames/workshop/runner.py", files.runner);
  if (!files.snapshot) pyodide.runPython("from pygames.workshop.runner import *; warm_up()");
  const snapshot = files.snapshot ? undefined : (pyodide.makeMemorySnapshot().buffer as ArrayBuffer);
  // Pyodide keeps its options for ever. This frees what it was started from.
  if (files.snapshot) structuredClone(files.snapshot, { transfer: [files.snapshot] });
  pyodide.runPython("forget_javascript()");
  pyodide.setInterruptBuffer(new Int32Array(1)); // from now on Python asks whether it must stop
  const serve = emscripten.stringToNewUTF8(`serve(${CHANNEL})`);
  seal();
  const memory = () => new Uint8Array(emscripten.memory.buffer);
  const [image, stackPointer] = [memory().slice(), emscripten.___stack_pointer.value];

  const take = (message: ToWorker) => {
    if ("request" in message) {
      let returned = false;
      const attempt = meter.measure(JSON.stringify(message.request), () => {
        emscripten._PyRun_SimpleString(serve);
        returned = true;
      });
      tell({ attempt, reusable: returned && memory().length <= REUSABLE_BYTES });
    } else {
      memory().fill(0, image.length).set(image);
      emscripten.___stack_pointer.value = stackPointer;
      const { streams } = FS as unknown as { streams: (Parameters<typeof FS.close>[0] | null)[] };
      for (const stream of streams.slice(FIRST_FILE)) if (stream) FS.close(stream);
      meter = new Meter(tell);
    }
  };
  return { take, snapshot };
}

async function startPyodide(
  { glue, wasm, stdlib, avoidWasmGc, snapshot }: Files,
  onImports: (module: WebAssembly.Module, imports: Record<string, unknown>) => void,
) {
  // With stack switching, some of Pyodide's imports would be no plain functions.
  Reflect.deleteProperty(WebAssembly, "Suspending");
  globalThis.fetch = async (address) => new Response(String(address) === STDLIB ? stdlib : null);
  const script = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(glue)}`);
  return Promise.race([
    instantiateFrom(WebAssembly.compile(wasm), avoidWasmGc, (module, { env = {} }) => onImports(module, env)),
    loadPyodide({
      indexURL: "data:,",
      createPyodideModule: script.default,
      stdLibURL: STDLIB,
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } as Lockfile,
      jsglobals: {},
      stdin: () => null,
      env: { PYTHONDONTWRITEBYTECODE: "1", NO_COLOR: "1" },
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    }),
  ]);
}
