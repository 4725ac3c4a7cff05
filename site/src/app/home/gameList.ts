// The home page's list of games and tables.
//
// It is read from the entries themselves, once for each visit. A stored index could not be trusted, since a tab of an
// older release writes entries without it. So that a long list shows at once, the keys of its first page are
// remembered: those entries are read first, and the rest in the background.

import { computed, signal } from "@preact/signals";
import { GAMES } from "../../game/savedGames";
import { SLOW_GAMES } from "../../game/storedSlowGames";
import { TABLES } from "../../game/storedTables";
import { StoredList } from "../../platform/StoredList";
import { setting, THIS_DEVICE } from "../../platform/settings";
import { onChange } from "../../platform/storage";
import { type GameRow, titleOf, toGameRow } from "./gameRow";

/** So many open games lead the page, and the others stand further down. */
export const LATEST = 2;
export const PAGE_SIZE = 12;
/** A list up to this length is read whole in about the time of its first page. */
const SHORT_LIST = 50;
/** Python starts first. */
const BACKGROUND_DELAY_MS = 1500;
const LONGEST_WAIT_MS = 250;

interface FirstPage {
  keys: string[];
  /** How many games were finished. */
  finished: number;
}

function isFirstPage(value: unknown): boolean {
  const { keys, finished } = Object(value);
  return Array.isArray(keys) && keys.every((key) => typeof key === "string") && Number.isInteger(finished);
}

const firstPage = setting<FirstPage | null>(`${THIS_DEVICE}firstPage`, null, isFirstPage, { expendable: true });

const list = new StoredList([GAMES, TABLES, SLOW_GAMES], (key, stored) => {
  const row = toGameRow(key, stored);
  return row?.slow?.inInbox ? undefined : row;
});

/** Newest first. */
export const games = computed(() => [...list.rows.value.values()].sort(newestFirst));
export const isComplete = list.complete;
/** Whether the first page is there, or is taking too long to wait for. */
export const isSettled = signal(false);
/** A long list with no first page to show, as on the first visit after an update. */
export const isAwaited = computed(() => list.slow.value && !isComplete.value && games.value.length === 0);

/** Until the list is complete, this is what was remembered and what has ended since. */
export const finishedCount = computed(
  () => games.value.filter((row) => row.over).length + (isComplete.value ? 0 : (firstPage.value?.finished ?? 0)),
);

// A game that is played goes to the top, also if the next visit comes before the list is read again.
onChange((key, elsewhere) => {
  const page = firstPage.peek();
  if (!page || elsewhere || !list.covers(key) || key.startsWith(SLOW_GAMES) || page.keys.includes(key)) return;
  firstPage.value = { ...page, keys: [key, ...page.keys].slice(0, 3 * PAGE_SIZE) };
});

export function newestFirst(a: GameRow, b: GameRow): number {
  return (b.changed ?? 0) - (a.changed ?? 0) || (a.key < b.key ? -1 : 1);
}

/** Keeps `games` up to date, until the function that it returns is called. */
export function followGames(): () => void {
  const keys = isComplete.peek() ? undefined : firstPage.peek()?.keys;
  const reading = keys ? list.refresh(keys.filter((key) => list.covers(key))) : list.load();
  void Promise.race([reading, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).finally(() => {
    isSettled.value = true;
  });
  const timer = setTimeout(loadAllGames, BACKGROUND_DELAY_MS);
  const stops = [list.follow(), games.subscribe(rememberFirstPage), isComplete.subscribe(rememberFirstPage)];
  return () => {
    clearTimeout(timer);
    for (const stop of stops) stop();
  };
}

export async function loadAllGames(): Promise<void> {
  await list.load();
  await list.refresh();
  rememberFirstPage();
}

function rememberFirstPage(): void {
  if (!isComplete.peek()) return;
  const all = games.peek();
  const open = all.filter((row) => !row.over);
  // One more than is shown, which tells that there are more.
  const keys = open.slice(0, LATEST + PAGE_SIZE + 1).map((row) => row.key);
  firstPage.value = all.length > SHORT_LIST ? { keys, finished: all.length - open.length } : null;
}

const searchTexts = new WeakMap<GameRow, string>();

/** The rows whose game and players hold every word of the query, whatever the case and the accents. */
export function search(rows: readonly GameRow[], query: string): readonly GameRow[] {
  const words = folded(query)
    .split(/[\s,:]+/)
    .filter(Boolean);
  if (words.length === 0) return rows;
  return rows.filter((row) => {
    const text = searchTexts.get(row) ?? folded(titleOf(row));
    searchTexts.set(row, text);
    return words.every((word) => text.includes(word));
  });
}

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss");
}
