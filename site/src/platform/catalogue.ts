// The texts that are loaded, in the player's language. The first screens' come with the page, and each other area's,
// such as `quest`, when it is first needed.

import { CATALOGUES, LATER_AREAS, type Pattern } from "virtual:catalogues";
import { batch, computed, effect, signal } from "@preact/signals";
import { setting } from "./settings";

export const LANGUAGES = Object.keys(CATALOGUES);
export const chosenLanguage = setting("language", "auto", ["auto", ...LANGUAGES]);
/** The language on show. It follows the player's choice once that catalogue has arrived. */
export const language = signal("en");
export const catalogue = signal(new Map<string, Pattern>());

const wanted = computed(() => {
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
  return [chosenLanguage.value, ...preferred].find((tag) => LANGUAGES.includes(tag)) ?? "en";
});

/** Each area that has been asked for, with its arrival. */
const areas = new Map<string, Promise<void>>();
/** A browser remembers a failed import, so these stay away until the page is loaded again. */
const missing = new Set<string>();
/** Those that have arrived or failed. */
const settled = signal<readonly string[]>([]);
let askedInVain = 0;
/** Their modules have run, and so will not ask a second time. */
const chunksWithoutTexts = new Set<unknown>();

/** Loads the player's language, now and whenever it changes. Resolves once there are texts to show. */
export function startTexts(onFailure: () => void): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      load(wanted.value).then(resolve, onFailure);
    });
  });
}

/** Resolves once the area of a key is loaded. If that fails, its keys stand in for its texts. */
export function loadArea(key: string): Promise<void> | undefined {
  const [area = ""] = key.split(".");
  if (missing.has(area)) askedInVain++;
  if (LATER_AREAS.includes(area) && !areas.has(area)) {
    const arrival = load(wanted.peek(), area)
      .catch(() => {
        missing.add(area);
        askedInVain++;
      })
      .then(() => {
        settled.value = [...settled.peek(), area];
      });
    areas.set(area, arrival);
  }
  return areas.get(area);
}

/** Whether a key's text is on its way. Asking sends for it. */
export function isAwaited(key: string): boolean {
  return loadArea(key) !== undefined && !settled.value.some((area) => key.startsWith(`${area}.`));
}

/** Whether a key's text has failed to arrive. */
export function isMissing(key: string): boolean {
  return settled.value.some((area) => missing.has(area) && key.startsWith(`${area}.`));
}

/** So that each message in this JSON can be put into words at once. */
export function loadAreasOfMessages(json: string): Promise<unknown> {
  return Promise.all([...new Set(json.match(/"key":"\w+\./g))].map((match) => loadArea(match.slice('"key":"'.length))));
}

/** A chunk with the texts that its modules have asked for. */
export async function withTexts<T>(chunk: Promise<T>): Promise<T> {
  const before = askedInVain;
  const loaded = await chunk;
  await Promise.all(areas.values());
  if (askedInVain > before) chunksWithoutTexts.add(loaded);
  if (chunksWithoutTexts.has(loaded)) throw new Error(`The texts of ${[...missing].join()} did not load.`);
  return loaded;
}

async function load(tag: string, ...more: string[]): Promise<void> {
  // An area that is added to the language on show does not fail with another that is on its way.
  const others = more.length > 0 && tag === language.peek() ? [] : ["first", ...areas.keys()];
  const asked = new Set([...others, ...more].filter((area) => !missing.has(area)));
  const loaded = await Promise.all([...asked].map((area) => CATALOGUES[tag]?.[area]?.()));
  if (tag !== wanted.peek()) return;
  const kept = tag === language.peek() ? catalogue.peek() : [];
  batch(() => {
    language.value = tag;
    catalogue.value = new Map([...kept, ...loaded.flatMap((texts) => Object.entries(texts?.default ?? {}))]);
  });
  document.documentElement.lang = tag;
}
