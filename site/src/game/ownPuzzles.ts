// The player's own puzzles: forced wins that they missed in their games.

import { computed } from "@preact/signals";
import { call } from "../engine";
import type { OwnSummary } from "../engine/generated/training";
import { StoredList } from "../platform/StoredList";
import { swap } from "../platform/storage";
import type { AnySession } from "./Session";

const OWN = "puzzle/";

export interface OwnPuzzle extends OwnSummary {
  key: string;
}

const list = new StoredList([OWN], (key, stored): OwnPuzzle | undefined => {
  const { id, link, turns, time, view } = Object(stored);
  const isLink = typeof link === "string" && link.startsWith("#puzzle");
  return isLink ? { key, id, link, turns: Number(turns), time: Number(time) || 0, view: Object(view) } : undefined;
});
list.follow();

export const ownPuzzlesRead = list.load();

/** The newest first. */
export const ownPuzzles = computed(() => [...list.rows.value.values()].sort((a, b) => b.time - a.time));

/** Finds those of a finished game, and stores the ones that are new. */
export async function keepMissedWins(session: AnySession, signal: AbortSignal): Promise<OwnSummary[]> {
  const time = Math.floor(Date.now() / 1000);
  const found = await session.query((handle) => call("solving.missed", { handle, time }, { signal }));
  for (const entry of found) await swap(OWN + entry.id, (stored) => stored === undefined, entry);
  return found;
}
