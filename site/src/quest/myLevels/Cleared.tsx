import type { LevelEntry } from "../../engine/generated/my_levels";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { timeText } from "../time";

const t = texts("quest.cleared");

export function Cleared({ level: { cleared, playable } }: { level: Pick<LevelEntry, "cleared" | "playable"> }) {
  return (
    <small class="quest-cleared" data-cleared={cleared !== null}>
      {cleared !== null && <Icon name="check" />}
      {cleared === null ? t(playable ? "no" : "unfinished") : t("yes", { time: timeText(cleared) })}
    </small>
  );
}
