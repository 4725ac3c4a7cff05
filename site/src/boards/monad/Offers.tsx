import type { Board, CardEntry } from "../../engine/generated/monad";
import { say } from "../../platform/texts";
import { Icon } from "../../ui/Icon";
import type { BoardProps } from "../kit/board";
import { moveLabel, t } from "./labels";

/** What to do now, and a button for each move that the selected cards make. */
export function Offers({ view, entry, pick, play }: BoardProps<Board, CardEntry>) {
  const { last } = view.board;
  const happened = last ? moveLabel(last, view.players) : "";
  const [best, ...others] = entry?.offers ?? [];
  const selecting = Boolean(entry?.selected.length);
  const idle = entry ? t(selecting ? "nothing" : "select") : t("waiting");

  return (
    <div class={entry ? "monad-offers" : "monad-offers waiting"}>
      <div aria-live="polite">
        <p class={entry ? "visually-hidden" : "quiet"}>{happened}</p>
        {entry && <p>{say(entry.prompt)}</p>}
      </div>
      <fieldset aria-label={t("offers")}>
        {/* This button stays from turn to turn, so that the focus does. */}
        <button type="button" class={best && "primary"} aria-disabled={!best} onClick={() => best && play(best.move)}>
          {best ? say(best.label) : idle}
        </button>
        {others.map(({ move, label }) => (
          <button key={move} type="button" onClick={() => play(move)}>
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
