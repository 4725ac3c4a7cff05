// `#/puzzles`: a day's four, practice in each game, and the player's own puzzles.

import { useEffect, useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import type { GameCount } from "../engine/generated/solving";
import { callWithRetry } from "../engine/retry";
import { isCounted, today } from "../game/daily";
import { ratings, ratingText } from "../game/ratings";
import { say, texts } from "../platform/texts";
import { Page } from "../ui/Page";
import { report } from "../ui/report";
import { attempts, readAttempts } from "./attempts";
import DailyCard from "./DailyCard";
import { dateText, plusDays } from "./dates";
import { PUZZLE_GAMES } from "./games";
import { OwnPuzzles } from "./OwnPuzzles";
import "./hub.css";

const t = texts("puzzles.hub");

const LAST_WEEK = [-6, -5, -4, -3, -2, -1, 0];

export function Hub({ date = today() }: { date?: string }) {
  const [counts, setCounts] = useState<Record<string, GameCount | undefined>>({});
  useEffect(() => {
    readAttempts()
      .then((attempts) => callWithRetry("solving.overview", { attempts }))
      .then(setCounts, report);
  }, [attempts.value]);
  return (
    <Page title={t("title")}>
      <DailyCard date={date}>
        <Week shown={date} />
      </DailyCard>
      {PUZZLE_GAMES.map((game) => (
        <Practice key={game.id} game={game} count={counts[game.id]} />
      ))}
      <OwnPuzzles />
    </Page>
  );
}

function Week({ shown }: { shown: string }) {
  return (
    <nav class="week" aria-label={t("week")}>
      {LAST_WEEK.map((back) => plusDays(today(), back)).map((date) => (
        <a
          key={date}
          href={date === today() ? "#/puzzles" : `#/puzzles/daily/${date}`}
          aria-current={date === shown ? "date" : undefined}
          data-counted={isCounted(date) || undefined}
        >
          <i aria-hidden="true">{dateText(date, { weekday: "short" }).slice(0, 2)}</i>
          <span class="visually-hidden">
            {t(isCounted(date) ? "played" : "notPlayed", { date: dateText(date, { dateStyle: "full" }) })}
          </span>
        </a>
      ))}
    </nav>
  );
}

function Practice({ game: { id, title, Preview }, count }: { game: TableGame; count?: GameCount }) {
  const rating = ratings.value[`puzzles-${id}`];
  return (
    <section class="practice card" aria-label={title}>
      <div class="practice-picture">{Preview && <Preview />}</div>
      <div>
        <h2 translate={false}>{title}</h2>
        <small class="quiet">
          <span>{rating ? t("rating", { rating: ratingText(rating) }) : t("unrated")}</span>{" "}
          <span>{count && t("solved", { solved: count.solved, total: count.total })}</span>
        </small>
      </div>
      <a class="button primary" href={`#/puzzles/${id}`} aria-label={t("solveOne", { game: title })}>
        {t("solve")}
      </a>
      <details>
        <summary>{t("themes")}</summary>
        <ul class="themes">
          {count?.themes.map((theme) => (
            <li key={theme.id}>
              <a class="button" href={`#/puzzles/${id}/${theme.id}`}>
                <b>{say(theme.name)}</b> <small class="quiet">{`${theme.solved}/${theme.total}`}</small>{" "}
                <small class="quiet">{say(theme.about)}</small>
              </a>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}
