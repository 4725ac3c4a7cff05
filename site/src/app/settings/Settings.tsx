import { useState } from "preact/hooks";
import { chosenTheme } from "../../platform/settings";
import { chosenLanguage, LANGUAGES, texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import { useLazy } from "../../ui/lazy";
import { Page } from "../../ui/Page";
import { BotSpeedChoice, MuteButton } from "../../ui/settingControls";
import { InstallHint } from "../home/InstallHint";
import { BackupCard } from "./BackupCard";

const t = texts("settings.page");

const loadNetworkSettings = () => import("../../online/NetworkSettings");

const ownName = (tag: string) => new Intl.DisplayNames(tag, { type: "language" }).of(tag);

export default function Settings() {
  const [network, setNetwork] = useState(false);
  const NetworkSettings = useLazy(network ? loadNetworkSettings : undefined);
  return (
    <Page title={t("title")}>
      <div class="card stack">
        <Choice
          label={t("language")}
          value={chosenLanguage.value}
          options={[
            { value: "auto", label: t("auto") },
            ...LANGUAGES.map((tag) => ({ value: tag, label: <span lang={tag}>{ownName(tag)}</span> })),
          ]}
          onChange={(value) => {
            chosenLanguage.value = value;
          }}
        />
        <Choice
          label={t("theme")}
          value={chosenTheme.value}
          options={(["auto", "light", "dark"] as const).map((value) => ({ value, label: t(value) }))}
          onChange={(value) => {
            chosenTheme.value = value;
          }}
        />
        <BotSpeedChoice />
        <MuteButton />
        <button type="button" onClick={() => setNetwork(true)}>
          <Icon name="globe" />
          {t("network")}
        </button>
        {NetworkSettings && <NetworkSettings onClose={() => setNetwork(false)} />}
      </div>
      <BackupCard />
      <InstallHint always />
    </Page>
  );
}
