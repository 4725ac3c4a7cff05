import { failing } from "../platform/storage";
import { texts } from "../platform/texts";
import "./unsavedBar.css";

const t = texts("platform.unsavedBar");

/** Stays above every screen for as long as something is only in memory. The alert has already said it aloud. */
export function UnsavedBar() {
  if (!failing.value) return null;
  return (
    <aside class="unsaved-bar" aria-label={t("mark")}>
      <b>{t("mark")}</b> · {t("why")}
    </aside>
  );
}
