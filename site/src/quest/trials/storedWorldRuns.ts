// The best run through each world, as an entry of a collection.

import { Refusal } from "../../engine";
import { callWithRetry } from "../../engine/retry";
import { refuse } from "../../platform/notices";
import { StoredList } from "../../platform/StoredList";
import { isUnsaved, read, revise, textIn } from "../../platform/storage";
import { asText, moveAside } from "../stored";

const PREFIX = "world-run/";

export const worldRunKey = (world: string) => PREFIX + world;

const textOf = (entry: unknown) => textIn(entry, "text") ?? asText(entry);

/** The ticks of each, by its key. */
export const bestWorldRuns = new StoredList([PREFIX], (_, stored): number | undefined => {
  const { ticks } = Object(stored);
  return Number.isInteger(ticks) ? ticks : undefined;
});

/** The ticks of each level in the best run. A damaged one is kept aside, and one of a newer release left in place. */
export async function bestSplits(world: string): Promise<number[] | null> {
  const entry = await read(worldRunKey(world));
  try {
    return await callWithRetry("quest.best_world_run", { world, stored: textOf(entry) });
  } catch (error) {
    if (!(error instanceof Refusal && error.reason.key.startsWith("core.stored_"))) throw error;
    if (error.reason.key === "core.stored_damaged")
      await moveAside(worldRunKey(world), "world-run", asText(entry) ?? "");
    refuse(error.reason);
    return null;
  }
}

/** Keeps the run if it is the best. Resolves to whether what is stored will still be there after a reload. */
export async function recordWorldRun(world: string, ticks: number[]): Promise<boolean> {
  await revise(worldRunKey(world), (entry) =>
    callWithRetry("quest.add_world_run", { world, ticks, stored: textOf(entry) }),
  );
  return !isUnsaved(worldRunKey(world));
}
