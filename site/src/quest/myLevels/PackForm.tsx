// Several levels, sent as one link or file.

import { useState } from "preact/hooks";
import { QUEST_MAX_PACK_LEVELS, QUEST_MAX_TITLE } from "../../engine/generated/constants";
import type { SharedPack } from "../../engine/generated/my_levels";
import { callWithRetry } from "../../engine/retry";
import { clearAlert } from "../../platform/notices";
import { siteUrl } from "../../platform/router";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { report } from "../../ui/report";
import { Cleared } from "./Cleared";
import { DialogAlert } from "./DialogAlert";
import { downloadAs } from "./ShareLevel";
import { type LevelRow, titleOf } from "./storedLevels";

const t = texts("quest.packForm");

export function PackForm({ rows }: { rows: readonly LevelRow[] }) {
  const [name, setName] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const [pack, setPack] = useState<SharedPack>();
  const chosen = ticked.flatMap((id) => rows.filter((row) => row.id === id));
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const make = (event: Event) => {
    event.preventDefault();
    clearAlert();
    const saved = chosen.map(({ text }) => text);
    callWithRetry("my_levels.pack", { name, saved, base_url: siteUrl() }).then(setPack, report);
  };
  if (pack) {
    return (
      <>
        <p>{t("made", { n: chosen.length, cleared: chosen.filter(({ cleared }) => cleared !== null).length })}</p>
        <LinkBox label={t("link")} link={pack.link} />
        <p class="quiet">{t("long")}</p>
        <button type="button" ref={(button) => button?.focus()} onClick={() => downloadAs(name || "pack", pack.file)}>
          <Icon name="download" />
          {t("save")}
        </button>
      </>
    );
  }
  return (
    <form class="stack" onSubmit={make}>
      <input
        type="text"
        aria-label={t("name")}
        placeholder={t("name")}
        maxLength={QUEST_MAX_TITLE}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <fieldset class="quest-pack">
        <legend class="quiet">{t("help", { most: QUEST_MAX_PACK_LEVELS })}</legend>
        {rows.map((row) => (
          <label key={row.id}>
            <input type="checkbox" checked={ticked.includes(row.id)} onChange={() => toggle(row.id)} />
            <span class="grow">
              <b translate={false}>{titleOf(row)}</b> <Cleared level={row} />
            </span>
            <b>{chosen.indexOf(row) + 1 || ""}</b>
          </label>
        ))}
      </fieldset>
      <DialogAlert />
      <button type="submit" class="primary">
        {t("make", { n: chosen.length })}
      </button>
    </form>
  );
}
