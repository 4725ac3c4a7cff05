// The device's one tournament, as it is stored. Every tab shows the same.

import { signal } from "@preact/signals";
import { TABLE_GAMES } from "../../boards/catalogue";
import { Refusal } from "../../engine";
import { TOURNAMENT } from "../../engine/generated/constants";
import type { Plan } from "../../engine/generated/tournament";
import { callWithRetry } from "../../engine/retry";
import { Queue } from "../../platform/queue";
import { keepAside, onChange, read, revise, swap, textIn } from "../../platform/storage";
import { report } from "../../ui/report";

const KEY = "tournament:plan";
const EMPTY: Plan = {
  format: TOURNAMENT.format,
  game: TABLE_GAMES[0]?.id ?? "",
  games: 2,
  chosen: {},
  entrants: [],
  start: null,
};

const queue = new Queue();
/** The text that `plan` was made from. */
let known: string | undefined;

/** Undefined until it has been read. */
export const plan = signal<Plan | undefined>(undefined);

onChange((key, elsewhere) => {
  if (key === KEY && elsewhere && plan.peek()) loadPlan().catch(report);
});

export function loadPlan(): Promise<void> {
  return queue.add(async () => {
    const text = textIn(await read(KEY), "text");
    const found = await planIn(text);
    [known, plan.value] = [found === EMPTY ? undefined : text, found];
  });
}

/** `change` is given the plan as it is stored by then. */
export function changePlan(change: (old: Plan) => Plan | Promise<Plan>): Promise<void> {
  return queue.add(async () => {
    let changed = EMPTY;
    const { text } = await revise<{ text: string }>(KEY, async (stored) => {
      changed = await change(await planIn(textIn(stored, "text")));
      return { text: JSON.stringify(changed) };
    });
    [known, plan.value] = [text, changed];
  });
}

/** One that cannot be read is kept aside. */
async function planIn(text: string | undefined): Promise<Plan> {
  if (text === undefined) return EMPTY;
  if (text === known) return plan.peek() ?? EMPTY;
  try {
    return await callWithRetry("tournament.read", { text });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await keepAside("tournament", text);
    await swap(KEY, (stored) => textIn(stored, "text") === text, undefined);
    report(error);
    return EMPTY;
  }
}
