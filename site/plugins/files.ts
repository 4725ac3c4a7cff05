import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Plugin } from "vite";
import { leanPyodide } from "./pyodide.ts";
import { leanPyScript } from "./pyscript.ts";
import { standalone } from "./standalone.ts";

/**
 * `import file from "./big.wasm?file"` gives `{ url, size }`. Progress needs the size from here: a compressed response
 * states only its compressed length, or none. A TypeScript file becomes a module that stands alone.
 */
export function files(): Plugin {
  return {
    name: "files",
    enforce: "pre",
    load: {
      filter: { id: /\?file$/ },
      async handler(id) {
        const path = id.slice(0, -"?file".length);
        const source = await contentOf(path);
        // Every host knows the type of .js; not all know .mjs.
        const asset = this.emitFile({ type: "asset", name: basename(path).replace(/\.(ts|mjs)$/, ".js"), source });
        const code = `export default { url: import.meta.ROLLUP_FILE_URL_${asset}, size: ${source.length} };`;
        return { code, moduleType: "js" };
      },
    },
  };
}

async function contentOf(path: string): Promise<Buffer> {
  if (path.endsWith(".ts")) return standalone(path, "es", { plugins: [leanPyScript()] });
  if (!path.endsWith("pyodide.asm.mjs")) return readFile(path);
  const loader = await readFile(path.replace(/asm\.mjs$/, "mjs"), "utf8");
  return Buffer.from(leanPyodide(await readFile(path, "utf8"), loader));
}
