// A tournament that has begun: its progress, its standings or crosstable, and what went wrong.

import { useEffect, useRef, useState } from "preact/hooks";
import { tableGame } from "../../boards/catalogue";
import { Confirm } from "../../game/Confirm";
import { texts } from "../../platform/texts";
import { Choice } from "../../ui/Choice";
import { Icon, IconButton } from "../../ui/Icon";
import { report } from "../../ui/report";
import { useWakeLock } from "../../ui/wakeLock";
import { GamesDialog } from "../results/GamesDialog";
import { outcomeText, pointsOf } from "../results/played";
import type { Contest } from "./Contest";
import { Crosstable } from "./Crosstable";
import { end, resume, task } from "./running";
import { ShowCode } from "./ShowCode";
import { Standings } from "./Standings";
import { downloadCsv, troubleText } from "./spreadsheet";

const t = texts("tournament.results");

export function Results({ contest }: { contest: Contest }) {
  const [view, setView] = useState<"standings" | "crosstable">("standings");
  const [gamesOf, setGamesOf] = useState<[who: number, against?: number]>();
  const [ending, setEnding] = useState(false);
  const stage = useRef<HTMLDivElement>(null);
  const running = task.running.value;
  useEffect(() => contest.follow(report), []);
  useWakeLock(running);
  const [table, total] = [contest.table.value, contest.fixtures.value.length];
  const played = table?.results.length ?? 0;
  const over = Boolean(table) && played === total;
  const title = tableGame(contest.plan.game)?.title ?? "";
  const View = view === "standings" ? Standings : Crosstable;
  return (
    <div class="tournament stack">
      <div class="stack projected" ref={stage}>
        <div class="row">
          <h2 class="grow" aria-live={running ? "off" : "polite"}>
            {over ? t("over", { title, total }) : table ? t("progress", { title, played, total }) : title}
          </h2>
          <Choice
            label={t("show")}
            value={view}
            options={(["standings", "crosstable"] as const).map((value) => ({ value, label: t(value) }))}
            onChange={setView}
          />
          {table && !over && (
            <button type="button" class="primary" onClick={() => (running ? task.stop() : resume())}>
              <Icon name={running ? "pause" : "play"} />
              {t(running ? "pause" : "resume")}
            </button>
          )}
          {document.fullscreenEnabled && (
            <IconButton
              icon="fit"
              label={t("fullScreen")}
              onClick={() =>
                document.fullscreenElement ? document.exitFullscreen() : stage.current?.requestFullscreen()
              }
            />
          )}
        </div>
        {table && !over && <progress aria-label={t("played")} value={played} max={total} />}
        {table && <View rows={table.rows} games={contest.plan.games} onOpen={(...pair) => setGamesOf(pair)} />}
        {gamesOf && <Games contest={contest} of={gamesOf} onClose={() => setGamesOf(undefined)} />}
      </div>
      <div class="row">
        <p class="grow quiet">{t("hint")}</p>
        <button type="button" onClick={() => downloadCsv(contest).catch(report)}>
          <Icon name="download" />
          {t("csv")}
        </button>
        <button type="button" onClick={() => setEnding(true)}>
          {t("new")}
        </button>
      </div>
      <Troubles contest={contest} />
      {ending && (
        <Confirm
          title={t("new")}
          text={t("discards")}
          choices={[
            { label: t("withoutBots"), run: () => end(false).catch(report) },
            { label: t("withBots"), run: () => end(true).catch(report) },
          ]}
          onClose={() => setEnding(false)}
        />
      )}
    </div>
  );
}

interface GamesProps {
  contest: Contest;
  of: [who: number, against?: number];
  onClose: () => void;
}

function Games({ contest, of: [who, against], onClose }: GamesProps) {
  const games = (contest.table.value?.results ?? [])
    .filter(({ seats }) => seats.includes(who) && (against === undefined || seats.includes(against)))
    .map((result) => {
      const [seat, names] = [result.seats.indexOf(who), result.seats.map((each) => contest.names[each] ?? "")];
      const label = t("game", {
        name: names[1 - seat] ?? "",
        seat: seat + 1,
        outcome: outcomeText(pointsOf(result, seat)),
      });
      return { id: result.number, label, names, load: () => contest.game(result.number) };
    });
  return <GamesDialog title={t("gamesOf", { name: contest.names[who] ?? "" })} games={games} onClose={onClose} />;
}

function Troubles({ contest: { plan, troubles } }: { contest: Contest }) {
  if (!troubles.value.some(Boolean)) return null;
  return (
    <section class="card stack troubles" aria-label={t("errors")}>
      <h2>{t("errors")}</h2>
      {plan.entrants.map((entrant, who) => {
        const trouble = troubles.value[who];
        return (
          trouble && (
            <div key={who}>
              <p>
                <bdi>{entrant.name}</bdi> {troubleText(trouble)}
              </p>
              <ShowCode entrant={entrant} game={plan.game} />
            </div>
          )
        );
      })}
    </section>
  );
}
