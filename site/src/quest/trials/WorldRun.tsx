// A run through all the levels on a world's path, on one clock.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Refusal } from "../../engine";
import type { MapLevel, MapWorld } from "../../engine/generated/quest";
import { sentences, texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { AssistNote } from "../play/AssistNote";
import type { LiveRun } from "../play/LiveRun";
import { campaignMap, type LevelChoice } from "../play/levelChoice";
import { ExitButtons, Menu } from "../play/Menu";
import { PlayScreen } from "../play/PlayScreen";
import { Rewards } from "../play/ResultsMenu";
import { timeText } from "../time";
import { bestSplits, recordWorldRun } from "./storedWorldRuns";
import { keepUnfinished, type UnfinishedRun, unfinishedRun } from "./unfinishedRun";
import "./worldRun.css";

const t = texts("quest.worldRun");

interface Attempt extends UnfinishedRun {
  world: MapWorld;
  levels: MapLevel[];
  /** The ticks of each level, in the best run as it was when this one began. */
  best: number[] | null;
}

const sum = (ticks: readonly number[]) => ticks.reduce((total, each) => total + each, 0);

export function WorldRun({ theme }: { theme: string }) {
  const [{ screen, attempt }, setState] = useState<{ screen: number; attempt?: Attempt }>({ screen: 0 });
  useLayoutEffect(() => () => keepUnfinished(theme), []);
  const restart = () => {
    keepUnfinished(theme);
    setState({ screen: screen + 1 });
  };
  const find = async (): Promise<LevelChoice> => {
    const before = attempt ?? (await begin(theme));
    const { levels, best, ticks, spent, assisted } = before;
    const { id = "", label } = levels[ticks.length] ?? {};
    const including = (time: number, liveRun: LiveRun): UnfinishedRun => ({
      ticks: [...ticks, spent + time],
      spent: 0,
      assisted: assisted || liveRun.assisted,
    });
    const saved = signal(true);
    return {
      level: id,
      label,
      from: "campaign",
      trial: {
        ticksBefore: sum(ticks) + spent,
        intro: () => {
          const place = { n: ticks.length + 1, all: levels.length };
          return sentences(
            best ? t("introBest", { ...place, time: timeText(sum(best.slice(0, place.n))) }) : t("intro", place),
            spent > 0 && t("resumed"),
          );
        },
        restart: () => ({ label: t("restart"), run: restart }),
        onPause: (liveRun) =>
          keepUnfinished(theme, { ticks, spent: spent + liveRun.ticks.peek(), assisted: assisted || liveRun.assisted }),
        record: async (result, liveRun) => {
          const run = including(result.ticks, liveRun);
          if (run.ticks.length < levels.length) return keepUnfinished(theme, run);
          keepUnfinished(theme);
          saved.value = await recordWorldRun(theme, run.ticks).catch((error) => {
            saved.value = false;
            throw error;
          });
        },
        results: ({ result, liveRun }) => {
          const after = { ...before, ...including(result.ticks, liveRun) };
          const next = () => setState({ screen: screen + 1, attempt: after });
          return (
            <Splits attempt={after} saved={saved.value} next={next} restart={restart}>
              <Rewards result={result} before={liveRun.started.on_map} />
            </Splits>
          );
        },
      },
    };
  };
  return <PlayScreen key={screen} find={find} />;
}

async function begin(theme: string): Promise<Attempt> {
  const best = await bestSplits(theme);
  const world = (await campaignMap()).worlds.find((each) => each.theme === theme) as MapWorld;
  if (world.run_locked) throw new Refusal(world.run_locked);
  const levels = world.levels.filter(({ secret }) => !secret);
  return { world, levels, best, ...unfinishedRun(theme, levels.length) };
}

interface SplitsProps {
  attempt: Attempt;
  saved: boolean;
  next: () => void;
  restart: () => void;
  children: ComponentChildren;
}

function Splits({ attempt: { world, levels, best, ticks, assisted }, saved, next, restart, children }: SplitsProps) {
  const isOver = ticks.length === levels.length;
  const isBest = !best || sum(ticks) < sum(best);
  return (
    <Menu title={t(isOver ? (isBest && saved ? "newBest" : "over") : "title", { world: world.name })}>
      <table class="quest-splits">
        <thead>
          <tr>
            <th scope="col">{t("level")}</th>
            <th scope="col">{t("split")}</th>
            {best && <th scope="col">{t("best")}</th>}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ id, label, title }, index) => {
            const upTo = (times: number[]) => sum(times.slice(0, index + 1));
            const isRun = index < ticks.length;
            const lead = best && isRun ? upTo(ticks) - upTo(best) : undefined;
            return (
              <tr key={id} aria-current={index === ticks.length - 1 ? "step" : undefined}>
                <th scope="row">{t("name", { label, title })}</th>
                <td>{isRun ? timeText(upTo(ticks)) : "–"}</td>
                {best && (
                  <td data-lead={lead && Math.sign(lead)}>
                    {lead === undefined
                      ? timeText(upTo(best))
                      : `${"−±+"[Math.sign(lead) + 1]}${timeText(Math.abs(lead))}`}
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {children}
      {assisted && <AssistNote />}
      {!saved && <p class="danger">{t("notSaved")}</p>}
      <div class="quest-actions">
        {!isOver && (
          <button type="button" class="primary" onClick={next}>
            {t("next")}
            <Icon name="next" />
          </button>
        )}
        {isOver && <ExitButtons primary />}
        <button type="button" onClick={restart}>
          {t("restart")}
        </button>
        {!isOver && <ExitButtons />}
      </div>
    </Menu>
  );
}
