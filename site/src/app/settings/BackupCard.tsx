import { useState } from "preact/hooks";
import type { Upload } from "../../engine/generated/core";
import { download } from "../../platform/files";
import { clearAlert } from "../../platform/notices";
import { texts } from "../../platform/texts";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { exportAll, importAll } from "./backup";

const t = texts("settings.backupCard");

const LARGEST_MB = 20;

export function BackupCard() {
  const [imported, setImported] = useState<number | null>(null);
  const save = () =>
    exportAll().then((text) => download(`pygames-${new Date().toISOString().slice(0, 10)}.json`, text), report);
  const take = (text: Upload) => {
    clearAlert();
    setImported(null);
    importAll(text).then(setImported, report);
  };
  return (
    <section class="card stack">
      <h2>{t("title")}</h2>
      <p class="quiet">{t("what")}</p>
      <div class="row result">
        <button type="button" onClick={save}>
          <Icon name="download" />
          {t("export")}
        </button>
        <FileButton label={t("import")} mostBytes={LARGEST_MB * 1e6} onFile={take} />
      </div>
      <p role="status">{imported !== null && t("imported", { n: imported })}</p>
    </section>
  );
}
