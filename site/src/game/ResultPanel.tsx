import type { ComponentChildren } from "preact";
import type { View } from "../engine/generated/core";
import { texts } from "../platform/texts";
import { Panel } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

const t = texts("game.resultPanel");

interface Props {
  winners: View["winners"];
  /** The seat of the one person who reads this, if there is just one. */
  me: number | undefined;
  onRematch?: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

export function ResultPanel({ winners, me, onRematch, children }: Props) {
  const verdict = me === undefined || !winners.length ? "over" : winners.includes(me) ? "won" : "lost";
  return (
    <Panel title={t(verdict)}>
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
