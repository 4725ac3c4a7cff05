import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { IntlMessageFormat } from "intl-messageformat";
import type { Plugin } from "vite";

const INDEX = "virtual:catalogues";
const PARSER = "@formatjs/icu-messageformat-parser";
const ENGINE = "../pygames";
const FOLDERS = ["locales", join(ENGINE, "locales")];

/** What the home page, the set-up and a table game need. Any other area is a chunk of its own. */
const FIRST_AREAS = ["app", "boards", "coach", "core", "game", "home", "local", "platform", "session", "setup", "ui"];

type Catalogue = Record<string, string>;

/** `CATALOGUES` has loaders for each folder of site/locales. English fills the gaps. */
export function catalogues(): Plugin {
  return {
    name: "catalogues",
    // The messages are parsed here, so the page needs no parser.
    config: () => ({
      resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
    }),
    resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${INDEX}`)) return null;
      const [, area = "first", tag] = /\/(?:(\w+)-)?texts-(.+)/.exec(id) ?? [];
      if (tag) return `export default JSON.parse(${JSON.stringify(JSON.stringify(parsed(tag, area)))});`;
      const later = [...new Set(Object.keys(read("en")).map(chunkOf()))].filter((name) => name !== "first");
      const loaders = (language: string) => [
        `first: () => import("${INDEX}/texts-${language}")`,
        ...later.map((name) => `${name}: () => import("${INDEX}/${name}-texts-${language}")`),
      ];
      const languages = readdirSync("locales").map((each) => `"${each}": { ${loaders(each).join()} }`);
      return `export const CATALOGUES = { ${languages.join()} }, LATER_AREAS = ${JSON.stringify(later)};`;
    },
  };
}

/** Says in which chunk a key is. A game's `info` is on the home page. */
function chunkOf(): (key: string) => string {
  const first = new Set([...FIRST_AREAS, ...readdirSync("src/boards")]);
  return (key) => {
    const [area = "", group] = key.split(".");
    return first.has(area) || group === "info" ? "first" : area;
  };
}

function parsed(tag: string, chunk: string) {
  const parse = (key: string, text: string) => {
    try {
      return new IntlMessageFormat(text, tag, undefined, { ignoreTag: true }).getAst();
    } catch (error) {
      throw new Error(`The text ${key} in ${tag} is no ICU message: ${error}`);
    }
  };
  const chunks = chunkOf();
  const entries = Object.entries(readCatalogue(tag)).filter(([key]) => chunks(key) === chunk);
  return Object.fromEntries(entries.map(([key, text]) => [key, text.includes("{") ? parse(key, text) : text]));
}

export function readCatalogue(tag: string): Catalogue {
  return { ...read("en"), ...read(tag) };
}

function read(tag: string): Catalogue {
  const files = FOLDERS.map((folder) => join(folder, tag))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const entries = files.flatMap((file) => Object.entries(json<Catalogue>(file)));
  // Translators' tools write an empty text for one that is not translated yet.
  return Object.fromEntries([...entries, ...fromPackages(tag)].filter(([, text]) => text));
}

/** A game that was written against the first release has its texts in a `texts.json` of its own, in an older syntax. */
function fromPackages(tag: string): [string, string][] {
  return readdirSync(ENGINE)
    .map((name) => join(ENGINE, name, "texts.json"))
    .filter(existsSync)
    .flatMap((file) => Object.entries(json<Record<string, Catalogue>>(file)))
    .map(([key, { [tag]: text = "" }]) => [
      key,
      text.replace(/\{@(\w+)\}/g, "{$1Name}").replace(/\{(\w+)\|(.*?)\|(.*?)\}/g, "{$1, plural, one {$2} other {$3}}"),
    ]);
}

function json<T>(file: string): T {
  return JSON.parse(readFileSync(file, "utf8"));
}
