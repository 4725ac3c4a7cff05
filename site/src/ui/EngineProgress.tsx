import { loading, startEngine } from "../engine";
import { updating } from "../platform/offline";
import { texts } from "../platform/texts";

const t = texts("ui.engineProgress");

/** How far Python or an update has come, on whichever screen is open. */
export function EngineProgress() {
  const state = loading.value;
  if (!updating.value && (state.phase === "ready" || state.phase === "failed")) return null;
  const percent = state.phase === "download" ? Math.floor(100 * state.fraction) : undefined;
  const label = percent === undefined ? t(updating.value ? "update" : "start") : t("download", { percent });
  return (
    <div class="engine-progress">
      <progress
        aria-label={label}
        max={100}
        value={percent ?? 100}
        class={percent === undefined ? "start" : "download"}
      />
      <span aria-hidden="true">{label}</span>
    </div>
  );
}

export function EngineFailure() {
  const state = loading.value;
  if (state.phase !== "failed") return null;
  return (
    <div class="toast refusal">
      <p>
        {t(state.cause)} <small>{state.detail.slice(0, 200)}</small>
      </p>
      <button type="button" onClick={startEngine}>
        {t("retry")}
      </button>
    </div>
  );
}
