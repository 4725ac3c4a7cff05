import { say, texts } from "../app/texts";
import { Panel } from "../app/ui/Dialog";
import { Icon } from "../app/ui/Icon";
import { Swatch } from "../boards/kit/Swatch";
import type { CoachProps } from "./controls";
import { Graph, percent } from "./Graph";

const t = texts({
  title: { en: "Who was ahead", de: "Wer vorne lag" },
  working: { en: "The coach is going through the game", de: "Der Coach geht die Partie durch" },
  turns: { en: "Moves that turned the game", de: "Züge, die die Partie gedreht haben" },
  pick: {
    en: "Pick a move that turned the game, to see a better one.",
    de: "Wähle einen Wendepunkt, um einen besseren Zug zu sehen.",
  },
  none: { en: "No single move turned this game.", de: "Kein einzelner Zug hat diese Partie gedreht." },
  cost: {
    en: "That left {name} a chance of {played}. Better, with {better}:",
    de: "Damit blieb {name} eine Chance von {played}. Besser, mit {better}:",
  },
  again: { en: "Try again from here", de: "Ab hier neu versuchen" },
});

export default function ReviewPanel({ coach, session, game, cursor }: CoachProps) {
  const [scene, review, turn] = [session.scene.value, coach.review.value, coach.turn.value];
  if (!scene) return null;
  const { players } = scene.view;
  const { at, total, goTo } = cursor;
  const progress = review?.progress ?? 0;
  return (
    <Panel title={t("title")} onClose={() => coach.close()}>
      <Graph review={review} game={game} players={players} at={at} total={total} onPick={goTo} />
      {progress < 1 && <progress aria-label={t("working")} value={progress} />}
      {review?.turns.length ? (
        <fieldset class="turns" aria-label={t("turns")}>
          {review.turns.map((each) => (
            <button key={each.number} type="button" aria-pressed={each === turn} onClick={() => goTo(each.number)}>
              <Swatch look={game.seats[each.seat]} />
              <span class="unseen">{players[each.seat]}: </span>
              <code>{`${each.number + 1}. ${each.played}`}</code>
            </button>
          ))}
        </fieldset>
      ) : null}
      <p class="verdict" aria-live="polite" aria-atomic="true">
        {turn ? (
          <>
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
      {at < total && (
        <button type="button" class="primary" onClick={() => coach.tryAgain(at)}>
          <Icon name="again" />
          {t("again")}
        </button>
      )}
    </Panel>
  );
}
