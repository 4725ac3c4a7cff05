// The export or import that is running, and what the last one came to. It goes on while the player is elsewhere.

import { signal } from "@preact/signals";
import { call, engineReady, loading, Refusal } from "../../engine";
import { MAX_BACKUP_BYTES } from "../../engine/generated/constants";
import { download } from "../../platform/files";
import { alertText, clearAlert, notify, refuse } from "../../platform/notices";
import { fragment } from "../../platform/router";
import { say, sentences, texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { loadAllGames } from "../home/gameList";
import { exportBackup } from "./exportBackup";
import { BackupImport, NoRoom, type Phase } from "./importBackup";

const t = texts("settings.backupCard");
const tFiles = texts("platform.files");

const mb = MAX_BACKUP_BYTES / 1e6;

export const progress = signal<{ phase: Phase | "exporting"; percent: number } | null>(null);
/** A function, since an import may change the language. */
export const outcome = signal<() => string>(() => "");

let cancelling = new AbortController();

export const cancel = () => cancelling.abort();

export function startExport(): Promise<void> {
  return run("exporting", async (signal) => {
    try {
      const { file, games, damaged, slow, collections, parts } = await exportBackup(signal, (fraction) =>
        show("exporting", fraction),
      );
      download(`pygames-${new Date().toISOString().slice(0, 10)}.json`, file);
      if (file.size > MAX_BACKUP_BYTES) refuse(t("tooLargeToImport", { mb }));
      const held = () => [
        ...(games > 0 ? [t("exportedGames", { n: games })] : []),
        ...collections.map((counted) => say(counted)),
        ...(["results", "progress"] as const).flatMap((part) => (parts[part] ? [t(part, { n: parts[part] })] : [])),
      ];
      return () =>
        sentences(
          held().length > 0 ? t("exported", { parts: held() }) : t("exportedEmpty"),
          damaged > 0 && t("damaged", { n: damaged }),
          slow > 0 && t("holdsKeys"),
        );
    } catch (error) {
      if (!signal.aborted) report(error);
      return () => sentences(signal.aborted && t("cancelled"));
    }
  });
}

export function startImport(file: Blob): Promise<void> {
  return run("reading", async (signal) => {
    if (file.size > MAX_BACKUP_BYTES) {
      refuse(tFiles("tooLarge", { mb }));
      return () => "";
    }
    const task = new BackupImport(signal, show);
    const isComplete = await task.run(file).catch((error: unknown) => {
      if (signal.aborted) return false;
      if (error instanceof NoRoom) refuse(t("noRoom"));
      else report(error);
      // The usual words for a fault say that nothing was changed.
      if (task.isChecked && !(error instanceof NoRoom || error instanceof Refusal)) refuse(t("fault"));
      return false;
    });
    if (task.games > 0) void loadAllGames();
    const { games: n, collections, parts, isChecked } = task;
    const stored = () => [
      ...(n > 0 ? [t("games", { n })] : []),
      ...collections.map((counted) => say(counted)),
      ...[...parts].filter(([, n]) => n > 0).map(([part, n]) => t(part, { n })),
    ];
    const told = (some: "imported" | "storedSoFar", none: "nothingNew" | "nothingStored") =>
      stored().length > 0 ? t(some, { parts: stored() }) : t(none);
    if (isComplete) return () => told("imported", "nothingNew");
    const partly = () => isChecked && sentences(told("storedSoFar", "nothingStored"), t("incomplete"));
    return () => sentences(signal.aborted && t("cancelled"), partly());
  });
}

async function run(phase: Phase | "exporting", task: (signal: AbortSignal) => Promise<() => string>): Promise<void> {
  if (progress.peek()) return;
  const route = fragment.peek();
  cancelling = new AbortController();
  clearAlert();
  outcome.value = () => "";
  show(phase, 0);
  const { signal } = cancelling;
  // A call cannot be taken back while it waits for Python to start.
  await Promise.race([engineReady(), new Promise((resolve) => signal.addEventListener("abort", resolve))]);
  outcome.value = signal.aborted ? () => t("cancelled") : await task(signal);
  // Python would only answer once it is up again, and then holds nothing.
  if (loading.peek().phase === "ready") call("backup.end", {}).catch(report);
  progress.value = null;
  const text = outcome.peek()();
  if (text && fragment.peek() !== route && !alertText.peek()) notify(text);
}

function show(phase: Phase | "exporting", fraction: number): void {
  const [shown, percent] = [progress.peek(), Math.floor(100 * fraction)];
  if (shown?.phase !== phase || shown.percent !== percent) progress.value = { phase, percent };
}
