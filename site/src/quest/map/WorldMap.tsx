import { useEffect, useState } from "preact/hooks";
import { QUEST_WORLD_NAMES } from "../../engine/generated/constants";
import type { WorldMap as Campaign, Theme } from "../../engine/generated/quest";
import { changed } from "../../platform/storage";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { HomeLink, useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { Gem } from "../PixelIcon";
import { Gamepads, navigateMenu } from "../play/gamepad";
import { campaignMap, levelsOf } from "../play/levelChoice";
import { PROGRESS } from "../progress";
import { levelRoute, MY_LEVELS, RULES } from "../routes";
import { bestWorldRuns } from "../trials/storedWorldRuns";
import { Finale } from "./Finale";
import { World } from "./World";
import "./map.css";

const t = texts("quest.worldMap");

/** The worlds' pictures show while Python is still starting, and their levels when it is up. */
const THEMES = Object.keys(QUEST_WORLD_NAMES) as Theme[];

export function WorldMap() {
  const [map, setMap] = useState<Campaign>();
  useTitle("Monad Quest");
  useEffect(() => {
    const refresh = () => campaignMap().then(setMap, report);
    void refresh();
    return changed.subscribe((change) => change?.key === PROGRESS && change.elsewhere && refresh());
  }, []);
  useEffect(followGamepads, []);
  useEffect(() => {
    void bestWorldRuns.load();
    return bestWorldRuns.follow();
  }, []);
  const next = map && levelsOf(map).find((level) => level.id === map.next);
  return (
    <main class="quest-map stack" tabIndex={-1}>
      <header class="bar">
        <HomeLink />
        <h1>Monad Quest</h1>
        {map && (
          <p role="status" class="quest-total">
            <Gem />
            <span class="visually-hidden">{t("gems")} </span>
            {map.gems}/{map.total_gems}
          </p>
        )}
      </header>
      <nav class="row">
        <a class="button primary" href={levelRoute(next?.id)}>
          <Icon name="play" />
          {next ? t("playLevel", { label: next.label, title: next.title }) : t("play")}
        </a>
        <a class="button" href={RULES}>
          <Icon name="book" />
          {t("rules")}
        </a>
        <a class="button" href={MY_LEVELS}>
          <Icon name="pencil" />
          {t("myLevels")}
        </a>
      </nav>
      {map?.finale.done && <p class="card">{t("complete")}</p>}
      <div class="quest-worlds">
        {THEMES.map((theme) => (
          <World
            key={theme}
            theme={theme}
            world={map?.worlds.find((world) => world.theme === theme)}
            next={map?.next ?? null}
          />
        ))}
      </div>
      {map && <Finale level={map.finale} next={map.next} />}
    </main>
  );
}

function followGamepads(): () => void {
  const gamepads = new Gamepads();
  const timer = setInterval(() => navigateMenu(document.querySelector(".quest-map"), gamepads.poll()), 40);
  return () => clearInterval(timer);
}
