import { MONOTRON_ROUNDS as ROUNDS } from "../../engine/generated/constants";
import type { Board, RiderView } from "../../engine/generated/monotron";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { Swatch } from "../kit/Swatch";
import { SEATS } from "../kit/seats";
import { useTrackerHelp } from "./TrackerHelp";

const t = texts("monotron.tracker");

export function Tracker({ board, names, over }: { board: Board; names: readonly string[]; over: boolean }) {
  const rounds = Array.from({ length: Math.max(ROUNDS.printed, board.round - ROUNDS.first + 1) }, (_, index) => index);
  const current = over ? -1 : board.round - ROUNDS.first;
  const help = useTrackerHelp(over ? null : board.round);
  return (
    <>
      <table class="tracker">
        <caption class="visually-hidden">{t("caption")}</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">{t("rider")}</span>
              {help.button}
            </th>
            {rounds.map((index) => (
              <th key={index} scope="col" class={index === current ? "now" : undefined}>
                {index + ROUNDS.first}
              </th>
            ))}
            <th scope="col">
              <span class="visually-hidden">{t("turbo")}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {board.riders.map((rider, seat) => (
            <tr key={seat} style={{ "--rider": SEATS[seat]?.colour }}>
              <th scope="row">
                <Swatch look={SEATS[seat]} />
                <span class="visually-hidden">{names[seat]}</span>
              </th>
              {rounds.map((index) => (
                <td key={index} class={index === current ? "now" : undefined}>
                  <RoundMark mark={rider.marks[index]} />
                </td>
              ))}
              <td>
                {rider.turbo && !rider.crashed && <Icon name="bolt" />}
                <span class="visually-hidden">{t(rider.turbo ? "ready" : "used")}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {help.legend}
    </>
  );
}

function RoundMark({ mark }: { mark: RiderView["marks"][number] | undefined }) {
  if (mark === undefined || mark === "-") return null;
  if (typeof mark === "number") {
    return (
      <b>
        <span aria-hidden="true">×</span>
        <span class="visually-hidden">{t("crash")} </span>
        {mark}
      </b>
    );
  }
  return (
    <>
      {mark === "T" ? <Icon name="bolt" /> : <i />}
      <span class="visually-hidden">{t(mark === "T" ? "withTurbo" : "done")}</span>
    </>
  );
}
