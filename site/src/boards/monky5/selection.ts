// What choosing a cell does to the picks. Whether the result is a legal move is for the engine to say.

import type { Board, Threats, TileEntry } from "../../engine/generated/monky5";
import type { BoardProps, Picks } from "../kit/board";
import { cellAt, distance, type Point, pointOf } from "./geometry";

export type Monky5Props = BoardProps<Board, TileEntry, Threats>;

/** Half of a touch target, in CSS pixels. */
const FINGER_RADIUS = 22;

/** Chooses a cell. A move that this completes is played if the player is `confirmed`, or chose that cell before. */
export function chooseCell(
  { view: { board }, entry, pick, play }: Monky5Props,
  cell: string,
  confirmed: boolean,
): void {
  const again = entry?.cell === cell;
  if (!again) pick((now) => picksWith(board, now, cell));
  if (confirmed || again) play((now) => (now.cell === cell ? now.offers[0]?.move : undefined));
}

function picksWith(board: Board, entry: TileEntry, cell: string): Picks {
  if (cell === entry.lifted || cell === entry.pinned) return [];
  if (!board.stock[board.seat] && board.tiles[board.seat]?.includes(cell)) return [cell];
  // A tap well away from the tiles puts things back. Nearer by, the engine explains what is wrong with it.
  const near = board.open.some((open) => distance(pointOf(open), pointOf(cell)) <= 1);
  if (!near && !board.tiles.some((own) => own.includes(cell))) return [];
  return entry.lifted ? [entry.lifted, cell] : [cell];
}

/** The cell that a finger meant: where cells are small, it may miss a marked one by a little. */
export function intendedCell(board: Board, entry: TileEntry, point: Point, unit: number): string {
  const marked = entry.landings.length ? entry.landings : entry.liftable;
  const cell = cellAt(point);
  if (!board.stock[board.seat] && board.tiles[board.seat]?.includes(cell)) return cell;
  const off = (other: string) => distance(pointOf(other), point);
  const [nearest] = marked.filter((other) => off(other) * unit <= FINGER_RADIUS).sort((a, b) => off(a) - off(b));
  return nearest ?? cell;
}
