import { createHash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { standalone } from "./standalone.ts";
import { workshopFiles } from "./workshop-files.ts";

/** What the page itself uses of site/public. The host's config.json is always asked for afresh. */
const PUBLIC = ["icon.svg", "manifest.webmanifest"];

/** Writes sw.js, with the list of this release's files. */
export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName ?? "";
      const names = [...Object.keys(bundle), ...PUBLIC].filter((name) => !name.endsWith(".txt"));
      const all = await Promise.all(
        names.sort().map(async (url) => precacheEntry(url, await readFile(join(dir, url)))),
      );
      const later = workshopFiles(bundle, entry);
      const [files, workshop] = [false, true].map((isLater) => all.filter(({ url }) => later.has(url) === isLater));
      const define = { RELEASE: JSON.stringify({ entry, files, workshop }) };
      await writeFile(join(dir, "sw.js"), await standalone("src/platform/offline/sw.ts", "iife", { define }));
    },
  };
}

function precacheEntry(url: string, content: Buffer) {
  const hash = createHash("sha256").update(content).digest("base64");
  // An asset's name changes with its content. The others may be edited by the host.
  return url.startsWith("assets/") ? { url, revision: null, integrity: `sha256-${hash}` } : { url, revision: hash };
}
