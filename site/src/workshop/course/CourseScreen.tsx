// Five steps from a random mover to a bot that beats level 2, at `#/bots/course/<n>`.

import { useEffect, useMemo } from "preact/hooks";
import { fragment, go } from "../../platform/router";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { showBot } from "../bots";
import { Series } from "../ladder/Series";
import { SeriesCard } from "../ladder/SeriesCard";
import { Task } from "../results/Task";
import { chosenOpponent } from "../run/opponent";
import { Listing } from "./Listing";
import { COURSE_GAME, STEPS } from "./steps";
import "./course.css";

const t = texts("course.page");
const [titleOf, ideaOf, taskOf] = [texts("course.title"), texts("course.idea"), texts("course.task")];

/** The way back from the editor leads to the step that was left. */
let lastStep = 0;

export function CourseScreen() {
  const asked = Number(fragment.value.split("/")[3]) - 1;
  if (STEPS[asked]) lastStep = asked;
  return (
    <div class="course">
      <nav aria-label={t("steps")}>
        {STEPS.map(({ id }, index) => (
          <a
            key={id}
            class="button"
            href={`#/bots/course/${index + 1}`}
            aria-label={t("step", { n: index + 1, title: titleOf(id) })}
            aria-current={index === lastStep ? "step" : undefined}
          >
            {`${index + 1} `}
            <span>{titleOf(id)}</span>
          </a>
        ))}
      </nav>
      <Step key={lastStep} index={lastStep} />
    </div>
  );
}

function Step({ index }: { index: number }) {
  const { id, code, opponent } = STEPS[index] ?? STEPS[0];
  const bot = { name: titleOf(id), game: COURSE_GAME, code };
  const [series, task] = useMemo(() => [new Series(bot, opponent), new Task()] as const, []);
  useEffect(() => () => task.stop(), []);
  const running = task.running.value;
  const edit = () => {
    showBot(bot);
    chosenOpponent.value = opponent;
    go("#/bots");
  };
  return (
    <>
      <div class="stack lesson-text">
        <h2>{t("step", { n: index + 1, title: titleOf(id) })}</h2>
        {ideaOf(id)
          .split("\n")
          .map((text) => (
            <Paragraph key={text} text={text} />
          ))}
        {index === 0 && <a href={`#/rules/${COURSE_GAME}`}>{t("rules")}</a>}
      </div>
      <Listing label={t("code")} code={code} before={STEPS[index - 1]?.code} />
      <div class="stack lesson-tasks">
        <SeriesCard series={series}>
          <button type="button" onClick={() => (running ? task.stop() : task.run((stop) => series.play(stop)))}>
            <Icon name={running ? "pause" : "play"} />
            {t(running ? "stop" : "play")}
          </button>
        </SeriesCard>
        <h3>{t("yourTurn")}</h3>
        <Paragraph text={taskOf(id)} />
        <div class="row">
          <button type="button" class="grow" onClick={edit}>
            <Icon name="pencil" />
            {t("edit")}
          </button>
          {STEPS[index + 1] && (
            <a class="button primary grow" href={`#/bots/course/${index + 2}`}>
              {t("next")}
            </a>
          )}
        </div>
      </div>
    </>
  );
}

/** Code stands between backticks. */
function Paragraph({ text }: { text: string }) {
  return <p>{text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</p>;
}
