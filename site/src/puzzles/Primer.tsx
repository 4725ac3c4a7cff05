// A game's rules in three lines, for somebody whose first sight of it is a puzzle. They take no room from the board.

import { useState } from "preact/hooks";
import type { TableGame } from "../boards/kit/board";
import { ownPuzzles } from "../game/ownPuzzles";
import { ratings } from "../game/ratings";
import { texts, translate } from "../platform/texts";
import { Dialog } from "../ui/Dialog";

const t = texts("puzzles.primer");

const RATED_AS_NEWCOMER = 5;

export function isNewTo({ id }: TableGame): boolean {
  const hasPlayed = ratings.value[id] || ownPuzzles.value.some(({ view }) => view.game === id);
  return !hasPlayed && (ratings.value[`puzzles-${id}`]?.rated ?? 0) < RATED_AS_NEWCOMER;
}

export function Primer({ game: { id, title, rulesInBrief, tutorial } }: { game: TableGame }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="primer" onClick={() => setOpen(true)}>
        {t("open")}
      </button>
      {open && (
        <Dialog title={t("title", { game: title })} onClose={() => setOpen(false)}>
          {rulesInBrief?.map((line) => (
            <p key={line}>{translate(line)}</p>
          ))}
          <p>{t("puzzle")}</p>
          <a class="button primary" href={tutorial ? `#/learn/${id}` : `#/rules/${id}`}>
            {t("learn")}
          </a>
        </Dialog>
      )}
    </>
  );
}
