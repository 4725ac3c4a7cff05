import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { readCatalogue } from "./catalogues.ts";

const TEXTS = { unsupported: "ui.engineProgress.unsupported", failed: "ui.lazy.failed", retry: "ui.lazyScreen.retry" };

/** Puts boot.js into index.html, with what it needs of each language. */
export function boot(): Plugin {
  return {
    name: "boot",
    transformIndexHtml: {
      order: "post",
      handler(html, { bundle = {} }) {
        const address = (name: string) => `./${Object.values(bundle).find((file) => file.name === name)?.fileName}`;
        const languages = readdirSync("locales").map((tag) => {
          const texts = readCatalogue(tag);
          const named = Object.entries(TEXTS).map(([name, key]) => [name, texts[key]]);
          return [tag, { catalogue: address(`texts-${tag}`), ...Object.fromEntries(named) }];
        });
        const values = [Object.fromEntries(languages), address("pyscript.js")];
        const script = readFileSync("boot.js", "utf8")
          .replace(/^ *(\/\/.*\n)?/gm, "")
          .replace("ARGUMENTS", () => JSON.stringify(values).slice(1, -1).replaceAll("<", "\\u003c"));
        return html.replace("<!-- boot.js -->", () => `<script>${script}</script>`);
      },
    },
  };
}
