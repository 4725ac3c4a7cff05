// The end of the map: the last level, and the story to see again.

import { useId } from "preact/hooks";
import type { MapLevel } from "../../engine/generated/quest";
import { texts } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import { monadPicture } from "../art/story";
import { PixelIcon } from "../PixelIcon";
import { storyRoute } from "../routes";
import { LevelRow } from "./Marker";

const t = texts("quest.finale");

export function Finale({ level, next }: { level: MapLevel; next: string | null }) {
  const heading = useId();
  return (
    <section class="quest-world quest-finale" aria-labelledby={heading}>
      <PixelIcon class="quest-monad" getPicture={() => monadPicture(level.done)} />
      <h2 id={heading}>{t("title")}</h2>
      <LevelRow level={level} isNext={level.id === next} kind={t("kind")} />
      <div class="quest-actions">
        <a class="button" href={storyRoute("opening")}>
          <Icon name="eye" />
          {t("opening")}
        </a>
        {level.done && (
          <a class="button" href={storyRoute("ending")}>
            <Icon name="eye" />
            {t("ending")}
          </a>
        )}
      </div>
    </section>
  );
}
