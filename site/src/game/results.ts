// Results against the bots. `text` is the stored format; the tallies are kept beside it for the set-up screen.

import { effect, signal } from "@preact/signals";
import { Refusal } from "../engine";
import { BOT_LEVELS } from "../engine/generated/constants";
import type { Result, Tally } from "../engine/generated/local";
import { callWithRetry } from "../engine/retry";
import { changed, keepAside, read, revise, textIn } from "../platform/storage";
import { malformed, ratings, ratingsRead, reviseRating } from "./ratings";

export const RESULTS = "results";

export interface StoredResults {
  text: string;
  tallies: Record<string, Tally>;
}

export const tallies = signal<Record<string, Tally | undefined>>({});

effect(() => {
  if (changed.value && changed.value.key !== RESULTS) return;
  void read<StoredResults>(RESULTS).then((stored) => {
    tallies.value = Object.fromEntries(Object.entries(stored?.tallies ?? {}).filter(([, tally]) => isTally(tally)));
  });
});

/** One that is malformed is left out, until the next result derives them all again. */
function isTally(value: unknown): boolean {
  const { levels, suggested } = Object(value);
  const isCounts = (counts: unknown) => Array.isArray(counts) && counts.every(Number.isInteger);
  return BOT_LEVELS.includes(suggested) && Array.isArray(levels) && levels.every(isCounts);
}

/** Brings a game's rating up to date with this result, and with those that a release without ratings has stored. */
export async function rateGames(game: string, result: Result | null = null): Promise<void> {
  const results = textIn(await read(RESULTS), "text") ?? null;
  await reviseRating(game, (stored, time) =>
    callWithRetry("rating.rate_games", { stored, game, results, result, time }),
  );
}

/** Rates the results that a release without ratings has stored, and derives a malformed rating again from its text. */
export async function keepRatingsInStep(): Promise<void> {
  await ratingsRead;
  const tried = new Set<string>();
  effect(() => {
    const behind = Object.entries(tallies.value).flatMap(([game, tally]) => {
      const played = tally?.levels.flat().reduce((sum, count) => sum + count, 0) ?? 0;
      return played > (ratings.value[game]?.seen ?? 0) ? game : [];
    });
    for (const subject of [...behind, ...malformed.value]) {
      // If it fails, as with a rating of a later release, the next result tries again and says why.
      if (!tried.has(subject)) rateGames(subject).catch(() => {});
      tried.add(subject);
    }
  });
}

/** The rating comes first, since it takes any stored result that it has not been told of for an older release's. */
export async function score(game: string, result: Result): Promise<void> {
  await rateGames(game, result).finally(() => tally(result));
}

async function tally(result: Result): Promise<void> {
  await revise<StoredResults>(RESULTS, async (stored) => {
    const text = textIn(stored, "text") ?? null;
    const scored = await callWithRetry("local.score", { stored: text, result }).catch(async (error: unknown) => {
      if (!(text && error instanceof Refusal && error.reason.key === "core.stored_damaged")) throw error;
      await keepAside("results", text);
      return callWithRetry("local.score", { stored: null, result });
    });
    return { text: scored.results, tallies: scored.tallies };
  });
}
