// Each side's chance to win over the game, as bands that fill the height between them.

import type { TableGame } from "../../boards/kit/board";
import { Swatch } from "../../boards/kit/Swatch";
import type { Review } from "../../engine/generated/coach";
import { language, listOf, texts } from "../../platform/texts";

const t = texts("coach.graph");

/** A tie is rounded to even, so that two sides add up to 100. */
export const percent = (share: number): string =>
  share.toLocaleString(language.value, { style: "percent", roundingMode: "halfEven" });

interface Props {
  /** It may still be growing. */
  review: Review | null;
  game: TableGame;
  players: readonly string[];
  at: number;
  total: number;
  onPick: (at: number) => void;
}

export function Graph({ review, game, players, at, total, onPick }: Props) {
  const ahead = review?.ahead ?? [];
  const sides = (review?.sides ?? []).map((seats, side) => ({
    look: game.seats[seats[0] ?? 0],
    name: seats.map((seat) => players[seat]).join(" + "),
    chance: ahead[at]?.[side],
    // The first side's band is at the bottom, so that its edge rises when that side does well.
    edge: ahead.map((chances) => 1 - chances.slice(0, side + 1).reduce((sum, chance) => sum + chance, 0)),
  }));
  const said = sides.flatMap(({ name, chance }) => (chance === undefined ? [] : `${name} ${percent(chance)}`));
  const across = (number: number) => `${(100 * number) / total}%`;
  return (
    <div class="review">
      <div class="graph">
        <svg viewBox={`0 0 ${total} 1`} preserveAspectRatio="none" aria-hidden="true">
          {[...sides].reverse().map(({ look, edge }, fromTop) => {
            const line = edge.map((y, x) => `${x},${y.toFixed(3)}`).join(" ");
            return (
              <g key={fromTop}>
                <polygon points={`0,1 ${line} ${Math.max(0, edge.length - 1)},1`} fill={look?.colour} />
                {fromTop > 0 && <polyline points={line} />}
              </g>
            );
          })}
          {sides.length === 2 && <path class="even" d={`M0 .5H${total}`} />}
        </svg>
        {review?.turns.map(({ number, seat }) => {
          const edge =
            sides[
              Math.min(
                review.sides.findIndex((side) => side.includes(seat)),
                sides.length - 2,
              )
            ]?.edge;
          return <b key={number} style={{ left: across(number), top: `${100 * (edge?.[number] ?? 0)}%` }} />;
        })}
        <i style={{ left: across(at) }} />
        <input
          type="range"
          aria-label={t("position")}
          aria-valuetext={`${t("after", { n: at })}: ${listOf(said)}`}
          max={total}
          value={at}
          onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
        />
      </div>
      <ul class="standings">
        {[...sides].reverse().map(({ look, name, chance }, fromTop) => (
          <li key={fromTop}>
            <Swatch look={look} />
            <span class="visually-hidden">{name} </span>
            {chance === undefined ? "…" : percent(chance)}
          </li>
        ))}
      </ul>
    </div>
  );
}
