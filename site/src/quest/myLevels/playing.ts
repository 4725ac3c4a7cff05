// What the play screen needs of a level in the list: where to start, the time to beat, and keeping the result.

import { type Signal, signal } from "@preact/signals";
import { Refusal } from "../../engine";
import type { RunResult } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { go } from "../../platform/router";
import { sentences, texts } from "../../platform/texts";
import { checked, openLevel, savedLevel } from "../editor/draft";
import type { LevelChoice } from "../play/levelChoice";
import { editorRoute } from "../routes";
import { timeText } from "../time";
import { importLevels, openInEditor } from "./importing";
import { allLevels, editableLevel, inEveryPack, type LevelRow, listTab, playRoute, updateLevel } from "./storedLevels";

const t = texts("quest.playing");

/** A level of the list, while it is played. */
export class KeptLevel {
  readonly row: Signal<LevelRow>;
  /** What the last finish has changed. */
  readonly outcome = signal("");
  /** The route of the next level in its pack. */
  next: string | undefined;

  constructor(
    row: LevelRow,
    /** The [column, row] of "Play from here". Such a run counts for nothing. */
    readonly start?: number[],
  ) {
    this.row = signal(row);
  }

  /** Said before the first step. */
  get intro(): string {
    const { received, cleared, best } = this.row.value;
    if (this.start) return t("fromHere");
    if (!received) return cleared === null ? t("toClear") : t("cleared", { time: timeText(cleared) });
    return sentences(
      cleared === null ? t("notCleared") : t("cleared", { time: timeText(cleared) }),
      best !== null && t("best", { time: timeText(best) }),
    );
  }

  /** The fastest run that is known. */
  async ghost(): Promise<string | null> {
    return (await callWithRetry("my_levels.play", { saved: this.row.peek().text })).ghost;
  }

  async record({ run, ticks }: RunResult): Promise<void> {
    this.outcome.value = this.start ? t("fromHere") : run ? "" : t("tooLong");
    if (this.start || !run) return;
    const { id, best: before } = this.row.peek();
    const row = await updateLevel(id, (saved) => callWithRetry("my_levels.add_run", { saved, run }));
    if (!row || row.best === null) {
      this.outcome.value = t("changed");
      return;
    }
    this.row.value = row;
    const isBest = row.best === ticks && ticks !== before;
    const time = timeText(row.best);
    if (!row.received) this.outcome.value = t(isBest ? "nowCleared" : "cleared", { time });
    else this.outcome.value = isBest ? t("newBest") : t("best", { time });
  }
}

/** `place` is from `playRoute`. */
export async function listedLevel(row: LevelRow, place?: number): Promise<LevelChoice> {
  listTab.value = row.received ? "received" : "own";
  const kept = new KeptLevel(row);
  const name = inEveryPack([row]).find(({ changed }) => changed === place)?.pack ?? row.pack;
  if (name !== null) {
    const pack = inEveryPack(await allLevels()).filter((other) => other.pack === name);
    const next = pack[pack.findIndex(({ id }) => id === row.id) + 1];
    kept.next = next && playRoute(next);
  }
  return { level: (await callWithRetry("my_levels.play", { saved: row.text })).level, from: "link", kept };
}

/** The level of a run link is kept too, unless it is an old drawing of a campaign level. */
export async function keptFromRunLink(link: string): Promise<KeptLevel | undefined> {
  const [row] = await importLevels(link, false);
  if (row) listTab.value = "received";
  return row && new KeptLevel(row);
}

/** Opens the level in the editor if it is the player's own, and otherwise a copy. */
export async function editChoice({ level, kept }: LevelChoice): Promise<void> {
  if (kept) go(editorRoute((await editableLevel(kept.row.peek())).id));
  else await openInEditor(level);
}

export async function trialLevel(id: string, start?: number[]): Promise<LevelChoice> {
  await openLevel(id);
  const row = await savedLevel();
  const { text = "", fault } = checked.peek() ?? {};
  if (fault && !row.playable) throw new Refusal(fault.message);
  return { level: text, from: "editor", kept: new KeptLevel(row, start) };
}
