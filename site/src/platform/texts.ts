// The page's texts and the engine's, in the player's language. docs/translating.md describes the catalogues.

import { CATALOGUES, type Pattern } from "virtual:catalogues";
import { batch, computed, effect, signal } from "@preact/signals";
import { IntlMessageFormat } from "intl-messageformat";
import type { TextKey } from "./generated/textKeys";
import { setting } from "./settings";

export interface Message {
  key: string;
  values: Values;
}

/** A list is joined as the language does it: "Ann, Bob and Cem". */
export type Values = Record<string, string | number | readonly string[] | Message>;

/** A key, or words that come with their own translations, as the title of a level does. */
export type Text = TextKey | Translations;
type Translations = { en: string; [language: string]: string | undefined };

type KeysUnder<Prefix extends string, Key = TextKey> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

export const LANGUAGES = Object.keys(CATALOGUES);
export const chosenLanguage = setting("language", "auto", ["auto", ...LANGUAGES]);
/** The language on show. It follows the player's choice once that catalogue has arrived. */
export const language = signal("en");

const catalogue = signal(new Map<string, Pattern>());
const formats = new Map<string, IntlMessageFormat>();
const listFormats = new Map<string, Intl.ListFormat>();

const wanted = computed(() => {
  const preferred = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
  return [chosenLanguage.value, ...preferred].find((tag) => LANGUAGES.includes(tag)) ?? "en";
});

/** Loads the player's language, now and whenever it changes. Resolves once there are texts to show. */
export function startTexts(onFailure: () => void): Promise<void> {
  return new Promise((resolve) => {
    effect(() => {
      load(wanted.value).then(resolve, onFailure);
    });
  });
}

async function load(tag: string): Promise<void> {
  const loaded = await CATALOGUES[tag]?.();
  if (!loaded || tag !== wanted.peek()) return;
  formats.clear();
  batch(() => {
    language.value = tag;
    catalogue.value = new Map(Object.entries(loaded.default));
  });
  document.documentElement.lang = tag;
}

/** Makes the `t` of one component, from the keys that start with `prefix`. A key that English lacks does not compile. */
export function texts<Prefix extends string>(prefix: Prefix): (key: KeysUnder<Prefix>, values?: Values) => string {
  return (key, values = {}) => say({ key: `${prefix}.${key}`, values });
}

export function translate(text: Text): string {
  return typeof text === "string" ? say({ key: text, values: {} }) : (text[language.value] ?? text.en);
}

export function hasText(key: string): boolean {
  return catalogue.value.has(key);
}

/** "Ann, Bob and Cem", or as a `unit` the bare sequence "red, blue, green". */
export function listOf(items: readonly string[], type: "conjunction" | "unit" = "conjunction"): string {
  const key = `${language.value} ${type}`;
  const format = listFormats.get(key) ?? new Intl.ListFormat(language.value, { type });
  listFormats.set(key, format);
  return format.format(items);
}

/** Whole sentences in a row, leaving out those that do not apply. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** A message in words. `{seatName}` in its text is the name of the seat that its value `seat` gives. */
export function say({ key, values }: Message, names: readonly string[] = []): string {
  const pattern = catalogue.value.get(key);
  if (typeof pattern !== "object") return pattern ?? key;
  const format = formats.get(key) ?? new IntlMessageFormat(pattern, language.value);
  formats.set(key, format);

  const fill = (slot: string): string | number => {
    const seat = slot.endsWith("Name") ? values[slot.slice(0, -"Name".length)] : undefined;
    if (typeof seat === "number") return names[seat] ?? say({ key: "core.seat", values: { n: seat + 1 } });
    const value = values[slot] ?? "";
    return typeof value !== "object" ? value : "key" in value ? say(value, names) : listOf(value);
  };
  // A peer's message may lack a value, which leaves a gap and no error.
  return format.format(new Proxy({}, { has: () => true, get: (_, slot) => fill(String(slot)) })) as string;
}
