import { useEffect, useState } from "preact/hooks";
import { alertText, clearAlert } from "../../platform/notices";
import { say, texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { IS_BACKUP } from "../../ui/readUpload";
import { openPasted } from "../paste";

const t = texts("home.openDialog");

export function OpenDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  useEffect(clearAlert, []);
  return (
    <Dialog title={t("title")} onClose={onClose}>
      <textarea
        rows={7}
        aria-label={t("label")}
        placeholder={t("hint")}
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {/* The page's alert lies behind a modal dialog. */}
      <p class="danger" aria-live="assertive">
        {alertText.value} {alertText.value === say(IS_BACKUP) && <a href="#/settings">{t("toImport")}</a>}
      </p>
      <div class="row result">
        <FileButton label={t("file")} onFile={openPasted} />
        <button type="button" class="primary" onClick={() => openPasted(text)}>
          {t("open")}
        </button>
      </div>
    </Dialog>
  );
}
