// Runs in the worker, and stands between Pyodide and WebAssembly where Pyodide has no option for what the page needs.

/**
 * Pyodide fetches its module from `indexURL`, which here leads nowhere, and instantiates that: it gets this one.
 * It would also wait for ever after a failure, such as too little memory, so the result rejects then.
 */
export function instantiateFrom(
  compiled: Promise<WebAssembly.Module>,
  avoidWasmGc: boolean,
  changeImports?: (module: WebAssembly.Module, imports: WebAssembly.Imports) => void,
): Promise<never> {
  WebAssembly.Module = smallModules(avoidWasmGc);
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      if (avoidWasmGc) Object.assign(imports?.env ?? {}, errorMarkerInJavaScript());
      const source = compiled.then(async (module) => {
        changeImports?.(module, imports ?? {});
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      });
      source.catch(reject);
      return source;
    };
  });
}

/**
 * Pyodide compiles a small module for each of hundreds of JavaScript functions, and few of them differ. Another one
 * is CPython's trampoline, which uses wasm-gc. If that does not compile, CPython takes one in JavaScript.
 */
function smallModules(avoidWasmGc: boolean): typeof WebAssembly.Module {
  const compiled = new Map<string, WebAssembly.Module>();
  return new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]: [Uint8Array<ArrayBuffer>]) {
      const key = bytes.join();
      const module = compiled.get(key) ?? new Module(bytes);
      if (avoidWasmGc && Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("wasm-gc is broken in this browser");
      }
      compiled.set(key, module);
      return module;
    },
  });
}

/** Pyodide's other use of wasm-gc is a value that stands for an error. Any unique value will do. */
function errorMarkerInJavaScript() {
  const marker = Symbol("error");
  return { Jsv_GetError_import: () => marker, JsvError_Check: (value: unknown) => value === marker };
}
