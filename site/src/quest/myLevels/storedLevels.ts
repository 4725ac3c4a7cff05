// The levels that a player has made or received. Nothing here ever writes one level over another.

import { signal } from "@preact/signals";
import { Refusal } from "../../engine";
import { QUEST_WORLD_NAMES } from "../../engine/generated/constants";
import type { FoundLevel, LevelEntry } from "../../engine/generated/my_levels";
import { callWithRetry } from "../../engine/retry";
import { StoredList } from "../../platform/StoredList";
import { numberedKey, read, swap, textIn, writeBeside } from "../../platform/storage";
import { texts, translate } from "../../platform/texts";
import { myLevelRoute } from "../routes";

const t = texts("quest.storedLevels");

export const LEVELS = "levels/";

export interface LevelRow extends LevelEntry {
  id: string;
}

/** The half of the list that is on show: that of the level last opened. */
export const listTab = signal<"own" | "received" | null>(null);

export const storedLevels = new StoredList<LevelRow>([LEVELS], (key, stored) =>
  toRow(key.slice(LEVELS.length), stored),
);

/** An entry whose summary is malformed is listed all the same, since its text may be sound. */
function toRow(id: string, stored: unknown): LevelRow {
  const { title, theme, changed, received, pack, earlier_packs, playable, cleared, best } = Object(stored);
  const words = (value: unknown) => (typeof value === "string" ? value : "");
  const ticks = (value: unknown) => (Number.isSafeInteger(value) ? Number(value) : null);
  return {
    id,
    text: savedIn(stored) ?? "",
    title: { en: words(title?.en), de: words(title?.de) },
    theme: Object.hasOwn(QUEST_WORLD_NAMES, theme) ? theme : "meadow",
    changed: ticks(changed) ?? 0,
    received: received === true,
    pack: typeof pack === "string" ? pack : null,
    earlier_packs: Object.fromEntries(
      Object.entries(Object(earlier_packs)).map(([name, came]) => [name, ticks(came) ?? 0]),
    ),
    playable: playable !== false,
    cleared: ticks(cleared),
    best: ticks(best),
  };
}

export const savedIn = (stored: unknown) => textIn(stored, "text");
export const titleOf = ({ title }: Pick<LevelEntry, "title">) => translate(title) || t("untitled");
export const newLevelId = () => crypto.getRandomValues(new Uint32Array(2)).join("");

const byNewest = (a: LevelRow, b: LevelRow) => b.changed - a.changed || a.id.localeCompare(b.id);

export function newestFirst(rows: ReadonlyMap<string, LevelRow>): LevelRow[] {
  return [...rows.values()].sort(byNewest);
}

/** Each level once for every pack that it came in, with the `pack` and `changed` that it has there. */
export function inEveryPack(rows: readonly LevelRow[]): LevelRow[] {
  const earlier = (row: LevelRow) =>
    Object.entries(row.earlier_packs).map(([pack, changed]) => ({ ...row, pack, changed }));
  return [...rows, ...rows.flatMap(earlier)].sort(byNewest);
}

/** To play a level. It tells in which of its packs, so that "Next level" stays in that one. */
export function playRoute({ id, pack, changed, earlier_packs }: LevelRow): string {
  return myLevelRoute(pack !== null && Object.hasOwn(earlier_packs, pack) ? `${id}/${changed}` : id);
}

export async function allLevels(): Promise<LevelRow[]> {
  await storedLevels.load();
  await storedLevels.refresh();
  return newestFirst(storedLevels.rows.peek());
}

export async function readLevel(id: string): Promise<LevelRow | undefined> {
  const stored = await read(LEVELS + id);
  return stored === undefined ? undefined : toRow(id, stored);
}

export async function requireLevel(id: string): Promise<LevelRow> {
  const row = await readLevel(id);
  if (!row) throw new Refusal({ key: "quest.storedLevels.missing", values: {} });
  return row;
}

/** Stores an entry if the level's text is still `before`, and says whether it did. */
export function swapLevel(id: string, before: string | undefined, entry: LevelEntry): Promise<boolean> {
  const key = LEVELS + id;
  return swap(
    key,
    (stored) => savedIn(stored) === before,
    entry,
    () => writeBeside(key, entry),
  );
}

/** Gives the level as it then is, or nothing if it has been deleted. */
export async function updateLevel(
  id: string,
  change: (saved: string) => Promise<LevelEntry>,
): Promise<LevelRow | undefined> {
  for (;;) {
    const before = await readLevel(id);
    if (!before) return undefined;
    const entry = await change(before.text);
    if (await swapLevel(id, before.text, entry)) return { ...entry, id };
  }
}

/** Adds a level, unless the list has it already. One that was edited since it last came stays beside it. */
export async function keepLevel({ id: first, entry }: FoundLevel): Promise<LevelRow> {
  for (let copy = 1; ; ) {
    const id = numberedKey(first, copy);
    const there = await readLevel(id);
    const both = there ? await merged(there.text, entry.text) : entry;
    if (!both) copy++;
    else if (await swapLevel(id, there?.text, both)) return { ...both, id };
  }
}

export async function keepLevels(found: readonly FoundLevel[]): Promise<LevelRow[]> {
  const rows: LevelRow[] = [];
  for (const level of found) rows.push(await keepLevel(level));
  return rows;
}

/** The level itself if it is the player's own, or else a copy that is. */
export async function editableLevel(row: LevelRow): Promise<LevelRow> {
  if (!row.received) return row;
  return keepLevel(await callWithRetry("my_levels.copy", { saved: row.text, title: null, now: Date.now() }));
}

async function merged(saved: string, other: string): Promise<LevelEntry | null> {
  try {
    return await callWithRetry("my_levels.merge", { saved, other });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
