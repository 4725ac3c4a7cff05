// All that can be done with one level of the list.

import { useState } from "preact/hooks";
import { QUEST_MAX_TITLE } from "../../engine/generated/constants";
import { callWithRetry } from "../../engine/retry";
import { go } from "../../platform/router";
import { texts, translate } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { editorRoute } from "../routes";
import { DialogAlert } from "./DialogAlert";
import { downloadAs, ShareLevel } from "./ShareLevel";
import { editableLevel, keepLevel, type LevelRow, newLevelId, titleOf, updateLevel } from "./storedLevels";

const t = texts("quest.levelDialog");

export function LevelDialog({ row, onDelete, onClose }: { row: LevelRow; onDelete: () => void; onClose: () => void }) {
  const [title, setTitle] = useState(translate(row.title));
  const rename = (event: Event) => {
    event.preventDefault();
    updateLevel(row.id, (saved) => callWithRetry("my_levels.rename", { saved, title })).then(onClose, report);
  };
  const copy = async () => {
    onClose();
    const room = QUEST_MAX_TITLE - t("copyOf", { title: "" }).length;
    const copyTitle = t("copyOf", { title: [...titleOf(row)].slice(0, room).join("") });
    const { entry } = await callWithRetry("my_levels.copy", { saved: row.text, title: copyTitle, now: Date.now() });
    await keepLevel({ id: newLevelId(), entry });
  };
  const edit = async () => go(editorRoute((await editableLevel(row)).id));
  const save = async () => downloadAs(translate(row.title), await callWithRetry("my_levels.file", { saved: row.text }));
  return (
    <Dialog title={t("heading")} onClose={onClose}>
      <form class="quest-rename" onSubmit={rename}>
        <input
          type="text"
          aria-label={t("title")}
          placeholder={t("title")}
          maxLength={QUEST_MAX_TITLE}
          value={title}
          onInput={(event) => setTitle(event.currentTarget.value)}
        />
        <button type="submit">{t("rename")}</button>
      </form>
      {row.playable && <ShareLevel row={row} />}
      <DialogAlert />
      <div class="quest-actions">
        <button type="button" onClick={() => (row.received ? edit() : copy()).catch(report)}>
          <Icon name={row.received ? "pencil" : "copy"} />
          {t(row.received ? "editCopy" : "copy")}
        </button>
        <button type="button" onClick={() => save().catch(report)}>
          <Icon name="download" />
          {t("save")}
        </button>
        <button type="button" class="danger" onClick={onDelete}>
          <Icon name="bin" />
          {t("delete")}
        </button>
      </div>
    </Dialog>
  );
}
