// The daily challenge: today's date, what the player has done of each date's four, and the streak.

import { computed, signal } from "@preact/signals";
import { Refusal } from "../engine";
import type { DailySummary, Day, PuzzleResult, Today } from "../engine/generated/training";
import { callWithRetry } from "../engine/retry";
import { refuse } from "../platform/notices";
import { StoredList } from "../platform/StoredList";
import { keepAside, revise, textIn } from "../platform/storage";

const KEY = "daily/days";
/** A timer set for midnight would miss a clock that is corrected, and a device that sleeps. */
const LOOK_AT_CLOCK_MS = 5000;

function readClock(): Today {
  const now = new Date();
  const offset = -now.getTimezoneOffset() || 0;
  return { date: new Date(now.getTime() + offset * 60_000).toISOString().slice(0, 10), offset };
}

const clock = signal(readClock());

function lookAtClock(): Today {
  const now = readClock();
  if (JSON.stringify(now) !== JSON.stringify(clock.peek())) clock.value = now;
  return now;
}

setInterval(lookAtClock, LOOK_AT_CLOCK_MS);
document.addEventListener("visibilitychange", lookAtClock);

/** The date on the player's calendar, as `2027-01-31`. A component that asks is drawn again when it changes. */
export function today(): string {
  void clock.value;
  return readClock().date;
}

const list = new StoredList([KEY], (_, stored) => Object(stored) as Partial<DailySummary>);
list.follow();
void list.load();

/** Whether `doneOn` and `streak` say what is stored. */
export const dailyRead = list.complete;

const summary = computed(() => list.rows.value.get(KEY));

export function doneOn(date: string): Day {
  const { puzzles, ticks } = Object(summary.value?.days?.[date]);
  return { puzzles: Object(puzzles), ticks: Number.isInteger(ticks) ? ticks : null };
}

/** Whether a recent date counts for the streak. */
export function isCounted(date: string): boolean {
  const counted = summary.value?.counted;
  return Array.isArray(counted) && counted.includes(date);
}

/** Days in a row, from the tables that Python has stored. A clock that was set back shows the streak as it stood. */
export const streak = computed((): number => {
  const [{ date, offset }, { latest, streaks, streaks_east } = {}] = [clock.value, summary.value];
  const table = latest && offset > latest.offset ? streaks_east : streaks;
  return Number(table?.[date] ?? (latest && date < latest.date ? table?.[latest.date] : 0)) || 0;
});

/** A finished run of a date's time trial. The best time stays. */
export function recordTrial(date: string, ticks: number): Promise<void> {
  return record(date, { puzzles: {}, ticks });
}

export function recordPuzzle(date: string, game: string, result: PuzzleResult): Promise<void> {
  return record(date, { puzzles: { [game]: result }, ticks: null });
}

async function record(day: string, done: Day): Promise<void> {
  const add = (stored: string | null) =>
    callWithRetry("training.record_day", { stored, day, done, today: lookAtClock() });
  await revise(KEY, (stored) => {
    const text = textIn(stored, "text") ?? null;
    return add(text).catch(async (error: unknown) => {
      if (!(text && error instanceof Refusal && error.reason.key === "core.stored_damaged")) throw error;
      await keepAside("daily", text);
      refuse(error.reason);
      return add(null);
    });
  });
  await list.refresh();
}
