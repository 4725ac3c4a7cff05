// The settings that are also at hand during a game.

import { botSpeed, muted } from "../platform/settings";
import { texts } from "../platform/texts";
import { Choice } from "./Choice";
import { Icon } from "./Icon";

const t = texts("ui.settingControls");

export function BotSpeedChoice() {
  return (
    <Choice
      label={t("speed")}
      value={botSpeed.value}
      options={(["slow", "normal", "fast"] as const).map((value) => ({ value, label: t(value) }))}
      onChange={(value) => {
        botSpeed.value = value;
      }}
    />
  );
}

export function MuteButton() {
  const toggle = () => {
    muted.value = !muted.value;
  };
  return (
    <button type="button" aria-pressed={muted.value} onClick={toggle}>
      <Icon name={muted.value ? "mute" : "sound"} />
      {t("mute")}
    </button>
  );
}
