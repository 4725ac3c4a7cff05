// What the page and the worker say to each other while Python starts. Calls then go through PyScript.

/** The page sends each part as soon as it has it, as `[name, value]`. */
export interface Parts {
  avoidWasmGc: boolean;
  /** The address of Pyodide's JavaScript. */
  glue: string;
  /** Compiled, or as bytes where a module cannot be sent. */
  wasm: WebAssembly.Module | Blob;
  stdlib: Blob;
  wheel: Blob;
  snapshot: Blob | undefined;
}

export type WorkerMessage =
  /** The worker holds this Web Lock for as long as it lives. */
  | { lock: string }
  /** A part could not be received, which can only be the module. */
  | { messageError: true }
  | { snapshot: Uint32Array<ArrayBuffer> };
