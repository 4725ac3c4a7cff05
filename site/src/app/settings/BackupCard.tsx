import { useId } from "preact/hooks";
import { MAX_BACKUP_BYTES } from "../../engine/generated/constants";
import { slowGames } from "../../game/storedSlowGames";
import { texts } from "../../platform/texts";
import { FilePicker } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { cancel, outcome, progress, startExport, startImport } from "./backupTask";
import "./backupCard.css";

const t = texts("settings.backupCard");

export function BackupCard() {
  const running = progress.value;
  const id = useId();
  return (
    <section class="card stack">
      <h2>{t("title")}</h2>
      <p class="quiet">{t("what", { mb: MAX_BACKUP_BYTES / 1e6 })}</p>
      {slowGames.rows.value.size > 0 && <p>{t("keys", { n: slowGames.rows.value.size })}</p>}
      <div class="row result">
        <button type="button" aria-disabled={running !== null} onClick={startExport}>
          <Icon name="download" />
          {t("export")}
        </button>
        <FilePicker label={t("import")} off={running !== null} onFile={startImport} />
      </div>
      <p id={id} role="status">
        {running ? t(running.phase) : outcome.value()}
      </p>
      {running && (
        <div class="row backup-progress">
          <progress class="grow" aria-labelledby={id} max={100} value={running.percent} />
          <button type="button" onClick={cancel}>
            {t("cancel")}
          </button>
        </div>
      )}
    </section>
  );
}
