// Results against the bots. `text` is the stored format; the tallies are kept beside it for the set-up screen.

import { effect, signal } from "@preact/signals";
import { call, Refusal } from "../engine";
import type { Tally } from "../engine/generated/local";
import { changed, keepAside, read, revise } from "../platform/storage";

export const RESULTS = "results";

export interface StoredResults {
  text: string;
  tallies: Record<string, Tally>;
}

export const tallies = signal<Record<string, Tally | undefined>>({});

effect(() => {
  if (changed.value && changed.value.key !== RESULTS) return;
  void read<StoredResults>(RESULTS).then((stored) => {
    tallies.value = stored?.tallies ?? {};
  });
});

export async function score(save: string): Promise<void> {
  await revise<StoredResults>(RESULTS, async (stored) => {
    const scored = await call("local.score", { stored: stored?.text ?? null, save }).catch(async (error: unknown) => {
      if (!(stored && error instanceof Refusal && error.reason.key === "core.stored_damaged")) throw error;
      await keepAside("results", stored.text);
      return call("local.score", { stored: null, save });
    });
    return { text: scored.results, tallies: scored.tallies };
  });
}
