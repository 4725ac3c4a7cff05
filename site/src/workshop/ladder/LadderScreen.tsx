// The bot in the editor against each built-in one, from the weakest on.

import { useEffect, useMemo } from "preact/hooks";
import { TABLE_GAMES } from "../../boards/catalogue";
import { ownBots } from "../../game/ownBots";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { report } from "../../ui/report";
import { Select } from "../../ui/Select";
import { useWakeLock } from "../../ui/wakeLock";
import { changeGame, current, currentKey, selectBot } from "../bots";
import { builtInName } from "../results/played";
import { Climb } from "./Climb";
import { SeriesCard } from "./SeriesCard";

const t = texts("ladder.page");

export function LadderScreen() {
  const [bot, key] = [current.value, currentKey.value ?? ""];
  const climb = useMemo(() => new Climb(bot), [bot.game, bot.code, bot.name]);
  useEffect(() => {
    climb.restore().catch(report);
    return () => climb.task.stop();
  }, [climb]);
  const running = climb.task.running.value;
  useWakeLock(running);
  const stored = ownBots.value.map((each) => ({ value: each.key, label: each.name }));
  const atTop = climb.rungs.every(({ score }) => score.value?.beaten);
  return (
    <div class="ladder stack">
      <div class="row ladder-choices">
        <div translate={false}>
          <Select
            label={t("bot")}
            value={key}
            options={key ? stored : [{ value: key, label: bot.name }, ...stored]}
            onChange={({ value }) => selectBot(value)}
          />
        </div>
        <Select
          label={t("game")}
          value={bot.game}
          options={TABLE_GAMES.map(({ id, title }) => ({ value: id, label: title }))}
          onChange={({ value }) => changeGame(value)}
        />
        <button
          type="button"
          class="primary"
          aria-disabled={atTop && !running}
          onClick={() => (running ? climb.task.stop() : climb.climb())}
        >
          <Icon name={running ? "pause" : "play"} />
          {t(running ? "stop" : "climb")}
        </button>
      </div>
      <h2 aria-live="polite">{summary(climb)}</h2>
      <p class="quiet">{t("intro")}</p>
      {climb.rungs.map((rung) => (
        <SeriesCard key={rung.opponent} series={rung}>
          <button type="button" aria-disabled={running} onClick={() => running || climb.play(rung)}>
            {t(rung.score.value ? "more" : "play")}
          </button>
        </SeriesCard>
      ))}
    </div>
  );
}

function summary({ rungs }: Climb): string {
  const playing = rungs.find(({ left }) => left.value);
  if (playing) return t("playing", { name: builtInName(playing.opponent) });
  const best = rungs.findLast(({ score }) => score.value?.beaten);
  if (best) return t("beats", { name: builtInName(best.opponent) });
  return t(rungs.some(({ score }) => score.value) ? "beatsNone" : "title");
}
