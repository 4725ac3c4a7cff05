import type { OtherData } from "../../engine/generated/backup";
import { RESULTS } from "../../game/results";
import { storedSettings } from "../../platform/settings";
import { ASIDE, readAll, readMany, textIn } from "../../platform/storage";
import { PROGRESS } from "../../quest/progress";

/** The storage key of each part of an export file. */
export const PART_KEYS = { results: RESULTS, progress: PROGRESS };

/** The results have their text in a field, and the progress is a text. */
export const partIn = (stored: unknown) => textIn(stored, "text") || undefined;

/** All that this device exports besides its games. */
export async function readOtherData(): Promise<OtherData> {
  const stored = await readMany(Object.values(PART_KEYS));
  const parts = Object.keys(PART_KEYS).map((part, index): [string, unknown] => [part, stored[index]]);
  return { parts: textsOf(parts), settings: storedSettings(), aside: textsOf([...(await readAll(ASIDE))]) };
}

/** The text of each entry of a collection, by its storage key. */
export async function readCollection(name: string): Promise<Record<string, string>> {
  return textsOf([...(await readAll(`${name}/`))].map(([id, stored]) => [`${name}/${id}`, stored]));
}

function textsOf(entries: [string, unknown][]): Record<string, string> {
  return Object.fromEntries(entries.flatMap(([name, value]) => (partIn(value) ? [[name, String(partIn(value))]] : [])));
}
