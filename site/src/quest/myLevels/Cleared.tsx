import type { LevelEntry } from "../../engine/generated/my_levels";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { timeText } from "../time";

const t = texts("quest.cleared");

interface Props {
  level: Pick<LevelEntry, "cleared" | "playable">;
  /** Without the time. */
  brief?: boolean;
}

export function Cleared({ level: { cleared, playable }, brief }: Props) {
  return (
    <small class="quest-cleared" data-cleared={cleared !== null}>
      {cleared !== null && <Icon name="check" />}
      {cleared === null ? t(playable ? "no" : "unfinished") : t(brief ? "brief" : "yes", { time: timeText(cleared) })}
    </small>
  );
}
