// A game's rules in three lines, for somebody whose first sight of it is a puzzle.

import { useEffect } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { ratings } from "../game/ratings";
import { setting } from "../platform/settings";
import { texts, translate } from "../platform/texts";
import { Panel } from "../ui/Dialog";

const t = texts("puzzles.primer");

const known = setting<string[]>("knownGames", [], Array.isArray, { expendable: true });

/** It goes for good when it is closed, or once the player has `moved`. */
export function Primer({ game: { id, title, rulesInBrief, tutorial }, moved }: { game: TableGame; moved: boolean }) {
  const isNew = !known.value.includes(id) && !ratings.value[id] && !ratings.value[`puzzles-${id}`];
  const close = () => {
    known.value = [...known.peek(), id];
  };
  useEffect(() => void (isNew && moved && close()), [moved]);
  if (!isNew || moved) return null;
  return (
    <Panel title={t("title", { game: title })} onClose={close}>
      <p class="primer">
        <a href={tutorial ? `#/learn/${id}` : `#/rules/${id}`}>{t("learn")}</a>
        {t("brief")}
        {rulesInBrief?.map((line) => ` ${translate(line)}`)}
      </p>
    </Panel>
  );
}
