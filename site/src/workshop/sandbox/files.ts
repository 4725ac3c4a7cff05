// Fetches what a sandbox is made of. Only the library, the add-on and the worker are new to a device that has played.

import runner from "../../../../pygames/workshop/runner.py?raw";
import glue from "../../../node_modules/pyodide/pyodide.asm.mjs?file";
import wasm from "../../../node_modules/pyodide/pyodide.asm.wasm?file";
import { fetchAddOn } from "../../engine/addOn";
import { Download } from "../../engine/download";
import stdlib from "../../engine/generated/full-stdlib.zip?file";
import wheel from "../../engine/generated/pygames.whlz?file";
import { hasBrokenWasmGc } from "../../engine/ios";
import type { Files } from "./messages";
import worker from "./worker.ts?file";

export interface SandboxFiles {
  script: string;
  files: Files;
}

export async function fetchFiles(onProgress: (fraction: number) => void): Promise<SandboxFiles> {
  const download = new Download([worker, glue, wasm, stdlib, wheel], onProgress, { handOver: false });
  const text = async (file: typeof glue) => (await download.blob(file)).text();
  const bytes = async (file: typeof glue) => (await download.blob(file)).arrayBuffer();
  try {
    const [script, glueText, wasmBytes, stdlibBytes, wheelBytes, addOn] = await Promise.all([
      text(worker),
      text(glue),
      bytes(wasm),
      bytes(stdlib),
      bytes(wheel),
      fetchAddOn("workshop"),
    ]);
    const avoidWasmGc = hasBrokenWasmGc(navigator);
    return {
      script,
      files: { glue: glueText, wasm: wasmBytes, stdlib: stdlibBytes, wheel: wheelBytes, addOn, runner, avoidWasmGc },
    };
  } catch (error) {
    download.cancel();
    throw error;
  }
}
