// Levels that come as a text, file or link. Each is added to the list.

import { call } from "../../engine";
import type { Upload } from "../../engine/generated/core";
import { retryIfLost } from "../../engine/retry";
import { notify } from "../../platform/notices";
import { go } from "../../platform/router";
import { texts } from "../../platform/texts";
import { editorRoute, MY_LEVELS } from "../routes";
import { keepLevels, type LevelRow, listTab } from "./storedLevels";

const t = texts("quest.importing");

export interface Checking {
  signal?: AbortSignal;
  /** How much of the runs has been played. */
  onProgress?: (fraction: number) => void;
}

/** A refusal is thrown, and nothing is stored. */
export async function importLevels(source: string, as_own: boolean, checking: Checking = {}): Promise<LevelRow[]> {
  return keepLevels(await retryIfLost(() => call("my_levels.read", { source, as_own, now: Date.now() }, checking)));
}

export async function openInEditor(source: string): Promise<void> {
  showImported(await importLevels(source, true));
}

/** Resolves to false if what was pasted or dropped is meant for another screen. */
export async function importPasted(
  source: string | Upload,
  in_editor: boolean,
  checking: Checking = {},
): Promise<boolean> {
  const args = { source, in_editor, now: Date.now() };
  const rows = await keepLevels(await retryIfLost(() => call("my_levels.read_pasted", args, checking)));
  showImported(rows);
  return rows.length > 0;
}

/** A level opens in the editor, and a pack in the list. */
export function showImported(rows: readonly LevelRow[], navigate = go): void {
  const [first] = rows;
  if (!first) return;
  listTab.value = first.received ? "received" : "own";
  navigate(first.received ? MY_LEVELS : editorRoute(first.id));
  if (!first.received) notify(t("level"));
}
