import { MONKY5_REPETITIONS } from "../../engine/generated/constants";
import { say, sentences, texts } from "../../platform/texts";
import type { Monky5Props } from "./selection";

const t = texts("monky5.controls");

const WARNED_ROUNDS = 10;

/** What to do now and the button that does it, or the banner of a win. */
export function Controls({ view, entry, play }: Monky5Props) {
  const { board } = view;
  const [offer, latest] = [entry?.offers[0], board.last.at(-1)];
  const lines = [
    entry && say(entry.prompt),
    latest && !latest.cell && t("passed", { name: view.players[latest.seat] ?? "" }),
    board.times_seen === MONKY5_REPETITIONS - 1
      ? t("again")
      : board.rounds_left <= WARNED_ROUNDS && t("rounds", { n: board.rounds_left }),
  ];
  // Beside a button or a long explanation there is room for one sentence.
  const words = view.over ? "" : offer || entry?.pinned ? sentences(lines[0]) : sentences(...lines);
  return (
    <div class="tile-controls">
      {board.rows.length > 0 && (
        <strong class="win-banner">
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
