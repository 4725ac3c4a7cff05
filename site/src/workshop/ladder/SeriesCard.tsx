// How a bot has done against one opponent: its score, the interval of that, and each game.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SeriesScore } from "../../engine/generated/tournament";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { GamesDialog } from "../results/GamesDialog";
import { builtInName, mishapText, outcomeOf, outcomeText, percent, pointsOf, pointsText } from "../results/played";
import type { Series } from "./Series";
import "./ladder.css";

const t = texts("ladder.series");

export function SeriesCard({ series, children }: { series: Series; children: ComponentChildren }) {
  const [open, setOpen] = useState<number>();
  const [games, score, left] = [series.games.value, series.score.value, series.left.value];
  const opponent = builtInName(series.opponent);
  const listed = games.map((game, id) => ({
    id,
    label: t("game", { n: id + 1, outcome: outcomeText(pointsOf(game, game.seat)) }),
    names: game.seat ? [opponent, series.bot.name] : [series.bot.name, opponent],
    load: async () => game,
  }));
  const faults = games.flatMap(({ fault, seat }) => (fault?.seat === seat ? [fault] : []));
  return (
    <section class="card series" aria-label={opponent}>
      <div class="row">
        <h3>{t("versus", { name: opponent })}</h3>
        {score?.beaten && (
          <span class="beaten">
            <Icon name="check" />
            {t("beaten")}
          </span>
        )}
        <span class="grow" />
        {children}
      </div>
      {score && <ScoreBar score={score} />}
      {left > 0 && <progress aria-label={t("progress")} value={games.length} max={games.length + left} />}
      {score && (
        <div class="series-games">
          {games.map((game, id) => (
            <button
              key={id}
              type="button"
              class={outcomeOf(pointsOf(game, game.seat))}
              title={listed[id]?.label}
              onClick={() => setOpen(id)}
            >
              <span class="visually-hidden">{listed[id]?.label}, </span>
              {pointsText(pointsOf(game, game.seat))}
            </button>
          ))}
        </div>
      )}
      {faults[0] && <p class="danger">{t("faults", { n: faults.length, why: mishapText(faults[0]) })}</p>}
      {open !== undefined && (
        <GamesDialog
          title={t("against", { name: opponent })}
          games={listed}
          first={open}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}

function ScoreBar({ score: { share, interval, points, games } }: { score: SeriesScore }) {
  const [low, high] = interval;
  return (
    <>
      <p>
        <strong>{t("score", { points: pointsText(points), games, share: percent(share) })}</strong>{" "}
        <span class="quiet">{t("interval", { low: percent(low), high: percent(high) })}</span>
      </p>
      <div class="score-bar" style={{ "--low": low, "--share": share, "--high": high }} aria-hidden="true">
        <i />
        <b />
      </div>
    </>
  );
}
