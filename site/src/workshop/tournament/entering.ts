// Bots come into a tournament from links, files and folders. None runs before Start.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Refusal } from "../../engine";
import { MAX_BYTES, TOURNAMENT } from "../../engine/generated/constants";
import type { Entrant } from "../../engine/generated/tournament";
import type { Bot } from "../../engine/generated/workshop";
import { callWithRetry } from "../../engine/retry";
import { readFile } from "../../platform/files";
import { alertText, clearAlert, refuse } from "../../platform/notices";
import { pasteTarget } from "../../platform/pasteTarget";
import { say, sentences, texts } from "../../platform/texts";
import { report } from "../../ui/report";
import { filesIn } from "./folders";
import { changePlan, plan } from "./plan";

const t = texts("tournament.entering");

const BOT_LINK = /(#|%(25)*23)bot\d/i;

/** What came of the last bots that were offered. */
export const lastEntry = signal<{ text: string; problems: readonly string[] }>({ text: "", problems: [] });

export async function enter(offered: readonly (Entrant & { game?: string })[], problems: string[] = []): Promise<void> {
  await changePlan((old) => {
    if (old.start) {
      refuse(t("begun"));
      return old;
    }
    const fresh = offered.filter(
      (bot) => !old.entrants.some(({ name, code }) => name === bot.name && code === bot.code),
    );
    const added = fresh.slice(0, TOURNAMENT.entrants - old.entrants.length);
    const [known, over] = [offered.length - fresh.length, fresh.length - added.length];
    lastEntry.value = {
      text: sentences(t("added", { n: added.length }), known > 0 && t("known", { n: known })),
      problems: over ? [t("full", { n: over, most: TOURNAMENT.entrants }), ...problems] : problems,
    };
    const entrants = [...old.entrants, ...added.map(({ name, code, built_in }) => ({ name, code, built_in }))];
    // The first bots say which game it is to be.
    const game = old.entrants.length ? old.game : (commonest(added.flatMap((bot) => bot.game ?? [])) ?? old.game);
    return { ...old, game, chosen: game === old.game ? old.chosen : {}, entrants };
  });
}

export const entrantOf = (bot: Bot) => ({ ...bot, built_in: null });

/** Says whether all could be read. */
export async function enterLinks(text: string): Promise<boolean> {
  clearAlert();
  const { bots, problems } = await callWithRetry("workshop.read_links", { text });
  await enter(
    bots.map(entrantOf),
    problems.map((problem) => say(problem)),
  );
  return !problems.length;
}

export async function enterFiles(files: readonly File[]): Promise<void> {
  if (files.length > TOURNAMENT.entrants) return refuse(t("tooMany", { n: files.length, most: TOURNAMENT.entrants }));
  const [bots, problems] = [[] as Bot[], [] as string[]];
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    const { name } = file;
    try {
      const source = await readFile(file, MAX_BYTES);
      if (!source) problems.push(t("unread", { name, why: alertText.peek() }));
      else {
        const found = await callWithRetry("workshop.read_bots", { name, source, game: plan.peek()?.game ?? "" });
        bots.push(...found.bots);
        problems.push(...found.problems.map((problem) => t("unread", { name, why: say(problem) })));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(t("unread", { name, why: say(error.reason) }));
    }
  }
  clearAlert();
  await enter(bots.map(entrantOf), problems);
}

/** Takes the links and files that are pasted or dropped anywhere on the screen. */
export function useEntering(): void {
  useEffect(() => {
    const ended = new AbortController();
    const takeFiles = (event: Event, data: DataTransfer | null) => {
      if (!data?.files.length) return;
      event.preventDefault();
      filesIn(data)
        .then((files) => (files.length ? enterFiles(files) : refuse(t("noFiles"))))
        .catch(report);
    };
    const options = { capture: true, signal: ended.signal };
    addEventListener("drop", (event) => takeFiles(event, event.dataTransfer), options);
    addEventListener("paste", (event) => takeFiles(event, event.clipboardData), options);
    const takeText = async (source: unknown) => {
      if (typeof source !== "string" || !BOT_LINK.test(source)) return false;
      await enterLinks(source).catch(report);
      return true;
    };
    pasteTarget.value = takeText;
    return () => {
      ended.abort();
      if (pasteTarget.peek() === takeText) pasteTarget.value = null;
    };
  }, []);
}

function commonest(words: readonly string[]): string | undefined {
  const count = (word: string) => words.filter((other) => other === word).length;
  return words.toSorted((a, b) => count(b) - count(a))[0];
}
