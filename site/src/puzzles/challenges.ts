// A date's four challenges, with what the player has made of each, and that as a text for a chat.

import type { PuzzleResult } from "../engine/generated/training";
import { doneOn, streak, today } from "../game/daily";
import { timeText } from "../game/timeText";
import { copy } from "../platform/files";
import { siteUrl } from "../platform/router";
import { texts } from "../platform/texts";
import { dateText } from "./dates";
import { PUZZLE_GAMES } from "./games";

const t = texts("daily.challenges");

const MOST_MISTAKES_DRAWN = 5;

export interface Challenge {
  id: string;
  title: string;
  href: string;
  state: "open" | "clean" | "helped" | "shown";
  /** The state in a word or two. */
  note: string;
  /** The state for a chat. It names no move. */
  marks: string;
}

export function challengesOn(date: string): Challenge[] {
  const { puzzles, ticks } = doneOn(date);
  const trial =
    ticks === null
      ? ({ state: "open", note: t("trial"), marks: "⬜" } as const)
      : ({ state: "clean", note: timeText(ticks), marks: `⏱️ ${timeText(ticks)}` } as const);
  return [
    ...PUZZLE_GAMES.map(({ id, title }) => ({
      id,
      title,
      href: `#/puzzles/daily/${date}/${id}`,
      ...standing(puzzles[id]),
    })),
    { id: "quest", title: "Quest", href: `#/quest/daily/${date}`, ...trial },
  ];
}

function standing(result: PuzzleResult | undefined): Pick<Challenge, "state" | "note" | "marks"> {
  if (!result) return { state: "open", note: t("open"), marks: "⬜" };
  const mistakes = Math.max(0, Number(result.mistakes) || 0);
  const before = "🟥".repeat(Math.min(mistakes, MOST_MISTAKES_DRAWN)) + (result.hinted ? "💡" : "");
  if (!result.solved) return { state: "shown", note: t("shown"), marks: `${before}🏳️` };
  const note = mistakes || !result.hinted ? t("tries", { n: mistakes + 1 }) : t("hinted");
  return { state: before ? "helped" : "clean", note, marks: `${before}🟩` };
}

function resultText(date: string): string {
  return [
    `pygames · ${dateText(date, { dateStyle: "medium" })}`,
    ...challengesOn(date).map(({ title, marks }) => `${title} ${marks}`),
    ...(date === today() && streak.value ? [`🔥 ${t("streak", { n: streak.value })}`] : []),
    `${siteUrl()}#/puzzles/daily/${date}`,
  ].join("\n");
}

export const copyResult = (date: string) => copy(resultText(date));
