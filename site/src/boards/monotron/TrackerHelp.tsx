import { useState } from "preact/hooks";
import { texts } from "../../platform/texts";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";

const t = texts("monotron.trackerHelp");

/** A button that lies over the whole tracker, and the legend that it opens. */
export function useTrackerHelp(round: number | null) {
  const [open, setOpen] = useState(false);
  const button = (
    <button type="button" class="tracker-help" aria-label={t("open")} onClick={() => setOpen(true)}>
      ?
    </button>
  );
  const legend = open && (
    <Dialog title={t("title")} onClose={() => setOpen(false)}>
      <p>
        {t("rounds")} {round !== null && t("now", { n: round })}
      </p>
      <ul class="tracker-legend">
        <li>
          <i /> {t("done")}
        </li>
        <li>
          <Icon name="bolt" /> {t("turbo")}
        </li>
        <li>
          <b aria-hidden="true">×2</b> {t("crash")}
        </li>
      </ul>
    </Dialog>
  );
  return { button, legend };
}
