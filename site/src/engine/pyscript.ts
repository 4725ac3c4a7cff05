// PyScript's part in the page. It is bundled on its own, and downloaded with Python.

import { hooks, PyWorker } from "@pyscript/core";

const MAIN = `
from polyscript import xworker
from pygames.bridge import call
xworker.sync.call = call
`;

/** Starts a worker in which PyScript takes Pyodide from the module at `interpreter`, and gives its bridge. */
export async function startPyWorker(
  interpreter: string,
  onWorker: (worker: Worker) => void,
): Promise<(request: string) => Promise<string>> {
  await customElements.whenDefined("py-script");
  hooks.main.onWorker.clear();
  hooks.main.onWorker.add((_: unknown, worker: Worker) => onWorker(worker));
  // PyScript's types lack `version` and `sync.call`.
  const options = { version: interpreter, config: {} };
  const worker = await PyWorker(`data:,${encodeURIComponent(MAIN)}`, options);
  return (worker.sync as { call: (request: string) => Promise<string> }).call;
}
