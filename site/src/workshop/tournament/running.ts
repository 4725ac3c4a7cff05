// Starting, pausing and ending the tournament. One tab at a time plays its games, while it is in the workshop.

import { computed, effect, signal } from "@preact/signals";
import { tableGame } from "../../boards/catalogue";
import type { Mishap } from "../../engine/generated/tournament";
import { callWithRetry } from "../../engine/retry";
import { fragment } from "../../platform/router";
import { onChange, write } from "../../platform/storage";
import { Task } from "../results/Task";
import { checkBot } from "../sandbox";
import { Contest, deleteGames } from "./Contest";
import { changePlan, loadPlan, plan } from "./plan";

/** A tab writes this as it takes over. */
const PLAYER = "tournament:tab";
/** In a tab's session, between leaving the page and coming back. A tab that has crashed does not go on unasked. */
const RESUME = "pygames:tournament-resumes";

export const task = new Task();
/** By its code, why each bot that has been tried cannot play, or null. */
export const checked = signal<ReadonlyMap<string, Mishap | null>>(new Map());

const seed = computed(() => plan.value?.start?.seed);
export const contest = computed(() => {
  const begun = seed.value === undefined ? undefined : plan.peek();
  return begun?.start ? new Contest(begun, begun.start) : undefined;
});

onChange((key, elsewhere) => key === PLAYER && elsewhere && task.stop());
effect(() => void (fragment.value.startsWith("#/bots") || task.stop()));
addEventListener("pagehide", () => exchangeResume(task.running.peek()));
addEventListener("pageshow", ({ persisted }) => persisted && exchangeResume(false));

export async function restoreTournament(): Promise<void> {
  await loadPlan();
  if (exchangeResume(false) && contest.peek()) void resume();
}

export function begin(): Promise<void> {
  checked.value = new Map();
  return task.run(async (stop) => {
    await changePlan(async (old) => {
      if (old.start) return old;
      for (const { code, built_in } of old.entrants) {
        if (built_in || checked.peek().has(code)) continue;
        const fault = await checkBot(code, stop);
        checked.value = new Map(checked.peek()).set(code, fault && { reason: fault.reason, line: fault.line });
      }
      const unloaded = old.entrants.map(({ code }) => checked.peek().get(code) ?? null);
      const options = tableGame(old.game)?.setup?.options(old.chosen, 2) ?? {};
      return callWithRetry("tournament.begin", { plan: old, unloaded, options });
    });
    await play(stop);
  });
}

export const resume = () => task.run(play);

/** Back to the list of bots, without the results. */
export async function end(keepBots: boolean): Promise<void> {
  task.stop();
  await write(PLAYER, Date.now());
  await changePlan((old) => ({ ...old, start: null, entrants: keepBots ? old.entrants : [] }));
  await deleteGames();
}

async function play(stop: AbortSignal): Promise<void> {
  await write(PLAYER, Date.now());
  await contest.peek()?.play(stop);
}

/** Gives what was noted before. */
function exchangeResume(wanted: boolean): boolean {
  try {
    const before = sessionStorage.getItem(RESUME) === "true";
    sessionStorage.setItem(RESUME, String(wanted));
    return before;
  } catch {
    return false; // with storage denied, there is nothing to come back to
  }
}
