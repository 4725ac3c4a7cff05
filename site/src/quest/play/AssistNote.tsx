import { texts } from "../../platform/texts";

const t = texts("quest.assistNote");

/** Beside a time for which the game was slowed. */
export function AssistNote() {
  return <small class="quiet">{t("note")}</small>;
}
