import { say, texts } from "../../platform/texts";
import type { Props } from "./choosing";

const t = texts("monky5.controls");

const WARNED_ROUNDS = 10;

/** What to do now and the button that does it, or the winner's call. */
export function Controls({ view, entry, play }: Props) {
  const { board } = view;
  const [offer, latest] = [entry?.offers[0], board.last.at(-1)];
  const lines = [
    entry && say(entry.prompt),
    latest && !latest.cell && t("passed", { name: view.players[latest.seat] ?? "" }),
    board.times_seen === 2 ? t("again") : board.rounds_left <= WARNED_ROUNDS && t("rounds", { n: board.rounds_left }),
  ];
  const words = view.over
    ? ""
    : lines
        .filter(Boolean)
        .slice(0, offer || entry?.pinned ? 1 : undefined)
        .join(" ");
  return (
    <div class="tile-controls">
      {board.rows.length > 0 && (
        <strong class="call">
          MONKY<span>5</span>!
        </strong>
      )}
      <p aria-live="polite">{words && <span>{words}</span>}</p>
      {offer && (
        <button type="button" class="primary" onClick={() => play((now) => now.offers[0]?.move)}>
          {say(offer.label)}
        </button>
      )}
    </div>
  );
}
