// What is stored of each puzzle that the player has begun.

import { computed } from "@preact/signals";
import type { AttemptSummary } from "../engine/generated/training";
import { StoredList } from "../platform/StoredList";

export const ATTEMPTS = "attempt/";

const list = new StoredList([ATTEMPTS], (_, stored): AttemptSummary | undefined => {
  const { puzzle, decided, solved } = Object(stored);
  return typeof puzzle === "string" ? { puzzle, decided: Boolean(decided), solved: Boolean(solved) } : undefined;
});
list.follow();

export const attempts = computed(() => [...list.rows.value.values()]);

export const solvedIds = computed(
  () => new Set(attempts.value.flatMap(({ puzzle, solved }) => (solved ? [puzzle] : []))),
);

export async function readAttempts(): Promise<AttemptSummary[]> {
  await list.load();
  await list.refresh();
  return attempts.peek();
}
