// A run through all the levels on a world's path, on one clock.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Refusal } from "../../engine";
import type { MapLevel, MapWorld } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { campaignMap, type LevelChoice } from "../play/levelChoice";
import { ExitButtons, Menu } from "../play/Menu";
import { PlayScreen } from "../play/PlayScreen";
import { timeText } from "../time";
import { bestSplits, recordWorldRun } from "./storedWorldRuns";
import "./worldRun.css";

const t = texts("quest.worldRun");

interface Attempt {
  world: MapWorld;
  levels: MapLevel[];
  /** The ticks of each level, in the best run as it was when this one began, and in this one so far. */
  best: number[] | null;
  ticks: number[];
}

const sum = (ticks: readonly number[]) => ticks.reduce((total, each) => total + each, 0);

export function WorldRun({ theme }: { theme: string }) {
  const [{ screen, attempt }, setState] = useState<{ screen: number; attempt?: Attempt }>({ screen: 0 });
  const restart = () => setState({ screen: screen + 1 });
  const find = async (): Promise<LevelChoice> => {
    const before = attempt ?? (await begin(theme));
    const { levels, best, ticks } = before;
    const { id = "", label } = levels[ticks.length] ?? {};
    const including = (time: number) => ({ ...before, ticks: [...ticks, time] });
    const saved = signal(true);
    return {
      level: id,
      label,
      from: "campaign",
      trial: {
        ticksBefore: sum(ticks),
        intro: () => {
          const place = { n: ticks.length + 1, all: levels.length };
          return best ? t("introBest", { ...place, time: timeText(sum(best.slice(0, place.n))) }) : t("intro", place);
        },
        restart: () => ({ label: t("restart"), run: restart }),
        record: async (result) => {
          if (ticks.length + 1 < levels.length) return;
          saved.value = await recordWorldRun(theme, [...ticks, result.ticks]).catch((error) => {
            saved.value = false;
            throw error;
          });
        },
        results: ({ result }) => (
          <Splits
            attempt={including(result.ticks)}
            saved={saved.value}
            next={() => setState({ screen: screen + 1, attempt: including(result.ticks) })}
            restart={restart}
          />
        ),
      },
    };
  };
  return <PlayScreen key={screen} find={find} />;
}

async function begin(theme: string): Promise<Attempt> {
  const best = await bestSplits(theme);
  const world = (await campaignMap()).worlds.find((each) => each.theme === theme) as MapWorld;
  if (world.run_locked) throw new Refusal(world.run_locked);
  return { world, levels: world.levels.filter(({ secret }) => !secret), best, ticks: [] };
}

interface SplitsProps {
  attempt: Attempt;
  saved: boolean;
  next: () => void;
  restart: () => void;
}

function Splits({ attempt: { world, levels, best, ticks }, saved, next, restart }: SplitsProps) {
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
