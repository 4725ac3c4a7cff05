// Runs the Python on standard input in Pyodide, with the page's own wheel, add-ons and trimmed library, and prints its value.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { inflateSync } from "node:zlib";
import { loadPyodide } from "../site/node_modules/pyodide/pyodide.mjs";

const generated = (name) => fileURLToPath(new URL(`../site/src/engine/generated/${name}`, import.meta.url));

const pyodide = await loadPyodide({ stdLibURL: generated("stdlib.zip"), stdout: console.error });
pyodide.unpackArchive(new Uint8Array(inflateSync(readFileSync(generated("pygames.whlz")))), "zip");
for (const name of ["puzzles.bin", "workshop.bin"]) {
  pyodide.pyimport("pygames.add_on").install(readFileSync(generated(name), "base64"));
}
try {
  process.stdout.write(pyodide.runPython(await text(process.stdin)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
