// The list of the player's own puzzles.

import { useId, useState } from "preact/hooks";
import { tableGame } from "../boards/catalogue";
import { Canvas, type Frame } from "../boards/kit/Canvas";
import { type OwnPuzzle, ownPuzzles } from "../game/ownPuzzles";
import { bin, moveToBin, restore } from "../platform/bin";
import { copy } from "../platform/files";
import { notify, refuse } from "../platform/notices";
import { siteUrl } from "../platform/router";
import { language, texts } from "../platform/texts";
import { IconButton } from "../ui/Icon";
import { solvedIds } from "./attempts";

const t = texts("puzzles.own");

const PAGE_SIZE = 12;

export function OwnPuzzles() {
  const id = useId();
  const [shown, setShown] = useState(PAGE_SIZE);
  const isSolved = ({ id }: OwnPuzzle) => Number(solvedIds.value.has(id));
  const puzzles = ownPuzzles.value.toSorted((a, b) => isSolved(a) - isSolved(b));
  return (
    <section class="own-puzzles stack" aria-labelledby={id}>
      <h2 id={id}>{t("title")}</h2>
      {puzzles.length === 0 ? (
        <p class="quiet">{t("none")}</p>
      ) : (
        <ul>
          {puzzles.slice(0, shown).map((puzzle) => (
            <Item key={puzzle.key} puzzle={puzzle} />
          ))}
        </ul>
      )}
      {puzzles.length > shown && (
        <button type="button" onClick={() => setShown(shown + 4 * PAGE_SIZE)}>
          {t("more")}
        </button>
      )}
    </section>
  );
}

function Item({ puzzle: { key, id, link, turns, time, view } }: { puzzle: OwnPuzzle }) {
  const game = tableGame(view.game);
  const title = t("item", { game: game?.title ?? "?", n: turns });
  const date = new Date(1000 * time).toLocaleDateString(language.value, { dateStyle: "medium" });
  const draw = (frame: Frame) => {
    try {
      game?.drawThumbnail?.(frame, view.board);
    } catch {
      // Another release has stored it in another shape.
    }
    return false;
  };
  return (
    <li>
      <a href={link}>
        <Canvas draw={draw} />
        <b>{title}</b> <small class="quiet">{solvedIds.value.has(id) ? t("solved", { date }) : date}</small>
      </a>
      <IconButton icon="link" label={t("copy", { title })} onClick={() => copy(siteUrl() + link)} />
      <IconButton icon="bin" label={t("remove", { title })} onClick={() => remove(key, title)} />
    </li>
  );
}

async function remove(key: string, title: string): Promise<void> {
  if ((await moveToBin(key, title)) === "failed") return refuse(t("notRemoved"));
  const undo = async () => {
    await bin.load();
    await bin.refresh();
    const [item] = [...bin.rows.peek().values()]
      .filter((each) => each.key === key)
      .sort((a, b) => b.deleted - a.deleted);
    if (item) await restore(item.id, () => true);
  };
  notify(t("removed"), { label: t("undo"), run: undo });
}
