import type { Signal } from "@preact/signals";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { MuteButton } from "../../ui/settingControls";
import { levelWords } from "../levelWords";
import { music, SPEEDS, speed } from "../settings";
import { KeyLegend } from "./KeyLegend";
import { MedalLadder, OtherGhost } from "./Medals";
import { ExitButtons, Menu } from "./Menu";
import type { RunProps } from "./PlayScreen";

const t = texts("quest.pauseMenu");

export function PauseMenu({ choice, liveRun, again, withKeys }: RunProps & { withKeys: boolean }) {
  const hint = levelWords(liveRun.started.layout.hint);
  const { on_map } = liveRun.started;
  const restart = choice.trial?.restart?.() ?? { label: t("restart"), run: () => again() };
  return (
    <Menu title={t("paused")}>
      {hint && <p class="quiet">{hint}</p>}
      <div class="quest-actions">
        <button type="button" class="primary" onClick={() => liveRun.togglePause()}>
          <Icon name="play" />
          {t("resume")}
        </button>
        <button type="button" onClick={restart.run}>
          {restart.label}
        </button>
        <ExitButtons choice={choice} />
        {on_map?.done && !choice.trial && <OtherGhost choice={choice} />}
      </div>
      {on_map?.done && <MedalLadder times={on_map.times} won={on_map.medal} />}
      <Choice
        label={t("assist")}
        value={speed.value}
        options={SPEEDS.map((n) => ({ value: n, label: t("percent", { n }) }))}
        onChange={(value) => {
          speed.value = value;
        }}
      />
      {speed.value < 100 && <small class="quiet">{t("assistHelp")}</small>}
      <div class="quest-actions">
        <MuteButton />
        <Toggle label={t("music")} state={music} />
        <Toggle label={t("ghost")} state={liveRun.showsGhost} />
      </div>
      {withKeys && <KeyLegend />}
    </Menu>
  );
}

function Toggle({ label, state }: { label: string; state: Signal<boolean> }) {
  const toggle = () => {
    state.value = !state.value;
  };
  return (
    <button type="button" aria-pressed={state.value} onClick={toggle}>
      <Icon name={state.value ? "check" : "close"} />
      {label}
    </button>
  );
}
