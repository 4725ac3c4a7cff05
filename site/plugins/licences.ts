import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

const HEAD = `This site is built from pygames (MIT licence) and parts of the packages below.
Pyodide's source is at https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0. It holds CPython,
copyright the Python Software Foundation, under https://docs.python.org/3/license.html. Its standard library is
changed here: trimmed, with stubs for asyncio and pyodide.webloop. Its JavaScript leaves out unused exports.`;

type Lock = { packages: Record<string, { version?: string; license?: string }> };

/** npm's marks on what only builds or checks the site. */
const NOT_SHIPPED = ["dev", "devOptional", "optional", "peer"];

/** Writes licences.txt, since whoever hosts the site passes on other people's work. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle() {
      const lock: Lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
      const shipped = Object.entries(lock.packages).filter(
        ([folder, each]) => folder && !NOT_SHIPPED.some((mark) => mark in each),
      );
      const parts = shipped.map(([folder, { version, license }]) => {
        const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)(\.\w+)?$/i.test(name));
        const title = `${folder.split("node_modules/").at(-1)} ${version} (${license})`;
        return [title, ...files.map((name) => readFileSync(`${folder}/${name}`, "utf8").trim())].join("\n\n");
      });
      this.emitFile({ type: "asset", fileName: "licences.txt", source: [HEAD, ...parts].join("\n\n----------\n\n") });
    },
  };
}
