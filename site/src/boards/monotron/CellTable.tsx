import { useMemo } from "preact/hooks";
import type { Board } from "../../engine/generated/monotron";
import { language, texts } from "../../platform/texts";
import { COLUMNS } from "./geometry";

const t = texts("monotron.cellTable");

/** The position as a table, which a screen reader can walk through with its own keys or gestures. */
export function CellTable({ board, names }: { board: Board; names: readonly string[] }) {
  return useMemo(() => {
    const content = new Map(board.spawns.map((cell) => [cell, t("spawn")]));
    board.riders.forEach(({ trail, crashed }, seat) => {
      for (const cell of trail) {
        content.set(cell, t(cell !== trail.at(-1) ? "trail" : crashed ? "wreck" : "head", { name: names[seat] ?? "" }));
      }
    });
    const columns = [...COLUMNS];
    return (
      <div class="visually-hidden">
        <table>
          <caption>{t("caption")}</caption>
          <tbody>
            <tr>
              {[t("row"), ...columns].map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
            {columns.map((_, row) => (
              <tr key={row}>
                <th scope="row">{row + 1}</th>
                {columns.map((column) => (
                  <td key={column}>{content.get(`${column}${row + 1}`) ?? t("free")}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    );
  }, [board, names, language.value]);
}
