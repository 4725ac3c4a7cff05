// What progress and the draft share: each is one text in storage, which only Python reads.

import { ASIDE, commit } from "../platform/storage";

export function asText(stored: unknown): string | null {
  if (stored === undefined || stored === null) return null;
  return typeof stored === "string" ? stored : JSON.stringify(stored);
}

/** Moves a text that cannot be read from its key to one aside, in one step. Resolves to false if storage fails. */
export async function moveAside(key: string, what: string, text: string): Promise<boolean> {
  const outcome = await commit([
    { key: `${ASIDE}${what}-${Date.now()}`, value: text, expected: (stored) => stored === undefined },
    { key, value: undefined, expected: (stored) => asText(stored) === text },
  ]);
  return outcome !== "failed";
}
