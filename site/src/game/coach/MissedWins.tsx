import { useEffect, useState } from "preact/hooks";
import type { OwnSummary } from "../../engine/generated/training";
import { texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { keepMissedWins } from "../ownPuzzles";
import type { AnySession } from "../Session";

const t = texts("coach.missedWins");

/** Makes puzzles of the forced wins that the player missed in a finished game, and leads to the first. */
export function MissedWins({ session }: { session: AnySession }) {
  const [found, setFound] = useState<readonly OwnSummary[]>([]);
  useEffect(() => {
    const stop = new AbortController();
    keepMissedWins(session, stop.signal).then(setFound, (error: unknown) => stop.signal.aborted || report(error));
    return () => stop.abort();
  }, [session]);
  const [first] = found;
  return (
    <div class="missed-wins" aria-live="polite">
      {first && (
        <a class="button" href={first.link}>
          {t("found", { n: found.length })}
        </a>
      )}
    </div>
  );
}
