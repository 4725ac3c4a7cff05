// The standings in as many columns as let a class see them whole.

import type { Standing } from "../../engine/generated/tournament";
import { texts } from "../../platform/texts";
import { pointsText } from "../results/played";

const t = texts("tournament.standings");

const ROWS_A_COLUMN = 13;

export interface TableProps {
  rows: readonly Standing[];
  /** For each pair. */
  games: number;
  /** Shows the games of an entrant, or those against one other. */
  onOpen: (who: number, against?: number) => void;
}

export function Standings({ rows, games, onOpen }: TableProps) {
  const columns = Math.min(3, Math.ceil(rows.length / ROWS_A_COLUMN));
  const most = games * (rows.filter(({ rank }) => rank).length - 1);
  return (
    <ol
      class="leaderboard"
      aria-label={t("title")}
      style={{ "--columns": columns, "--rows": Math.ceil(rows.length / columns) }}
    >
      {rows.map((row) => (
        <li key={row.entrant} style={{ "--share": row.points / most }} data-rank={row.points ? row.rank : undefined}>
          <button type="button" aria-disabled={!row.games} onClick={() => row.games && onOpen(row.entrant)}>
            <span class="rank">{row.rank}</span> <bdi>{row.name}</bdi> <small>{details(row)}</small>{" "}
            {row.rank && <strong>{pointsText(row.points)}</strong>}
          </button>
        </li>
      ))}
    </ol>
  );
}

function details({ rank, games, rating, interval }: Standing): string {
  if (!rank) return t("unloaded");
  if (rating === null || !interval) return t("games", { n: games });
  return t("rating", { rating: String(rating), margin: String(Math.round((interval[1] - interval[0]) / 2)) });
}
