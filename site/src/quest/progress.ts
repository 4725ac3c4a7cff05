// The campaign's progress: one string, which Python writes and reads and the page only stores.

import { call, Refusal } from "../engine";
import type { RunResult } from "../engine/generated/quest";
import { download } from "../platform/files";
import { notify, refuse } from "../platform/notices";
import { keepAside, read, swap } from "../platform/storage";
import { say, texts } from "../platform/texts";

const t = texts("quest.progress");

export const PROGRESS = "quest:progress";

/** Asks the engine something about the stored progress, and stores what `changed` finds in the answer. */
export async function withProgress<Answer>(
  ask: (progress: string | null) => Promise<Answer>,
  changed: (answer: Answer) => string | null = () => null,
): Promise<Answer> {
  for (;;) {
    const stored = asText(await read(PROGRESS));
    const untouched = (now: unknown) => asText(now) === stored;
    try {
      const answer = await ask(stored);
      const progress = changed(answer);
      // If another tab has got there first, the engine is asked again with what that one stored.
      if (progress === null || (await swap<unknown>(PROGRESS, untouched, progress))) return answer;
    } catch (error) {
      if (!(error instanceof Refusal) || stored === null) throw error;
      if (error.reason.key === "quest.newer_progress") {
        // The release that wrote it will want it again, so nothing is stored over it.
        refuse(say(error.reason));
        return ask(null);
      }
      if (error.reason.key !== "quest.damaged_progress") throw error;
      await keepAside("progress", stored);
      await swap<unknown>(PROGRESS, untouched, null);
      notify(t("damaged"), { label: t("save"), run: () => download("monad-quest-progress.txt", stored) });
    }
  }
}

export function finishRun(): Promise<RunResult> {
  return withProgress(
    (progress) => call("quest.finish", { progress }),
    (finished) => finished.progress,
  );
}

function asText(stored: unknown): string | null {
  if (stored === undefined || stored === null) return null;
  return typeof stored === "string" ? stored : JSON.stringify(stored);
}
