// Bots that come as a link, a file or pasted code. They are shown, and never run unasked.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { NotLoaded } from "../engine";
import { callWithRetry } from "../engine/retry";
import { ownBots } from "../game/ownBots";
import { clearAlert } from "../platform/notices";
import { pasteTarget } from "../platform/pasteTarget";
import { forward, fragment } from "../platform/router";
import { readUpload } from "../ui/readUpload";
import { report } from "../ui/report";
import { addBot, current, currentKey, newBot, selectBot, showBot } from "./bots";
import { sandboxLoading } from "./sandbox";
import { readBot } from "./storedBot";

/** The address stays that of the link until the bot is stored or another is chosen, so a reload shows it again. */
export function useBotLink(): "opening" | "shown" | "none" {
  const link = fragment.value.startsWith("#/") ? undefined : fragment.value;
  const [shown, setShown] = useState<string>();
  // The sandbox needs the same download as a link. It says so if that fails, and offers another try.
  const [lacksDownload, setLacksDownload] = useState(false);
  const canRetry = lacksDownload && sandboxLoading.value.phase === "ready";
  useLayoutEffect(() => {
    if (!link) return setShown(undefined);
    openLink(link).then(
      () => setShown(link),
      (error: unknown) => {
        if (error instanceof NotLoaded) return setLacksDownload(true);
        if (fragment.peek() === link) forward("#/bots");
        report(error);
      },
    );
  }, [link, canRetry]);
  const isStored = Boolean(currentKey.value);
  useLayoutEffect(() => void (link && link === shown && isStored && forward("#/bots")), [link, shown, isStored]);
  return !link || (lacksDownload && !canRetry) ? "none" : link === shown ? "shown" : "opening";
}

/** `#/bots/open/<key>` is how a game leads to the bot that has failed in it. */
export function useBotRoute(): void {
  const key = /^#\/bots\/open\/(.+)/.exec(fragment.value)?.[1];
  useLayoutEffect(() => {
    if (!key) return;
    forward("#/bots");
    void selectBot(key);
  }, [key]);
}

async function openLink(link: string): Promise<void> {
  const bot = await callWithRetry("workshop.read_link", { text: link });
  for (const { key, name } of ownBots.peek()) {
    if (name === bot.name && (await readBot(key))?.bot.code === bot.code) return selectBot(key);
  }
  if (fragment.peek() === link) showBot(bot);
}

export async function openFiles(files: readonly File[]): Promise<void> {
  clearAlert();
  for (const file of files) {
    const source = await readUpload(file);
    if (!source) continue;
    await callWithRetry("workshop.read_file", { name: file.name, source, game: current.peek().game }).then(
      addBot,
      report,
    );
  }
}

/** Code that is pasted beside the editor becomes a new bot. */
export function usePastedCode(): void {
  useEffect(() => {
    const take = async (source: string | { base64: string }) => {
      if (typeof source !== "string" || !/^def +choose\b/m.test(source)) return false;
      const { name, game } = newBot(current.peek().game);
      await callWithRetry("workshop.read_file", { name, source, game }).then(addBot, report);
      return true;
    };
    pasteTarget.value = take;
    return () => {
      if (pasteTarget.peek() === take) pasteTarget.value = null;
    };
  }, []);
}
