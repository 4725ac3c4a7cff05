// The level as text, out and in.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { call, Refusal } from "../../engine";
import type { Upload } from "../../engine/generated/core";
import { openText } from "../../game/openGame";
import { copy } from "../../platform/files";
import { clearAlert } from "../../platform/notices";
import { go } from "../../platform/router";
import { texts } from "../../platform/texts";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { DialogAlert } from "../myLevels/DialogAlert";
import { importPasted } from "../myLevels/importing";
import { downloadAs } from "../myLevels/ShareLevel";

const t = texts("quest.levelText");

interface Props {
  text: string;
  /** Of the level in the editor, if the text is that level's. */
  title?: string;
  onImported: () => void;
}

export function LevelText({ text: first, title, onImported }: Props) {
  const [text, setText] = useState(first);
  const [percent, setPercent] = useState<number>();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), []);
  const area = useRef<HTMLTextAreaElement>(null);
  const take = async (source: string, file?: Upload) => {
    setText(source);
    clearAlert();
    try {
      const onProgress = (fraction: number) => setPercent(Math.floor(100 * fraction));
      const inEditor = title !== undefined;
      const isTaken =
        (inEditor && source === first) ||
        (await importPasted(file ?? source, inEditor, { signal: closing.signal, onProgress }));
      if (!isTaken) go(await openText(source));
      onImported();
    } catch (error) {
      if (closing.signal.aborted) return;
      setPercent(undefined);
      report(error);
      const { line, column } = error instanceof Refusal ? error.reason.values : {};
      if (area.current && typeof line === "number" && typeof column === "number") select(area.current, line, column);
    }
  };
  return (
    <>
      <p class="quiet">{percent === undefined ? t("help") : t("checking", { percent })}</p>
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
      <DialogAlert />
      <div class="quest-actions">
        {first && (
          <>
            <button type="button" onClick={() => copy(text)}>
              <Icon name="copy" />
              {t("copy")}
            </button>
            <button type="button" onClick={() => downloadAs(title ?? "", text)}>
              <Icon name="download" />
              {t("save")}
            </button>
          </>
        )}
        <FileButton
          label={t("open")}
          onFile={(source) => call("core.decode", { source }).then((text) => take(text, source), report)}
        />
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
