// The points of each bot against each other one.

import { texts } from "../../platform/texts";
import { pointsText } from "../results/played";
import type { TableProps } from "./Standings";

const t = texts("tournament.crosstable");

export function Crosstable({ rows, games, onOpen }: TableProps) {
  const playing = rows.filter(({ rank }) => rank);
  // The keyboard reaches the same games by a row's name, and so has one stop for each bot.
  const onClick = ({ target }: MouseEvent) => {
    const cell = (target as Element).closest<HTMLElement>("[data-pair]");
    const [who = 0, against] = cell?.dataset.pair?.split(" ").map(Number) ?? [];
    if (cell) onOpen(who, against);
  };
  return (
    <div class="crosstable" style={{ "--rows": playing.length + 1 }}>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: see above */}
      <table aria-label={t("title")} onClick={onClick}>
        <thead>
          <tr>
            <th scope="col">{t("bot")}</th>
            <th scope="col">{t("points")}</th>
            {playing.map(({ entrant, name }, place) => (
              <th key={entrant} scope="col" title={name}>
                {place + 1} <bdi class="visually-hidden">{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {playing.map((row, place) => (
            <tr key={row.entrant}>
              <th scope="row">
                <button type="button" class="ghost" onClick={() => row.games && onOpen(row.entrant)}>
                  <span class="rank">{place + 1}</span> <bdi>{row.name}</bdi>
                </button>
              </th>
              <td>
                <strong>{pointsText(row.points)}</strong>
              </td>
              {playing.map((other, column) => {
                const points = row.against[column] ?? null;
                if (points === null) return <td key={column}>{other === row && "·"}</td>;
                return (
                  <td
                    key={column}
                    class={2 * points > games ? "won" : 2 * points < games ? "lost" : "drawn"}
                    title={`${row.name} – ${other.name}`}
                    data-pair={`${row.entrant} ${other.entrant}`}
                  >
                    {pointsText(points)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
