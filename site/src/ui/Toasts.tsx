import { alertText, clearAlert, notice } from "../platform/notices";
import { texts } from "../platform/texts";
import { EngineFailure, EngineProgress } from "./EngineProgress";
import { IconButton } from "./Icon";

const t = texts("ui.toasts");

/** The live regions are always there, since a screen reader misses one that arrives with its text. */
export function Toasts() {
  const shown = notice.value;
  return (
    <aside class="toasts" aria-label={t("messages")}>
      <div role="alert">
        <EngineFailure />
        {alertText.value && (
          <div class="toast refusal">
            <p>{alertText.value}</p>
            <IconButton icon="close" label={t("dismiss")} onClick={clearAlert} />
          </div>
        )}
      </div>
      <div aria-live="polite">
        {shown && (
          <div class="toast">
            <p>{shown.text}</p>
            {shown.action && (
              <button
                type="button"
                onClick={() => {
                  notice.value = null;
                  shown.action?.run();
                }}
              >
                {shown.action.label}
              </button>
            )}
          </div>
        )}
      </div>
      <EngineProgress />
    </aside>
  );
}
