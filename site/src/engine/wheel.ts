// Runs in the worker, and puts the engine's files where Python finds them.

import { unzipSync, unzlibSync } from "fflate";
import type { PyodideAPI } from "pyodide";

const HOME = "/home/pyodide";

/** The part of a node of Emscripten's file system that its types leave out. */
interface Folder {
  node_ops: { lookup(folder: Folder, name: string): unknown; readdir(folder: Folder): string[] };
}

/** Pyodide's own `unpackArchive` would do this in Python, slowly. */
export function unpack(wheel: ArrayBuffer, { FS }: PyodideAPI): void {
  for (const [name, content] of Object.entries(unzipSync(unzlibSync(new Uint8Array(wheel))))) {
    const path = `${HOME}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content);
  }
}

/** A snapshot has all that a first move needs, so the files wait until Python first looks into their folder. */
export function unpackOnDemand(wheel: ArrayBuffer, pyodide: PyodideAPI): void {
  const path = `${HOME}/pygames`;
  const folder = pyodide.FS.mkdir(path) as unknown as Folder;
  const usual = folder.node_ops;
  const fill = () => {
    folder.node_ops = usual;
    unpack(wheel, pyodide);
  };
  folder.node_ops = {
    ...usual,
    lookup(_, name) {
      fill();
      return pyodide.FS.lookupPath(`${path}/${name}`, {}).node;
    },
    readdir() {
      fill();
      return usual.readdir(folder);
    },
  };
}
