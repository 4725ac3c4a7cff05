// Stores a game that Python has just started or opened, and gives the route on which it is played.

import { call, engineReady } from "../engine";
import type { Upload } from "../engine/generated/core";
import type { Opened } from "../engine/generated/local";
import type { Stored } from "../engine/generated/session";
import { retryIfLost } from "../engine/retry";
import { now } from "../platform/awakeClock";
import { notify } from "../platform/notices";
import { texts } from "../platform/texts";
import { continueSlowGame } from "./continueSlowGame";
import { close, Handoff, newHandle } from "./handles";
import { savesStartingWith, storeGame } from "./savedGames";

const t = texts("game.opened");

export const openedGames = new Handoff<Opened>();

/** `begin` calls a function that opens a new game under this handle. */
export async function startGame(begin: (common: { handle: number; now: number }) => Promise<Opened>): Promise<string> {
  const handle = newHandle();
  const opened = await retryIfLost(() => begin({ handle, now: now() }));
  await storeReply(opened.key, undefined, opened.reply.stored);
  return routeTo(handle, opened);
}

/** A link, record or diagram, in any text. Python says what it is. */
export function openText(source: string | Upload): Promise<string> {
  return retryIfLost(() => tryToOpen(source));
}

async function tryToOpen(source: string | Upload): Promise<string> {
  await engineReady(); // or a clock would count the wait
  const handle = newHandle();
  const found = await call("local.open_text", { handle, source, now: now() });
  if ("fragment" in found) return found.fragment;
  const slow = await continueSlowGame(handle, found.key);
  if (slow) {
    close(handle);
    return slow;
  }
  const opened = await place(handle, found, true);
  if (opened.relation !== "new" && opened.relation !== "same") notify(t(opened.relation, { n: opened.new_moves }));
  return routeTo(handle, opened);
}

/** Puts the game of another session among the saved ones, with the seats as this device has them there. */
export async function saveCopy(source: number): Promise<string> {
  const handle = newHandle();
  const { key } = await place(handle, await call("local.copy", { handle, source, now: now() }), false);
  close(handle);
  return `#/play/${key}`;
}

export async function storeReply(key: string, old: string | undefined, stored: Stored | null): Promise<boolean> {
  if (!stored?.summary || stored.text === old) return true;
  const { text, summary, preview } = stored;
  return storeGame(key, old, {
    save: text,
    summary,
    preview: { view: preview, status: summary.status, over: summary.over },
  });
}

/** Only a game of which this device has a copy takes a second call. */
async function place(handle: number, asNew: Opened, keep_seats: boolean): Promise<Opened> {
  for (;;) {
    const saves = await savesStartingWith(asNew.key);
    const isKnown = Object.keys(saves).length > 0;
    const opened = isKnown ? await call("local.place", { handle, saves, keep_seats, now: now() }) : asNew;
    if (await storeReply(opened.key, saves[opened.key], opened.reply.stored)) return opened;
  }
}

function routeTo(handle: number, opened: Opened): string {
  openedGames.put(opened.key, handle, opened);
  return `#/play/${opened.key}`;
}
