// The player's ratings: one for each table game, under its id, and one for its puzzles, under `puzzles-<id>`.

import { computed } from "@preact/signals";
import { Refusal } from "../engine";
import { BOT_RATINGS } from "../engine/generated/constants";
import type { StoredRating } from "../engine/generated/rating";
import { callWithRetry } from "../engine/retry";
import { refuse } from "../platform/notices";
import { StoredList } from "../platform/StoredList";
import { keepAside, revise, textIn } from "../platform/storage";
import { texts } from "../platform/texts";

const t = texts("game.ratings");

const RATINGS = "rating/";

export type { StoredRating };

const list = new StoredList([RATINGS], (_, stored) => (isRating(stored) ? stored : "malformed"));
list.follow();

/** Resolves once `ratings` holds what is stored. */
export const ratingsRead = list.load();

const bySubject = computed(() => [...list.rows.value].map(([key, row]) => [key.slice(RATINGS.length), row] as const));

/** By subject, without those that are `malformed`. */
export const ratings = computed<Record<string, StoredRating | undefined>>(() =>
  Object.fromEntries(bySubject.value.flatMap(([subject, row]) => (row === "malformed" ? [] : [[subject, row]]))),
);

export const malformed = computed(() =>
  bySubject.value.flatMap(([subject, row]) => (row === "malformed" ? subject : [])),
);

/** For each level. */
export const botRatings = (game: string): readonly number[] => (BOT_RATINGS as Record<string, number[]>)[game] ?? [];

function isRating(value: unknown): value is StoredRating {
  const { text, rating, deviation, best, rated, seen, graph, last } = Object(value);
  const isPoint = (point: unknown) => Array.isArray(point) && point.length === 2 && point.every(Number.isInteger);
  return (
    typeof text === "string" &&
    [rating, deviation, best, rated, seen].every(Number.isInteger) &&
    Array.isArray(graph) &&
    graph.every(isPoint) &&
    (last === null || Number.isInteger(last?.[1]))
  );
}

/** With a question mark while it is provisional. */
export const ratingText = ({ rating, provisional }: StoredRating) => `${rating}${provisional ? "?" : ""}`;

/** What this result did to the rating, as "+12", if it is the latest. */
export function changeText({ last }: StoredRating, id: string): string | undefined {
  return last?.[0] === id ? `${last[1] < 0 ? "−" : "+"}${Math.abs(last[1])}` : undefined;
}

interface Attempt {
  subject: string;
  /** It counts once. */
  id: string;
  opponent: number;
  /** From 0 to 1. */
  score: number;
}

export function rate({ subject, ...attempt }: Attempt): Promise<StoredRating> {
  return reviseRating(subject, (stored, time) => callWithRetry("rating.rate", { ...attempt, stored, time }));
}

/** A damaged rating is kept aside and starts afresh. */
export function reviseRating(
  subject: string,
  change: (stored: string | null, time: number) => Promise<StoredRating>,
): Promise<StoredRating> {
  const time = Math.floor(Date.now() / 1000);
  return revise<StoredRating>(RATINGS + subject, (stored) => {
    const text = textIn(stored, "text") ?? null;
    return change(text, time).catch(async (error: unknown) => {
      if (!(text && error instanceof Refusal && error.reason.key === "core.stored_damaged")) throw error;
      const afresh = await change(null, time);
      await keepAside("rating", text);
      refuse(t("damaged"));
      return afresh;
    });
  });
}
