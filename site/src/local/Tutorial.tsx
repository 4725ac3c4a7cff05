// A game's tutorial, one lesson at a time, on the real board.

import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { atRest } from "../boards/kit/motion";
import { call } from "../engine";
import type { Attempt } from "../engine/generated/local";
import { GameScreen } from "../game/GameScreen";
import type { Session } from "../game/session";
import { clearAlert } from "../platform/notices";
import { forward } from "../platform/router";
import { say, texts, translate } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { report } from "../ui/report";
import "./tutorial.css";

const t = texts("local.tutorial");

class LessonSession implements Session {
  readonly attempt = signal<Attempt | null>(null);
  readonly scene = computed(() => this.attempt.value?.scene ?? null);
  private moves: string[] = [];

  constructor(
    private readonly game: TableGame,
    private readonly index: number,
  ) {}

  play(move: string): Promise<void> {
    return this.after([...this.moves, move]);
  }

  restart(): Promise<void> {
    clearAlert();
    return this.after([]);
  }

  async demonstrate(): Promise<void> {
    await this.restart();
    const solution = this.attempt.value?.solution ?? [];
    for (let played = 0; played < solution.length; played++) {
      const shown = this.attempt.value;
      await atRest(performance.now());
      if (this.attempt.value !== shown) return;
      await this.after(solution.slice(0, played + 1));
    }
  }

  private async after(moves: string[]): Promise<void> {
    const names = this.game.seats.map((seat) => translate(seat.name));
    this.attempt.value = await call("local.lesson", { game: this.game.id, index: this.index, names, moves });
    this.moves = moves;
  }
}

/** `number` counts from 1, as in the route. */
export default function Learn({ game, number }: { game: TableGame; number: number }) {
  const session = useMemo(() => new LessonSession(game, number - 1), [game, number]);
  useEffect(() => {
    session.restart().catch((error: unknown) => {
      forward(`#/new/${game.id}`);
      report(error);
    });
  }, [session, game]);
  const attempt = session.attempt.value;
  if (!attempt) return <GameScreen session={session} status={t("loading")} />;

  const { scene, verdict, lessons } = attempt;
  const isLast = number === lessons;
  const onward = isLast ? `#/new/${game.id}` : `#/learn/${game.id}/${number + 1}`;
  return (
    <GameScreen
      session={session}
      status={t(verdict)}
      seats={scene.view.players.map((_, seat) => (seat === scene.view.seat ? { text: t("you") } : undefined))}
      panels={
        <Panel title={t("step", { n: number, total: lessons })}>
          <p class="lesson" aria-live="polite">
            {say(verdict === "done" ? attempt.praise : attempt.task, scene.view.players)}
          </p>
          <div class="row result">
            {verdict === "missed" && (
              <button type="button" class="primary" onClick={() => session.restart().catch(report)}>
                {t("retry")}
              </button>
            )}
            {verdict !== "done" && (
              <button type="button" onClick={() => session.demonstrate().catch(report)}>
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
