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
  // The receiver's list tells packs apart by their names.
  const title = [...(chosen[0] ? titleOf(chosen[0]) : "")].slice(0, QUEST_MAX_TITLE / 2).join("");
  const sentName = name.trim() || t("defaultName", { title, n: chosen.length - 1 });
  const toggle = (id: string) =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const make = (event: Event) => {
    event.preventDefault();
    clearAlert();
    const saved = chosen.map(({ text }) => text);
    callWithRetry("my_levels.pack", { name: sentName, saved, base_url: siteUrl() }).then(setPack, report);
  };
  if (pack) {
    return (
      <>
        <p>{t("made", { n: chosen.length, cleared: chosen.filter(({ cleared }) => cleared !== null).length })}</p>
        <LinkBox label={t("link")} link={pack.link} />
        <p class="quiet">{t("long")}</p>
        <button type="button" ref={(button) => button?.focus()} onClick={() => downloadAs(sentName, pack.file)}>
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
