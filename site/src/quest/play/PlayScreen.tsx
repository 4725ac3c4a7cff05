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
import { Cutscene } from "../story/Cutscene";
import { useOpening } from "../story/useOpening";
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

export function PlayScreen({ find, withOpening = false }: { find: () => Promise<LevelChoice>; withOpening?: boolean }) {
  const [isOpeningOn, endOpening] = useOpening(withOpening);
  const [attempt, setAttempt] = useState(0);
  const [run, setRun] = useState<{ choice: LevelChoice; liveRun: LiveRun; attempt: number }>();
  useEffect(() => {
    // The engine has one run in play, so a screen that has been left must not start another.
    let wanted = true;
    let choice = run?.choice;
    const begin = async () => {
      choice ??= await find();
      const { level, kept, trial, gold = false } = choice;
      const ghost = choice.ghost ?? (choice.from === "link" && kept ? await kept.ghost() : null);
      const engineRun = await withProgress(async (progress) => {
        const args = { level, ghost, gold, progress, visit: trial !== undefined, at: kept?.start ?? null };
        return wanted && new EngineRun(args, await call("quest.start", args));
      });
      if (wanted && engineRun) setRun({ choice, liveRun: new LiveRun(engineRun, choice), attempt });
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
  // The first step skips the opening.
  const inOpening = isOpeningOn && (run?.liveRun.phase.value ?? "waiting") === "waiting";
  useLayoutEffect(() => void (isOpeningOn && !inOpening && endOpening()));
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
      {run && (
        <Running
          key={run.attempt}
          choice={run.choice}
          liveRun={run.liveRun}
          title={title}
          again={again}
          covered={inOpening}
        />
      )}
      {inOpening && <Cutscene name="opening" onEnd={endOpening} overGame />}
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

function Running({ covered, ...props }: RunProps & { covered: boolean }) {
  const { choice, liveRun, title } = props;
  const { layout, ghost_ticks, on_map } = liveRun.started;
  const { trial, kept } = choice;
  const [phase, result] = [liveRun.phase.value, liveRun.result.value];
  const time = useComputed(() => timeText((trial?.ticksBefore ?? 0) + liveRun.ticks.value));
  const early = useComputed(() => liveRun.ticks.value < HINT_TICKS).value && liveRun.isPlaying();
  const showsKeys = !covered && (phase === "waiting" || (early && (choice.label ?? "1-1") === "1-1"));
  const hint = levelWords(layout.hint);
  useLayoutEffect(() => void (result && (trial ?? kept)?.record(result, liveRun).catch(report)), [result]);
  // Not in a render, for which a page that is closing has no time.
  useLayoutEffect(() => liveRun.phase.subscribe((now) => now === "paused" && trial?.onPause?.(liveRun)), []);
  // The ending is shown once, and can be seen again from the map.
  const [hasEnding, setHasEnding] = useState(choice.isFinale && on_map?.open && !on_map.done);
  const inEnding = phase === "done" && hasEnding;
  const reset = () => {
    liveRun.heldKeys.reset();
    document.querySelector<HTMLElement>(".quest-run-canvas canvas")?.focus();
  };
  return (
    <>
      <RunCanvas liveRun={liveRun} />
      <header class="quest-hud" data-covers="top" data-covered={covered || inEnding}>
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
        {early && !covered && hint && <p>{hint}</p>}
        {phase === "waiting" && kept && <p>{kept.intro}</p>}
        {phase === "waiting" && trial && <p>{trial.intro()}</p>}
        {phase === "waiting" && ghost_ticks !== null && !trial && (choice.ghost || !kept) && (
          <p>
            {t(!liveRun.showsGhost.value ? "toBeat" : choice.gold ? "raceGold" : "race", {
              time: timeText(ghost_ticks),
            })}
          </p>
        )}
        {phase === "waiting" && on_map?.locked && !trial && <p>{t("locked")}</p>}
      </div>
      {byTouch.value
        ? !inEnding && <TouchControls heldKeys={liveRun.heldKeys} />
        : showsKeys && <KeyLegend covers="bottom" />}
      {phase === "paused" && <PauseMenu {...props} withKeys={!byTouch.value} />}
      {inEnding && <Cutscene name="ending" onEnd={() => setHasEnding(false)} />}
      {phase === "done" &&
        !inEnding &&
        result &&
        (trial?.results({ ...props, result }) ?? <ResultsMenu {...props} result={result} />)}
    </>
  );
}
