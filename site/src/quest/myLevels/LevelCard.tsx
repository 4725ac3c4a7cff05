import { texts } from "../../platform/texts";
import { Icon, IconButton } from "../../ui/Icon";
import { editorRoute } from "../routes";
import { timeText } from "../time";
import { Cleared } from "./Cleared";
import { LevelPicture } from "./LevelPicture";
import { type LevelRow, playRoute, titleOf } from "./storedLevels";

const t = texts("quest.levelCard");

/** The card opens one's own level in the editor, and plays a received one. */
export function LevelCard({ row, onMore }: { row: LevelRow; onMore: () => void }) {
  const title = titleOf(row);
  return (
    <li class="quest-level">
      <a href={row.received ? playRoute(row) : editorRoute(row.id)}>
        <LevelPicture row={row} />
        <b translate={false}>{title}</b> <Cleared level={row} />{" "}
        {row.received && (
          <small class="quiet">{row.best === null ? t("unplayed") : t("best", { time: timeText(row.best) })}</small>
        )}
      </a>
      <div>
        {!row.received && row.playable && (
          <a class="button square" href={playRoute(row)} aria-label={t("play", { title })} title={t("play", { title })}>
            <Icon name="play" />
          </a>
        )}
        <IconButton icon="menu" class="" label={t("more", { title })} onClick={onMore} />
      </div>
    </li>
  );
}
