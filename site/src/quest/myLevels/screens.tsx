// Which screen of My levels and the editor a fragment leads to.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { forward } from "../../platform/router";
import { texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { lastLevelId } from "../editor/draft";
import { Editor } from "../editor/Editor";
import type { LevelChoice } from "../play/levelChoice";
import { ExitButtons } from "../play/Menu";
import { PlayScreen } from "../play/PlayScreen";
import { EDITOR, editorRoute, MAP, MY_LEVELS } from "../routes";
import { type Checking, importLevels, showImported } from "./importing";
import { MyLevels } from "./MyLevels";
import { listedLevel, trialLevel } from "./playing";
import { requireLevel } from "./storedLevels";

const t = texts("quest.opening");

/** Nothing for a fragment that is not theirs. */
export function myLevelsScreen(route: string): ComponentChildren {
  if (/^#(level|pack)\d/.test(route)) {
    return <Opening key={route} fallback={MAP} open={(checking) => sharedLevel(route, checking)} />;
  }
  const [, , area, id, ...rest] = route.split("/");
  if (`${MAP}/${area}` === MY_LEVELS) {
    if (!id) return <MyLevels />;
    return (
      <Opening
        key={route}
        fallback={MY_LEVELS}
        open={async () => listedLevel(await requireLevel(id), Number(rest[0]))}
      />
    );
  }
  if (`${MAP}/${area}` !== EDITOR) return undefined;
  if (id === "try") return <Opening key={route} fallback={EDITOR} open={async () => trialLevel(await lastLevelId())} />;
  if (!id || rest[0] !== "try") return <Editor id={id} />;
  const start = /^(\d+)-(\d+)$/
    .exec(rest[1] ?? "")
    ?.slice(1)
    .map((place) => Number(place) - 1);
  return <Opening key={route} fallback={editorRoute(id)} open={() => trialLevel(id, start)} />;
}

async function sharedLevel(link: string, checking: Checking): Promise<LevelChoice | undefined> {
  const rows = await importLevels(link, false, checking);
  if (rows[0] && !link.startsWith("#pack")) return listedLevel(rows[0]);
  if (!checking.signal?.aborted) showImported(rows, forward);
  return undefined;
}

interface OpeningProps {
  open: (checking: Checking) => Promise<LevelChoice | undefined>;
  /** Where a refusal is shown. */
  fallback: string;
}

/** Shows how far the check of a long run has come, and then the level. */
function Opening({ open, fallback }: OpeningProps) {
  const [choice, setChoice] = useState<LevelChoice>();
  const [percent, setPercent] = useState<number>();
  useEffect(() => {
    const leaving = new AbortController();
    const onProgress = (fraction: number) => setPercent(10 * Math.floor(fraction * 10));
    open({ signal: leaving.signal, onProgress }).then(setChoice, (error) => {
      if (leaving.signal.aborted) return;
      forward(fallback);
      report(error);
    });
    return () => leaving.abort();
  }, []);
  if (choice) return <PlayScreen find={async () => choice} />;
  return (
    <main class="quest-play" tabIndex={-1}>
      <p role="status" class="quest-loading">
        {percent === undefined ? t("loading") : t("checking", { percent })}
      </p>
      <ExitButtons />
    </main>
  );
}
