import { useEffect, useState } from "preact/hooks";
import { callWithRetry } from "../../engine/retry";
import { download } from "../../platform/files";
import { siteUrl } from "../../platform/router";
import { texts } from "../../platform/texts";
import { LinkBox } from "../../ui/LinkBox";
import { report } from "../../ui/report";
import { timeText } from "../time";
import type { LevelRow } from "./storedLevels";

const t = texts("quest.shareLevel");

export function downloadAs(title: string, text: string): void {
  download(`${title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "monad-quest-level"}.txt`, text);
}

export function ShareLevel({ row }: { row: LevelRow }) {
  const [link, setLink] = useState("");
  useEffect(() => {
    callWithRetry("my_levels.link", { saved: row.text, base_url: siteUrl() }).then(setLink, report);
  }, [row.text]);
  if (!link) return null;
  return (
    <>
      <LinkBox label={t("link")} link={link} />
      <p class="quiet">
        {row.cleared === null
          ? t(row.received ? "receivedNotCleared" : "notCleared")
          : t("cleared", { time: timeText(row.cleared) })}
      </p>
    </>
  );
}
