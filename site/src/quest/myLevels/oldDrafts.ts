// Earlier releases stored one draft, and kept aside those that were replaced or unreadable. Each becomes a level.

import { Refusal } from "../../engine";
import { callWithRetry } from "../../engine/retry";
import { ASIDE, commit, isUnsaved, readKeys, readMany } from "../../platform/storage";
import { asText, moveAside } from "../stored";
import { keepLevel, LEVELS } from "./storedLevels";

const DRAFT = "quest:draft";
const KEPT_ASIDE = [`${ASIDE}draft-`, `${ASIDE}${DRAFT}-`];

export interface UnreadableDraft {
  key: string;
  text: string;
}

/**
 * Gives those that cannot be read, which stay aside. A tab of an older release writes the draft again at each stroke,
 * so this is done when the levels are needed, and not at each change.
 */
export async function migrateDrafts(): Promise<UnreadableDraft[]> {
  for (const { key, text } of await migrate([DRAFT])) await moveAside(key, "draft", text);
  return migrate((await Promise.all(KEPT_ASIDE.map(readKeys))).flat());
}

async function migrate(keys: string[]): Promise<UnreadableDraft[]> {
  const stored = await readMany(keys);
  const unreadable: UnreadableDraft[] = [];
  for (const [index, key] of keys.entries()) {
    const text = asText(stored[index]);
    if (text === null) continue;
    try {
      const found = await callWithRetry("my_levels.migrate", { draft: text, now: key === DRAFT ? Date.now() : 0 });
      if (found && isUnsaved(LEVELS + (await keepLevel(found)).id)) continue;
      await commit([{ key, value: undefined, expected: (now) => asText(now) === text }]);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unreadable.push({ key, text });
    }
  }
  return unreadable;
}
