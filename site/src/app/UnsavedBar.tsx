import { useLayoutEffect } from "preact/hooks";
import { unsavedSettings } from "../platform/settings";
import { hasUnsaved } from "../platform/storage";
import { texts } from "../platform/texts";
import "./unsavedBar.css";

const t = texts("platform.unsavedBar");

/** Stays above every screen for as long as something is only in memory. */
export function UnsavedBar() {
  const shown = hasUnsaved.value || unsavedSettings.value.length > 0;
  useLayoutEffect(() => void document.documentElement.toggleAttribute("data-unsaved", shown), [shown]);
  if (!shown) return null;
  return (
    <aside class="unsaved-bar" aria-label={t("mark")}>
      <b>{t("mark")}</b> · {t("why")}
    </aside>
  );
}
