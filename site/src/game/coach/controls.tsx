// The coach's places on the game screen: a tool, a switch in the menu, and a panel.

import type { TableGame } from "../../boards/kit/board";
import { say, texts, translate } from "../../platform/texts";
import { Icon, IconButton } from "../../ui/Icon";
import { useLazy } from "../../ui/lazy";
import { HelpTool } from "../HelpTool";
import type { HistoryCursor } from "../HistoryCursor";
import type { MoveEntry } from "../MoveEntry";
import type { AnySession } from "../Session";
import { Tool } from "../Tool";
import { type Coach, overlayWanted } from "./Coach";
import "./coach.css";

const t = texts("coach.controls");

const loadReview = () => import("./ReviewPanel");

export interface CoachProps {
  coach: Coach;
  session: AnySession;
  game: TableGame;
  cursor: HistoryCursor;
}

export function CoachTool({ coach, session, entry }: Pick<CoachProps, "coach" | "session"> & { entry: MoveEntry }) {
  if (session.view.value?.can_review) {
    const toggle = () => (coach.reviewing.value ? coach.close() : coach.openReview());
    return <Tool icon="chart" label={t("review")} onClick={toggle} />;
  }
  if (!session.view.value?.can_hint) return null;
  return (
    <HelpTool
      session={session}
      help="hint"
      icon="bulb"
      label={t("hint")}
      off={!entry.open}
      onClick={() => coach.askForHint()}
    />
  );
}

export function OverlaySwitch({ coach, game }: Pick<CoachProps, "coach" | "game">) {
  if (!game.overlay || !coach.mayHelp.value) return null;
  const toggle = () => {
    overlayWanted.value = !overlayWanted.value;
  };
  return (
    <button type="button" aria-pressed={overlayWanted.value} onClick={toggle}>
      <Icon name="eye" />
      {translate(game.overlay)}
    </button>
  );
}

export function CoachPanel({ entry, ...props }: CoachProps & { entry: MoveEntry }) {
  const { coach, session } = props;
  const ReviewPanel = useLazy(coach.reviewing.value ? loadReview : undefined);
  if (ReviewPanel) return <ReviewPanel {...props} />;
  if (!session.view.value?.can_hint) return null;
  const hint = coach.hint.value;
  const advice = hint?.advice;
  // The live region is there before its text, or a screen reader would not read that out.
  return (
    <section class={hint ? "hint card" : "visually-hidden"} aria-label={hint ? t("hint") : undefined}>
      {hint && <Icon name="bulb" />}
      <p aria-live="polite" aria-atomic="true">
        {hint && !advice && <span class="quiet">{t("thinking")}</span>}
        {advice && <code>{advice.move}</code>}
        {advice && ` ${say(advice.reason, session.gameView.value?.view.players)}`}
      </p>
      {advice && <IconButton icon="check" class="" label={t("follow")} onClick={() => entry.play(advice.move)} />}
      {hint && <IconButton icon="close" label={t("close")} onClick={() => coach.close()} />}
    </section>
  );
}
