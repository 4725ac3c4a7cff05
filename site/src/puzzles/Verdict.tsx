// The card under a puzzle's board: what to do, what the last move came to, and the one button that goes on from there.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Swatch } from "../boards/kit/Swatch";
import type { PuzzleView } from "../engine/generated/solving";
import { streak, today } from "../game/daily";
import { changeText, ratings, ratingText } from "../game/ratings";
import { go } from "../platform/router";
import { sound, type Tone } from "../platform/sound";
import { say, texts, translate } from "../platform/texts";
import { Icon, type IconName } from "../ui/Icon";
import { nextRoute } from "./nextRoute";
import { isNewTo, Primer } from "./Primer";
import type { PuzzleSession } from "./PuzzleSession";

const t = texts("puzzles.verdict");

const WRONG_SOUND: Tone = { wave: "triangle", pitch: 220, to: 150, seconds: 0.25 };

interface Props {
  session: PuzzleSession;
  view: PuzzleView;
}

interface Words {
  mood: "plain" | "right" | "wrong";
  /** Without one, the player's colour stands there. */
  icon?: IconName;
  headline: string;
  detail: ComponentChildren;
}

export function Verdict({ session, view }: Props) {
  const { mood, icon, headline, detail } = wordsFor({ session, view });
  const hasEnded = view.phase === "solved" || view.phase === "shown";
  const step = mood === "wrong" ? "retry" : hasEnded || (view.result && view.phase === "solving") ? "next" : null;
  const button = useFocusWhile(mood === "wrong" || hasEnded);
  useEffect(() => (mood === "wrong" ? sound(WRONG_SOUND) : undefined), [mood]);
  const onClick = () => (step === "retry" ? session.attempt({ kind: "retry" }) : go(nextRoute(session.puzzle)));
  return (
    <section class="puzzle card" aria-label={t("label")} data-mood={mood}>
      {icon ? <Icon name={icon} /> : <Swatch look={session.game.seats[view.me ?? 0]} />}
      <p aria-live="polite" aria-atomic="true">
        <b>{headline}</b> <small>{detail}</small>
      </p>
      {step && (
        <button ref={button} type="button" class={view.phase === "solving" ? undefined : "primary"} onClick={onClick}>
          {t(step)}
        </button>
      )}
      {!step && !view.hint && isNewTo(session.game) && <Primer game={session.game} />}
    </section>
  );
}

function wordsFor({ session, view }: Props): Words {
  const { phase, hint, answered_by, turns_left: n, game } = view;
  const goal = t("goal", { n });
  if (phase === "refuting" || phase === "wrong") {
    const isLost = game?.over && game.winners.length > 0 && !game.winners.includes(view.me ?? 0);
    const name = answered_by === null ? undefined : game?.view.players[answered_by];
    const reason = isLost ? t("loses") : name ? t("answered", { name }) : t("short");
    return { mood: "wrong", icon: "close", headline: t("wrong"), detail: phase === "wrong" ? reason : t("watch") };
  }
  if (phase === "solved" || phase === "shown") {
    const difficulty = view.rating === null ? undefined : t("difficulty", { rating: String(view.rating) });
    const themes = view.themes.map((theme) => say(theme));
    const detail = facts(ownRating(session, view), ownStreak(session) ?? difficulty, ...themes);
    if (phase === "shown") return { mood: "plain", icon: "eye", headline: t("shown"), detail };
    return { mood: "right", icon: "trophy", headline: t("solved", { n: 1 + (view.result?.mistakes ?? 0) }), detail };
  }
  if (phase === "showing") return { mood: "plain", icon: "eye", headline: t("showing"), detail: goal };
  if (phase === "checking") return { mood: "plain", icon: "clock", headline: t("checking"), detail: goal };
  if (phase === "answering") return { mood: "right", icon: "check", headline: t("right"), detail: t("watch") };
  if (hint) {
    const reason = say(hint.reason, game?.view.players);
    const detail = hint.move ? (
      <>
        <code>{hint.move}</code> {reason}
      </>
    ) : (
      reason
    );
    return {
      mood: "plain",
      icon: "bulb",
      headline: t(hint.move ? "move" : hint.picks.length ? "begun" : "idea"),
      detail,
    };
  }
  if (view.begun) return { mood: "right", icon: "check", headline: t("right"), detail: goal };
  const { puzzleGoal } = session.game;
  return {
    mood: "plain",
    headline: goal,
    detail: view.attempt.solved ? t("solvedBefore") : puzzleGoal && translate(puzzleGoal),
  };
}

const facts = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" · ");

function ownRating({ puzzle: { game } }: PuzzleSession, view: PuzzleView): string | undefined {
  if (view.rating !== null && view.score === null) return t("unrated");
  const own = ratings.value[`puzzles-${game}`];
  const change = own && changeText(own, view.puzzle);
  if (!own || !change) return undefined;
  const rating = ratingText(own);
  return own.rated === 1 ? t("firstRating", { rating }) : t("rating", { rating, change });
}

function ownStreak({ puzzle: { day } }: PuzzleSession): string | undefined {
  return day === today() && streak.value ? t("streak", { n: streak.value }) : undefined;
}

/** For the keyboard: the button takes the focus when it is the way on, and gives it back afterwards. */
function useFocusWhile(isDue: boolean) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isDue) return;
    const [before, taken] = [document.activeElement, button.current];
    if (!before?.closest("dialog")) taken?.focus({ preventScroll: true });
    return () => {
      const isUntouched = [taken, document.body].some((each) => each === document.activeElement);
      if (isUntouched && before instanceof HTMLElement) before.focus({ preventScroll: true });
    };
  }, [isDue]);
  return button;
}
