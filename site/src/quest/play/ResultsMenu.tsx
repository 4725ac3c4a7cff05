import { useEffect, useState } from "preact/hooks";
import type { MapLevel, RunResult, WorldMap } from "../../engine/generated/quest";
import { callWithRetry } from "../../engine/retry";
import { siteUrl } from "../../platform/router";
import { say, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { LinkBox } from "../../ui/LinkBox";
import { report } from "../../ui/report";
import { medalName } from "../MedalIcon";
import type { StoredResult } from "../progress";
import { levelRoute } from "../routes";
import { timeText } from "../time";
import { AssistNote } from "./AssistNote";
import { campaignMap } from "./levelChoice";
import { MedalLadder, OtherGhost } from "./Medals";
import { ExitButtons, Menu } from "./Menu";
import type { RunProps } from "./PlayScreen";

const t = texts("quest.resultsMenu");

interface Props extends RunProps {
  result: StoredResult;
  /** A trial's own lines. */
  notes?: string[];
}

export function ResultsMenu({ choice, liveRun, again, result, notes = [] }: Props) {
  const map = useMapAfter(result);
  const [link, setLink] = useState("");
  const { run } = result;
  const next = result.next && !choice.trial ? levelRoute(result.next) : choice.kept?.next;
  const { gems } = liveRun.started.layout;
  const { on_map } = liveRun.started;
  const isEnding = choice.isFinale && result.counts;
  const lines = [
    ...notes,
    ...standing(result, on_map),
    ...race(result, liveRun.showsGhost.value),
    ...(map ? achievements(result, map) : []),
  ];
  if (choice.kept?.outcome.value) lines.push(choice.kept.outcome.value);
  if (map && isEnding) lines.push(t("home", { n: map.gems, all: map.total_gems }));
  return (
    <Menu title={t(isEnding ? "ending" : "title")}>
      <dl class="quest-score">
        <Score name={t("time")} value={timeText(result.ticks)} />
        {gems > 0 && <Score name={t("gems")} value={`${result.gems}/${gems}`} />}
        <Score name={t("deaths")} value={String(result.deaths)} />
      </dl>
      {on_map && (result.counts || choice.trial) && <MedalLadder times={on_map.times} won={result.medal} />}
      {lines.length > 0 && (
        <p class="quest-sentences">
          {lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      {liveRun.assisted && <AssistNote />}
      {choice.from === "campaign" && !result.saved && (result.counts || !choice.trial) && (
        <p class="danger">{t(result.counts ? "notSaved" : "notCounted")}</p>
      )}
      <div class="quest-actions">
        {next ? (
          <a class="button primary" href={next}>
            {t("next")}
            <Icon name="next" />
          </a>
        ) : (
          <ExitButtons choice={choice} primary />
        )}
        <button type="button" onClick={again}>
          {t("again")}
        </button>
        {next && <ExitButtons choice={choice} />}
        {result.counts && !choice.trial && <OtherGhost choice={choice} />}
        {run && (
          <button
            type="button"
            aria-expanded={link !== ""}
            onClick={() => callWithRetry("quest.run_link", { run, base_url: siteUrl() }).then(setLink, report)}
          >
            <Icon name="share" />
            {t("share")}
          </button>
        )}
      </div>
      {link && <LinkBox label={t("link")} link={link} />}
      {link && <small class="quiet">{t("shareHelp")}</small>}
    </Menu>
  );
}

/** In one line, the medal that a run has won and the levels that it has opened. */
export function Rewards({ result, before }: { result: StoredResult; before: MapLevel | null }) {
  const map = useMapAfter(result);
  const lines = [...newMedal(result, before), ...(map ? openings(result, map) : [])];
  return lines.length > 0 ? <p>{lines.join(" ")}</p> : null;
}

function useMapAfter(result: RunResult): WorldMap | undefined {
  const [map, setMap] = useState<WorldMap>();
  useEffect(() => {
    if (result.progress) campaignMap().then(setMap, report);
  }, [result]);
  return map;
}

function Score({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** How the run stands to the player's earlier ones. `before` is the level as it was on the map. */
function standing(result: RunResult, before: MapLevel | null): string[] {
  const { best, ghost_ticks } = result;
  if (!before) return [];
  if (!best)
    return before.best === null || before.best === ghost_ticks ? [] : [t("yourBest", { time: timeText(before.best) })];
  const won = newMedal(result, before);
  return won.length || !before.done ? won : [t("best")];
}

function newMedal({ best, medal }: RunResult, before: MapLevel | null): string[] {
  return best && medal && medal !== before?.medal ? [t("medal", { medal: medalName(medal) })] : [];
}

function race({ ticks, ghost_ticks }: RunResult, showsGhost: boolean): string[] {
  if (ghost_ticks === null) return [];
  const time = timeText(Math.abs(ticks - ghost_ticks));
  const lead = ticks < ghost_ticks ? "ahead" : ticks > ghost_ticks ? "behind" : "tied";
  return [t(showsGhost ? lead : `${lead}Time`, { time })];
}

function openings({ opened }: RunResult, map: WorldMap): string[] {
  const lines: string[] = [];
  for (const { name, levels, remixes } of map.worlds) {
    for (const level of levels.filter(({ id }) => opened.includes(id))) {
      if (level.secret) lines.push(t("secret", { title: level.title }));
      else if (level === levels[0]) lines.push(t("world", { world: name }));
    }
    for (const { id, title } of remixes) if (opened.includes(id)) lines.push(t("remix", { title }));
  }
  if (opened.includes(map.finale.id)) lines.push(t("finale", { title: map.finale.title }));
  return lines;
}

function achievements(result: RunResult, map: WorldMap): string[] {
  const { new_gems, next } = result;
  const lines = [...(new_gems ? [t("newGems", { n: new_gems, all: map.gems })] : []), ...openings(result, map)];
  const gate = map.worlds.find((world) => !world.open)?.levels[0]?.locked;
  const isOnPath = map.worlds.some(({ levels }) => levels.some(({ id, secret }) => id === next && !secret));
  return gate && !isOnPath ? [...lines, say(gate)] : lines;
}
