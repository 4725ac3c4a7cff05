// The page's texts and the engine's, in the player's language. docs/translating.md describes the catalogues.

import { IntlMessageFormat } from "intl-messageformat";
import { catalogue, language, loadArea } from "./catalogue";
import type { TextKey } from "./generated/textKeys";

export { chosenLanguage, LANGUAGES, language, startTexts } from "./catalogue";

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

const formats = new WeakMap<object, IntlMessageFormat>();
const listFormats = new Map<string, Intl.ListFormat>();

/** Makes the `t` of one component, from the keys that start with `prefix`. A key that English lacks does not compile. */
export function texts<Prefix extends string>(prefix: Prefix): (key: KeysUnder<Prefix>, values?: Values) => string {
  if (!prefix.endsWith(".info")) void loadArea(prefix);
  return (key, values = {}) => say({ key: `${prefix}.${key}`, values });
}

export function translate(text: Text): string {
  return typeof text === "string" ? say({ key: text, values: {} }) : (text[language.value] ?? text.en);
}

export function hasText(key: string): boolean {
  return patternOf(key) !== undefined;
}

/** Whatever shows a key whose area is not loaded yet is drawn again when it is. */
function patternOf(key: string) {
  const pattern = catalogue.value.get(key);
  if (pattern === undefined) void loadArea(key);
  return pattern;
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
  const pattern = patternOf(key);
  if (typeof pattern !== "object") return pattern ?? key;
  const format = formats.get(pattern) ?? new IntlMessageFormat(pattern, language.value);
  formats.set(pattern, format);

  const fill = (slot: string): string | number => {
    const seat = slot.endsWith("Name") ? values[slot.slice(0, -"Name".length)] : undefined;
    if (typeof seat === "number") return names[seat] ?? say({ key: "core.seat", values: { n: seat + 1 } });
    const value = values[slot] ?? "";
    return typeof value !== "object" ? value : "key" in value ? say(value, names) : listOf(value);
  };
  // A peer's message may lack a value, which leaves a gap and no error.
  return format.format(new Proxy({}, { has: () => true, get: (_, slot) => fill(String(slot)) })) as string;
}
