import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";
import { standalone } from "./standalone.ts";

const ONLINE = /\/src\/(net|online)\//;
/** What the page itself uses of site/public. The host's config.json is always asked for afresh. */
const PUBLIC = ["icon.svg", "manifest.webmanifest"];

/** Writes sw.js, with the list of this release's files. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName ?? "";
      const online = onlineOnly(bundle, entry);
      const names = [...Object.keys(bundle), ...PUBLIC].filter((name) => !online.has(name) && !name.endsWith(".txt"));
      const files = await Promise.all(names.sort().map(async (url) => listed(url, await readFile(join(dir, url)))));
      const define = { RELEASE: JSON.stringify({ entry, files }) };
      await writeFile(join(dir, "sw.js"), await standalone("src/platform/offline/sw.ts", "iife", { define }));
    },
  };
}

function listed(url: string, content: Buffer) {
  const hash = createHash("sha256").update(content).digest("base64");
  // An asset's name changes with its content. The others may be edited by the host.
  return url.startsWith("assets/") ? { url, revision: null, integrity: `sha256-${hash}` } : { url, revision: hash };
}

/** The chunks and styles that can be reached only by going online, which someone who plays alone never downloads. */
function onlineOnly(bundle: Rolldown.OutputBundle, entry: string): Set<string> {
  const chunks = new Map(
    Object.values(bundle).flatMap((file) => (file.type === "chunk" ? [[file.fileName, file]] : [])),
  );
  const filesOf = (chunk: Rolldown.OutputChunk) => [chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])];
  const unreached = new Set([...chunks.values()].flatMap(filesOf));
  const reach = (name: string) => {
    const chunk = chunks.get(name);
    if (!chunk || !unreached.has(name)) return;
    for (const file of filesOf(chunk)) unreached.delete(file);
    const lazy = chunk.dynamicImports.filter((other) => !ONLINE.test(chunks.get(other)?.moduleIds.at(-1) ?? ""));
    [...chunk.imports, ...lazy].forEach(reach);
  };
  reach(entry);
  return unreached;
}
