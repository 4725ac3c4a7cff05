import { useEffect, useRef } from "preact/hooks";
import { MISTAKE } from "../../boards/kit/mistake";
import { Swatch } from "../../boards/kit/Swatch";
import { say, texts } from "../../platform/texts";
import { Panel } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { CoachProps } from "./controls";
import { Graph, percent } from "./Graph";
import { MissedWins } from "./MissedWins";

const t = texts("coach.reviewPanel");

export default function ReviewPanel({ coach, session, game, cursor }: CoachProps) {
  const [gameView, review, turn] = [session.gameView.value, coach.review.value, coach.turn.value];
  const chips = useRef<HTMLFieldSetElement>(null);
  const openedAt = useRef(cursor.at);
  // Unless the player has begun to look around, while the coach was still searching.
  useEffect(() => {
    if (typeof review?.deciding === "number" && cursor.at === openedAt.current) cursor.goTo(review.deciding);
  }, [review?.deciding]);
  useEffect(() => {
    const [row, chip] = [chips.current, chips.current?.querySelector<HTMLElement>("[aria-pressed=true]")];
    if (!row || !chip) return;
    const centring = new ResizeObserver(() =>
      row.scrollTo(chip.offsetLeft - (row.clientWidth - chip.offsetWidth) / 2, 0),
    );
    centring.observe(row);
    return () => centring.disconnect();
  }, [turn?.number, review?.turns.length]);
  if (!gameView) return null;
  const { players } = gameView.view;
  const { at, total, goTo } = cursor;
  const progress = review?.progress ?? 0;
  return (
    <Panel title={t("title")} onClose={() => coach.close()}>
      <Graph review={review} game={game} players={players} at={at} total={total} onPick={goTo} />
      {progress < 1 && <progress aria-label={t("working")} value={progress} />}
      {review?.turns.length ? (
        <fieldset class="turns" ref={chips} aria-label={t("turns")}>
          {review.turns.map((each) => (
            <button key={each.number} type="button" aria-pressed={each === turn} onClick={() => goTo(each.number)}>
              <Swatch look={game.seats[each.seat]} />
              <span class="visually-hidden">{players[each.seat]}: </span>
              <code>{`${each.number + 1}. ${each.played}`}</code>
            </button>
          ))}
        </fieldset>
      ) : null}
      <p class="verdict" aria-live="polite" aria-atomic="true">
        {turn ? (
          <>
            <span class="mistake" aria-hidden="true" style={{ background: MISTAKE }}>
              <Icon name="close" />
            </span>{" "}
            {t("cost", {
              name: players[turn.seat] ?? "",
              played: percent(turn.chance_played),
              better: percent(turn.chance_better),
            })}{" "}
            <code>{turn.better.move}</code> {say(turn.better.reason, players)}
          </>
        ) : (
          progress === 1 && <span class="quiet">{t(review?.turns.length ? "pick" : "none")}</span>
        )}
      </p>
      <div class="review-actions">
        {at < total && (
          <button type="button" class="primary" onClick={() => coach.tryAgain(at)}>
            <Icon name="again" />
            {t("again")}
          </button>
        )}
        {progress === 1 && <MissedWins session={session} />}
      </div>
    </Panel>
  );
}
