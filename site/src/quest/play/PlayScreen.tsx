// The screen on which a level is played.

import { signal, useComputed } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { call } from "../../engine";
import { retryIfLost } from "../../engine/retry";
import { forward } from "../../platform/router";
import { texts } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { levelWords } from "../levelWords";
import { Gem } from "../PixelIcon";
import { withProgress } from "../progress";
import { EDITOR, MAP } from "../routes";
import { speed } from "../settings";
import { TICKS_PER_SECOND, timeText } from "../time";
import { EngineRun } from "./engineRun";
import { KeyLegend } from "./KeyLegend";
import { LiveRun } from "./LiveRun";
import type { LevelChoice } from "./levelChoice";
import { ExitButtons } from "./Menu";
import { PauseMenu } from "./PauseMenu";
import { ResultsMenu } from "./ResultsMenu";
import { RunCanvas } from "./RunCanvas";
import { TouchControls } from "./TouchControls";
import "./play.css";

const t = texts("quest.playScreen");

const HINT_TICKS = 6 * TICKS_PER_SECOND;

/** Touch controls show for whoever last used a finger rather than a key. */
const byTouch = signal(matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType === "touch") byTouch.value = true;
});
addEventListener("keydown", ({ code, target }) => {
  if (target instanceof HTMLCanvasElement && /^(Arrow|Key|Space)/.test(code)) byTouch.value = false;
});

export function PlayScreen({ find }: { find: () => Promise<LevelChoice> }) {
  const [attempt, setAttempt] = useState(0);
  const [run, setRun] = useState<{ choice: LevelChoice; liveRun: LiveRun; attempt: number }>();
  useEffect(() => {
    // The engine has one run in play, so a screen that has been left must not start another.
    let wanted = true;
    let choice = run?.choice;
    const begin = async () => {
      choice ??= await find();
      const { level, kept } = choice;
      const ghost = choice.ghost ?? (choice.from === "link" && kept ? await kept.ghost() : null);
      const engineRun = await withProgress(async (progress) => {
        const args = { level, ghost, progress, at: kept?.start ?? null };
        return wanted && new EngineRun(args, await call("quest.start", args));
      });
      if (wanted && engineRun) setRun({ choice, liveRun: new LiveRun(engineRun), attempt });
    };
    retryIfLost(begin).catch((error) => {
      if (!wanted) return;
      forward(choice?.from === "editor" ? EDITOR : MAP);
      report(error);
    });
    return () => {
      wanted = false;
    };
  }, [attempt]);

  const name = run ? levelWords(run.liveRun.started.layout.title) || t("untitled") : "";
  const title = run?.choice.label ? t("heading", { label: run.choice.label, title: name }) : name;
  useTitle(title ? `${title} · Monad Quest` : "Monad Quest");
  const again = () => {
    run?.liveRun.stop();
    setAttempt(attempt + 1);
  };
  return (
    <main class="quest-play" data-touch={byTouch.value} tabIndex={-1}>
      <p role="status" class={run ? "visually-hidden" : "quest-loading"}>
        {run ? <Status liveRun={run.liveRun} /> : t("loading")}
      </p>
      {!run && <ExitButtons />}
      {run && <Running key={run.attempt} choice={run.choice} liveRun={run.liveRun} title={title} again={again} />}
    </main>
  );
}

function Status({ liveRun }: { liveRun: LiveRun }) {
  const [phase, announcement, result] = [liveRun.phase.value, liveRun.announcement.value, liveRun.result.value];
  if (result) return t("done", { time: timeText(result.ticks) });
  if (phase === "waiting" || phase === "paused") return t(phase);
  if (announcement === "gem") return t("gem", { n: liveRun.gems.value, all: liveRun.started.layout.gems });
  return t(
    announcement === "checkpoint" || announcement === "fail" || announcement === "secret" || announcement === "flip"
      ? announcement
      : "running",
  );
}

export interface RunProps {
  choice: LevelChoice;
  liveRun: LiveRun;
  title: string;
  again: () => void;
}

function Running(props: RunProps) {
  const { choice, liveRun, title } = props;
  const { layout, ghost_ticks } = liveRun.started;
  const [phase, result] = [liveRun.phase.value, liveRun.result.value];
  const time = useComputed(() => timeText(liveRun.ticks.value));
  const early = useComputed(() => liveRun.ticks.value < HINT_TICKS).value && liveRun.isPlaying();
  const showsKeys = phase === "waiting" || (early && (choice.label ?? "1-1") === "1-1");
  const hint = levelWords(layout.hint);
  useLayoutEffect(() => void (result && choice.kept?.record(result).catch(report)), [result]);
  const reset = () => {
    liveRun.heldKeys.reset();
    document.querySelector<HTMLElement>(".quest-run-canvas canvas")?.focus();
  };
  return (
    <>
      <RunCanvas liveRun={liveRun} />
      <header class="quest-hud" data-covers="top">
        <h1>{title}</h1>
        {layout.gems > 0 && (
          <span>
            <Gem />
            <span class="visually-hidden">{t("gems")} </span>
            {liveRun.gems}/{layout.gems}
          </span>
        )}
        <span role="timer" aria-label={t("time")}>
          {time}
        </span>
        {speed.value < 100 && <span class="quest-assist">{t("assist", { percent: speed.value })}</span>}
        <div>
          {choice.from === "editor" && (
            <a class="button" href={EDITOR}>
              {t("edit")}
            </a>
          )}
          <IconButton icon="again" label={t("reset")} off={!liveRun.isPlaying()} onClick={reset} />
          <IconButton icon="pause" label={t("pause")} off={phase === "done"} onClick={() => liveRun.togglePause()} />
        </div>
      </header>
      <div class="quest-captions" data-covers="top">
        {early && hint && <p>{hint}</p>}
        {phase === "waiting" && choice.kept && <p>{choice.kept.intro}</p>}
        {phase === "waiting" && ghost_ticks !== null && (choice.ghost || !choice.kept) && (
          <p>{t("race", { time: timeText(ghost_ticks) })}</p>
        )}
      </div>
      {byTouch.value ? <TouchControls heldKeys={liveRun.heldKeys} /> : showsKeys && <KeyLegend covers="bottom" />}
      {phase === "paused" && <PauseMenu {...props} withKeys={!byTouch.value} />}
      {phase === "done" && result && <ResultsMenu {...props} result={result} />}
    </>
  );
}
