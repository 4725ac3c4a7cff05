// The campaign's progress: one string, which Python writes and reads and the page only stores.

import { call, Refusal } from "../engine";
import type { RunResult } from "../engine/generated/quest";
import { callWithRetry } from "../engine/retry";
import { download } from "../platform/files";
import { notify, refuse } from "../platform/notices";
import { isUnsaved, keepAside, read, revise, swap } from "../platform/storage";
import { texts } from "../platform/texts";
import { asText, moveAside } from "./stored";

const t = texts("quest.progress");

export const PROGRESS = "quest:progress";

export interface StoredResult extends RunResult {
  /** The level is in the campaign, and open. */
  counts: boolean;
  /** It will still be there after a reload. */
  saved: boolean;
}

/** Asks the engine something about the stored progress. `writable` is false if what is stored must stay as it is. */
export async function withProgress<Answer>(
  ask: (progress: string | null, writable: boolean) => Promise<Answer>,
): Promise<Answer> {
  for (;;) {
    const stored = asText(await read(PROGRESS));
    try {
      return await ask(stored, true);
    } catch (error) {
      if (!(error instanceof Refusal) || stored === null) throw error;
      if (error.reason.key === "core.stored_newer") {
        // The release that wrote it will want it again, so nothing is stored over it.
        refuse(error.reason);
        return ask(null, false);
      }
      if (error.reason.key !== "core.stored_damaged") throw error;
      const kept = await moveAside(PROGRESS, "progress", stored);
      const copy = { label: t("save"), run: () => download("monad-quest-progress.txt", stored) };
      notify(t(kept ? "damaged" : "notKept"), copy);
      if (!kept) return ask(null, false);
    }
  }
}

/** Adds the run that has reached its portal to the stored progress. */
export async function finishRun(): Promise<StoredResult> {
  for (;;) {
    const result = await withProgress(async (progress, writable): Promise<StoredResult | null> => {
      const run = await call("quest.finish", { progress });
      if (run.progress === null) return { ...run, counts: false, saved: false };
      if (!writable) {
        return { ...run, progress: null, best: false, new_gems: 0, opened: [], next: null, counts: true, saved: false };
      }
      const ours = run.progress;
      const swapped = await swap<unknown>(
        PROGRESS,
        (now) => asText(now) === progress,
        run.progress,
        () => mergeIntoStored(ours),
      );
      return swapped ? { ...run, counts: true, saved: !isUnsaved(PROGRESS) } : null;
    });
    // If another tab has got there first, the engine is asked again with what that one stored.
    if (result) return result;
  }
}

/** For progress that was still unsaved when another tab stored its own. */
async function mergeIntoStored(other: string): Promise<void> {
  try {
    await revise<unknown>(PROGRESS, (stored) =>
      callWithRetry("quest.merge_progress", { progress: asText(stored), other }),
    );
  } catch {
    await keepAside("progress", other);
  }
}
