// What is kept of a game between two bots, and the words for it.

import type { Mishap, SeatMishap } from "../../engine/generated/tournament";
import type { BuiltIn } from "../../engine/generated/workshop";
import { retryIfLost } from "../../engine/retry";
import { language, say, texts } from "../../platform/texts";
import { playGame } from "../sandbox";

const t = texts("ladder.result");

export interface KeptGame {
  /** Those of seat 0. */
  points: number;
  fault: SeatMishap | null;
  /** Empty if nobody was asked for a move. */
  record: string;
}

export async function playAndKeep(table: Parameters<typeof playGame>[0], signal: AbortSignal): Promise<KeptGame> {
  const { points, fault, record } = await retryIfLost(() => playGame(table, { signal }));
  return {
    points: points[0] ?? 0,
    fault: fault && { seat: fault.seat, reason: fault.reason, line: fault.line },
    record,
  };
}

export function isKeptGame(stored: unknown): stored is KeptGame {
  const { points, fault, record } = Object(stored);
  const isFault = [0, 1].includes(fault?.seat) && typeof fault.reason?.key === "string" && fault.reason.values;
  return [0, 0.5, 1].includes(points) && typeof record === "string" && Boolean(fault === null || isFault);
}

export const pointsOf = ({ points }: { points: number }, seat: number) => (seat ? 1 - points : points);

export const outcomeOf = (points: number) => (points === 1 ? "won" : points ? "drawn" : "lost");

export const outcomeText = (points: number) => t(outcomeOf(points));

/** As in a crosstable: ½, 1, 1½. */
export const pointsText = (points: number) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points));

export const percent = (share: number) => share.toLocaleString(language.value, { style: "percent" });

export const mishapText = ({ reason, line }: Mishap) => (line ? t("inLine", { line, why: say(reason) }) : say(reason));

export function builtInName(bot: BuiltIn): string {
  return bot === "random" || bot === "greedy" ? t(bot) : t("level", { n: Number(bot.slice("level".length)) });
}
