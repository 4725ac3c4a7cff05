// A game's tutorial, one lesson at a time, on the real board.

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { GameScreen } from "../game/GameScreen";
import { say, texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { LessonSession } from "./LessonSession";
import "./tutorial.css";

const t = texts("local.tutorial");

/** `number` counts from 1, as in the route. */
export function Tutorial({ game, number }: { game: TableGame; number: number }) {
  const session = useMemo(() => new LessonSession(game, number - 1), [game, number]);
  useLayoutEffect(() => session.start(), [session]);
  const view = session.view.value;
  if (!view?.game) return <GameScreen session={session} status={t("loading")} />;

  const { me, verdict, lessons } = view;
  const { players } = view.game.view;
  const isLast = number === lessons;
  const onward = isLast ? `#/new/${game.id}` : `#/learn/${game.id}/${number + 1}`;
  return (
    <GameScreen
      session={session}
      lesson
      status={t(verdict)}
      seats={players.map((_, seat) => (seat === me ? { text: t("you") } : undefined))}
      panels={
        <Panel title={t("step", { n: number, total: lessons })}>
          <p class="lesson" aria-live="polite">
            {say(verdict === "done" ? view.praise : view.task, players)}
          </p>
          <div class="row result">
            {verdict === "missed" && (
              <button type="button" class="primary" onClick={() => session.attempt({ kind: "restart" })}>
                {t("retry")}
              </button>
            )}
            {verdict !== "done" && (
              <button type="button" onClick={() => session.demonstrate()}>
                {t("show")}
              </button>
            )}
            {verdict !== "missed" && (
              <a class={verdict === "done" ? "button primary" : "button ghost"} href={onward}>
                {t(verdict === "open" ? "skip" : isLast ? "play" : "next")}
              </a>
            )}
          </div>
        </Panel>
      }
    />
  );
}
