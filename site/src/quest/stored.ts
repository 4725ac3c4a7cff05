// What progress and the draft share: each is one text in storage, which only Python reads.

import { failing, keepAside, swap } from "../platform/storage";

export function asText(stored: unknown): string | null {
  if (stored === undefined || stored === null) return null;
  return typeof stored === "string" ? stored : JSON.stringify(stored);
}

/** Clears a key whose text cannot be read, but only once a copy is really stored. Resolves to whether it is. */
export async function moveAside(key: string, what: string, text: string): Promise<boolean> {
  await keepAside(what, text);
  if (failing.peek()) return false;
  await swap<unknown>(key, (now) => asText(now) === text, null);
  return true;
}
