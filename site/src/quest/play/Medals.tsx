// What the menus say of a campaign level's medals.

import type { MedalTimes } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { MEDALS, type Medal, MedalIcon, medalName } from "../MedalIcon";
import { goldRoute, levelRoute } from "../routes";
import { timeText } from "../time";
import type { LevelChoice } from "./levelChoice";

const t = texts("quest.medals");

/** The three times, with those up to `won` marked. */
export function MedalLadder({ times, won }: { times: MedalTimes; won: Medal | null }) {
  return (
    <ul class="quest-medals" aria-label={t("title")}>
      {MEDALS.map((medal, rank) => {
        const isWon = won !== null && rank <= MEDALS.indexOf(won);
        return (
          <li key={medal} data-won={isWon}>
            <MedalIcon medal={medal} />
            <span>
              {medalName(medal)} <b>{timeText(times[medal])}</b>
              {isWon && <span class="visually-hidden"> {t("won")}</span>}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

/** Changes between the gold ghost and the player's own. */
export function OtherGhost({ choice: { level, gold } }: { choice: LevelChoice }) {
  return (
    <a class="button" href={gold ? levelRoute(level) : goldRoute(level)}>
      {!gold && <MedalIcon medal="gold" />}
      {t(gold ? "raceOwn" : "raceGold")}
    </a>
  );
}
