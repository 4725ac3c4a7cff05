// The position in words, for a screen reader.

import { useMemo, useRef } from "preact/hooks";
import type { Threat } from "../../engine/generated/monky5";
import { language, listOf, texts } from "../../platform/texts";
import { boundsOf, cellAt, NEUTRAL, ownersOf } from "./geometry";
import { chooseCell, type Monky5Props } from "./selection";

const t = texts("monky5.cellTable");

/** Makes the function that says what is on a cell. */
export function cellDescriber({ view, entry }: Monky5Props, threats: readonly Threat[]): (cell: string) => string {
  const { board, players } = view;
  const [owners, open] = [ownersOf(board.tiles), new Set(entry?.landings.length ? entry.landings : board.open)];
  const [empty, isOpen] = [t("empty"), t("open")];
  return (cell) => {
    const seat = owners.get(cell);
    const lifting = entry && seat === board.seat && !board.stock[seat];
    const words = [
      seat === undefined ? (open.has(cell) ? isOpen : empty) : seat === NEUTRAL ? t("neutral") : players[seat],
      board.last.some((move) => move.cell === cell) && t("last"),
      board.rows.some((row) => row.includes(cell)) && t("row"),
      lifting && t(cell === entry.lifted ? "lifted" : entry.liftable.includes(cell) ? "free" : "pinned"),
      entry?.holds.includes(cell) && t("held"),
      entry?.cell === cell && t("chosen"),
      ...threats.map((threat) => threat.cell === cell && t(threat.kind, { name: players[threat.seat] ?? "" })),
    ];
    return `${cell}: ${listOf(
      words.filter((word) => typeof word === "string"),
      "unit",
    )}`;
  };
}

const range = (low: number, high: number) => Array.from({ length: high - low + 1 }, (_, index) => low + index);

/** A table that a screen reader walks through with its own keys or gestures. Its buttons work like taps. */
export function CellTable({ props, threats }: { props: Monky5Props; threats: readonly Threat[] }) {
  const { view, entry } = props;
  const { board } = view;
  const latest = useRef(props);
  latest.current = props;
  const rows = useMemo(() => {
    const { left, top, right, bottom } = boundsOf(board.open);
    const shown = new Set([...board.open, ...ownersOf(board.tiles).keys()]);
    return range(top, bottom).map((y) =>
      range(left, right)
        .map((x) => cellAt([x, y]))
        .map((cell) => (shown.has(cell) ? cell : null)),
    );
  }, [board]);
  return useMemo(() => {
    const describe = cellDescriber(props, threats);
    const onChoose = (cell: string) => chooseCell(latest.current, cell, false);
    return (
      <div class="visually-hidden">
        <table>
          <caption>{t("caption")}</caption>
          <tbody>
            {rows.map((cells) => (
              <Row key={cells.find(Boolean)?.split(",")[1]} cells={cells} describe={describe} onChoose={onChoose} />
            ))}
          </tbody>
        </table>
      </div>
    );
  }, [rows, view.players, entry, threats, language.value]);
}

interface RowProps {
  cells: readonly (string | null)[];
  describe: (cell: string) => string;
  onChoose: (cell: string) => void;
}

/** Rendered anew only when its words change: a table may have a thousand cells, and a tap changes a few. */
function Row({ cells, describe, onChoose }: RowProps) {
  const words = cells.map((cell) => cell && describe(cell));
  return useMemo(
    () => (
      <tr>
        {cells.map((cell, column) => (
          <td key={cell ?? column}>
            {cell && (
              <button type="button" tabIndex={-1} onClick={() => onChoose(cell)}>
                {words[column]}
              </button>
            )}
          </td>
        ))}
      </tr>
    ),
    [words.join("\n")],
  );
}
