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
const missing = new Set<string>();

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
  if (LATER_AREAS.includes(area) && !areas.has(area)) {
    const arrival = load(wanted.peek(), area).catch(() => void missing.add(area));
    areas.set(area, arrival);
  }
  return areas.get(area);
}

/** So that each message in this JSON can be put into words at once. */
export function loadAreasOfMessages(json: string): Promise<unknown> {
  return Promise.all([...new Set(json.match(/"key":"\w+\./g))].map((match) => loadArea(match.slice('"key":"'.length))));
}

/** A chunk with the texts that its modules have asked for. */
export async function withTexts<T>(chunk: Promise<T>): Promise<T> {
  const before = missing.size;
  const loaded = await chunk;
  await Promise.all(areas.values());
  if (missing.size > before) throw new Error(`The texts of ${[...missing].join()} did not load.`);
  return loaded;
}

async function load(tag: string, ...more: string[]): Promise<void> {
  const asked = new Set(["first", ...areas.keys(), ...more].filter((area) => !missing.has(area)));
  const loaded = await Promise.all([...asked].map((area) => CATALOGUES[tag]?.[area]?.()));
  if (tag !== wanted.peek()) return;
  const kept = tag === language.peek() ? catalogue.peek() : [];
  batch(() => {
    language.value = tag;
    catalogue.value = new Map([...kept, ...loaded.flatMap((texts) => Object.entries(texts?.default ?? {}))]);
  });
  document.documentElement.lang = tag;
}
