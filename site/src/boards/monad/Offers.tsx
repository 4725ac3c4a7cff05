import { useEffect, useState } from "preact/hooks";
import type { Board, CardEntry } from "../../engine/generated/monad";
import { say } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import type { BoardProps } from "../kit/board";
import { moveInWords, t } from "./words";

const DOUBLE_TAP_MS = 350;

/** What to do now, and a button for each move that the selected cards make. */
export function Offers({ view, entry, pick, play }: BoardProps<Board, CardEntry>) {
  const { last } = view.board;
  const happened = last ? moveInWords(last, view.players) : "";
  const [best, ...others] = entry?.offers ?? [];
  const selecting = Boolean(entry?.selected.length);
  const idle = entry ? t(selecting ? "nothing" : "select") : t("waiting");

  // "End turn" takes the place of the exchange that was tapped, and must not catch the second half of a double tap.
  const [resting, setResting] = useState(false);
  useEffect(() => {
    const timer = resting ? setTimeout(() => setResting(false), DOUBLE_TAP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [resting]);
  const open = best && (selecting || !resting);
  const take = (move: string, event: MouseEvent) => {
    if (!selecting && event.detail === 2) return; // the system's double click may be slower than that
    setResting(selecting && event.detail > 0);
    play(move);
  };

  return (
    <div class="monad-offers">
      <div aria-live="polite">
        <p class={entry ? "unseen" : "quiet"}>{happened}</p>
        {entry && <p>{say(entry.prompt)}</p>}
      </div>
      <fieldset aria-label={t("offers")}>
        {/* This button stays from turn to turn, so that the focus does. */}
        <button
          type="button"
          class={best && "primary"}
          aria-disabled={!open}
          onClick={(event) => open && take(best.move, event)}
        >
          {best ? say(best.label) : idle}
        </button>
        {others.map(({ move, label }) => (
          <button key={move} type="button" onClick={(event) => take(move, event)}>
            {say(label)}
          </button>
        ))}
        {selecting && (
          <button type="button" class="square" aria-label={t("clear")} onClick={() => pick(() => [])}>
            <Icon name="close" />
          </button>
        )}
      </fieldset>
    </div>
  );
}
