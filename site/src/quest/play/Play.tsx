// The screen on which a level is played.

import { signal, useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { call } from "../../engine";
import { forward } from "../../platform/router";
import { texts, translate } from "../../platform/texts";
import { IconButton } from "../../ui/Icon";
import { useTitle } from "../../ui/Page";
import { report } from "../../ui/report";
import { Gem } from "../Pixels";
import { withProgress } from "../progress";
import { EDITOR, MAP } from "../routes";
import { speed } from "../settings";
import { TICKS_A_SECOND, timeText } from "../time";
import type { Course } from "./courses";
import { Legend } from "./Legend";
import { WaysOut } from "./Menu";
import { PauseMenu } from "./PauseMenu";
import { Results } from "./Results";
import { Session } from "./Session";
import { Stage } from "./Stage";
import { Thumbs } from "./Thumbs";
import "./play.css";

const t = texts("quest.play");

const HINT_TICKS = 6 * TICKS_A_SECOND;

/** Touch controls show for whoever last used a finger rather than a key. */
const byTouch = signal(matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", ({ pointerType }) => {
  if (pointerType === "touch") byTouch.value = true;
});
addEventListener("keydown", ({ code, target }) => {
  if (target instanceof HTMLCanvasElement && /^(Arrow|Key|Space)/.test(code)) byTouch.value = false;
});

export function Play({ find }: { find: () => Promise<Course> }) {
  const [attempt, setAttempt] = useState(0);
  const [run, setRun] = useState<{ course: Course; session: Session; attempt: number }>();
  useEffect(() => {
    // The engine has one run in play, so a screen that has been left must not start another.
    let wanted = true;
    let course = run?.course;
    const begin = async () => {
      course ??= await find();
      const { level, ghost = null } = course;
      const started = await withProgress(async (progress) => wanted && call("quest.start", { level, ghost, progress }));
      if (wanted && started) setRun({ course, session: new Session(started), attempt });
    };
    begin().catch((error) => {
      if (!wanted) return;
      forward(course?.from === "editor" ? EDITOR : MAP);
      report(error);
    });
    return () => {
      wanted = false;
    };
  }, [attempt]);

  const name = run && (translate(run.session.started.layout.title) || t("untitled"));
  const title = [run?.course.label, name].filter(Boolean).join(" ");
  useTitle(title ? `${title} · Monad Quest` : "Monad Quest");
  const again = () => {
    run?.session.stop();
    setAttempt(attempt + 1);
  };
  return (
    <main class="quest-play" data-touch={byTouch.value} tabIndex={-1}>
      <p role="status" class={run ? "unseen" : "quest-loading"}>
        {run ? <Status session={run.session} /> : t("loading")}
      </p>
      {!run && <WaysOut />}
      {run && <Running key={run.attempt} course={run.course} session={run.session} title={title} again={again} />}
    </main>
  );
}

function Status({ session }: { session: Session }) {
  const [phase, news, result] = [session.phase.value, session.news.value, session.result.value];
  if (result) return t("done", { time: timeText(result.ticks) });
  if (phase === "waiting" || phase === "paused") return t(phase);
  if (news === "gem") return t("gem", { n: session.gems.value, all: session.started.layout.gems });
  return t(news === "checkpoint" || news === "fail" || news === "secret" || news === "flip" ? news : "running");
}

export interface RunProps {
  course: Course;
  session: Session;
  title: string;
  again: () => void;
}

function Running(props: RunProps) {
  const { course, session, title } = props;
  const { layout, ghost_ticks } = session.started;
  const [phase, result] = [session.phase.value, session.result.value];
  const time = useComputed(() => timeText(session.ticks.value));
  const early = useComputed(() => session.ticks.value < HINT_TICKS).value && session.isPlaying();
  const showsKeys = phase === "waiting" || (early && (course.label ?? "1-1") === "1-1");
  const hint = translate(layout.hint);
  const reset = () => {
    session.controls.reset();
    document.querySelector<HTMLElement>(".quest-stage canvas")?.focus();
  };
  return (
    <>
      <Stage session={session} />
      <header class="quest-hud">
        <h1>{title}</h1>
        {layout.gems > 0 && (
          <span>
            <Gem />
            <span class="unseen">{t("gems")} </span>
            {session.gems}/{layout.gems}
          </span>
        )}
        <span role="timer" aria-label={t("time")}>
          {time}
        </span>
        {speed.value < 100 && <span class="quest-assist">{t("assist", { percent: speed.value })}</span>}
        <div>
          {course.from === "editor" && (
            <a class="button" href={EDITOR}>
              {t("edit")}
            </a>
          )}
          <IconButton icon="again" label={t("reset")} off={!session.isPlaying()} onClick={reset} />
          <IconButton icon="pause" label={t("pause")} off={phase === "done"} onClick={() => session.togglePause()} />
        </div>
      </header>
      <div class="quest-captions">
        {early && hint && <p>{hint}</p>}
        {phase === "waiting" && ghost_ticks !== null && <p>{t("race", { time: timeText(ghost_ticks) })}</p>}
      </div>
      {byTouch.value ? <Thumbs controls={session.controls} /> : showsKeys && <Legend />}
      {phase === "paused" && <PauseMenu {...props} withKeys={!byTouch.value} />}
      {phase === "done" && result && <Results {...props} result={result} />}
    </>
  );
}
