// A date's four challenges and the streak. It needs no Python, and stands on the home page too.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { dailyRead, streak, today } from "../game/daily";
import { texts } from "../platform/texts";
import { Icon, type IconName } from "../ui/Icon";
import { type Challenge, challengesOn, copyResult } from "./challenges";
import { dateText } from "./dates";
import "./dailyCard.css";

const t = texts("daily.card");

const ICONS: Record<Challenge["state"], IconName> = { open: "play", clean: "check", helped: "check", shown: "eye" };

/** `children` stand in the last row. Without them, that leads to all puzzles. */
export default function DailyCard({ date = today(), children }: { date?: string; children?: ComponentChildren }) {
  const id = useId();
  const challenges = challengesOn(date);
  return (
    <section class="daily card" aria-labelledby={id} aria-busy={!dailyRead.value}>
      <h2 id={id}>{date === today() ? t("today") : dateText(date, { dateStyle: "medium" })}</h2>
      <p class="streak" data-lit={streak.value > 0 || undefined}>
        <Flame />
        {t("streak", { n: streak.value })}
      </p>
      <ul>
        {challenges.map(({ id, title, href, state, note }) => (
          <li key={id}>
            <a class="button" href={href} data-state={state}>
              <Icon name={ICONS[state]} />
              <b translate={false}>{title}</b> <small>{note}</small>
            </a>
          </li>
        ))}
      </ul>
      <div class="row">
        {children ?? (
          <a class="button ghost" href="#/puzzles">
            {t("more")}
            <Icon name="next" />
          </a>
        )}
        {challenges.some(({ state }) => state !== "open") && (
          <button type="button" class="ghost" onClick={() => copyResult(date)}>
            <Icon name="copy" />
            {t("copy")}
          </button>
        )}
      </div>
    </section>
  );
}

function Flame() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3c1 4 6 6 6 12a6 6 0 01-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z" />
    </svg>
  );
}
