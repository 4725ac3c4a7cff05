// The level as text, out and in.

import { useRef, useState } from "preact/hooks";
import { call, Refusal } from "../../engine";
import { copy, download } from "../../platform/files";
import { alertText, clearAlert } from "../../platform/notices";
import { texts } from "../../platform/texts";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { importLevel } from "./draft";

const t = texts("quest.levelText");

export function LevelText({ text: first, onImported }: { text: string; onImported: () => void }) {
  const [text, setText] = useState(first);
  const area = useRef<HTMLTextAreaElement>(null);
  const take = async (source: string) => {
    setText(source);
    clearAlert();
    try {
      await importLevel(source);
      onImported();
    } catch (error) {
      report(error);
      const { line, column } = error instanceof Refusal ? error.reason.values : {};
      if (area.current && typeof line === "number" && typeof column === "number") select(area.current, line, column);
    }
  };
  return (
    <>
      <p class="quiet">{t("help")}</p>
      <textarea
        ref={area}
        class="quest-text"
        rows={12}
        wrap="off"
        aria-label={t("text")}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {/* The page's alert lies behind a modal dialog. */}
      <p class="danger" aria-live="assertive">
        {alertText.value}
      </p>
      <div class="quest-actions">
        <button type="button" onClick={() => copy(text)}>
          <Icon name="copy" />
          {t("copy")}
        </button>
        <button type="button" onClick={() => download("monad-quest-level.txt", text)}>
          <Icon name="download" />
          {t("save")}
        </button>
        <FileButton label={t("open")} onFile={(source) => call("core.decode", { source }).then(take, report)} />
        <button type="button" class="primary" onClick={() => take(text)}>
          {t("use")}
        </button>
      </div>
    </>
  );
}

function select(area: HTMLTextAreaElement, line: number, column: number): void {
  const before = area.value.split("\n").slice(0, line - 1);
  const at = before.reduce((length, text) => length + text.length + 1, column - 1);
  area.focus();
  area.setSelectionRange(at, at + 1);
}
