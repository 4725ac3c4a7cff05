import type { ComponentChildren } from "preact";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { PictureButton } from "./picture/PictureButton";
import type { AnySession } from "./Session";

const t = texts("game.resultPanel");

interface Props {
  session: AnySession;
  onRematch?: () => void;
  /** Stands beside the verdict. */
  note?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ResultPanel({ session, onRematch, note, children }: Props) {
  const [me, winners] = [session.view.value?.result_seat ?? null, session.gameView.value?.winners ?? []];
  const verdict = me === null || !winners.length ? "over" : winners.includes(me) ? "won" : "lost";
  return (
    <Panel
      title={t(verdict)}
      beside={
        <>
          {note}
          <PictureButton session={session} />
        </>
      }
    >
      <div class="row result">
        {onRematch && (
          <button type="button" class="primary" onClick={onRematch}>
            <Icon name="again" />
            {t("rematch")}
          </button>
        )}
        {children}
      </div>
    </Panel>
  );
}
