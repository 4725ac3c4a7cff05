// Puts one frame together, from the table up.

import type { Board, Threat, TileEntry } from "../../engine/generated/monky5";
import { HELD_HEIGHT } from "./animation";
import * as marks from "./drawMarks";
import { inkOf } from "./drawTable";
import { drawTiles, type Tile } from "./drawTiles";
import { cellAt, type Point, pointOf } from "./geometry";
import { drawGlow, drawSparks, markLit, withWinAnimation } from "./winAnimation";

export interface BoardState {
  board: Pick<Board, "open" | "last" | "rows" | "seat" | "stock">;
  tiles: readonly Tile[];
  /** The milliseconds since the last tile landed; negative while it is in the air. */
  landed: number;
  /** The size of a cell on the device. */
  pixels: number;
  dark: boolean;
  entry?: TileEntry | null;
  played?: TileEntry | null;
  threats?: readonly Threat[];
  /** The cell under the mouse. */
  hover?: string | null;
  /** Where the lifted tile is being dragged. */
  dragged?: Point | null;
  cursor?: string | null;
}

export function drawBoard(context: CanvasRenderingContext2D, state: BoardState): void {
  const { board, entry, landed, pixels, dark } = state;
  const [ink, won, latest] = [inkOf(dark), board.rows.length > 0, board.last.at(-1)];
  context.lineCap = context.lineJoin = "round";
  if (!won) marks.drawOpen(context, board.open, entry?.landings ?? [], ink);
  if (latest?.lifted) marks.drawLiftedOutline(context, latest.lifted, latest.seat, ink);
  if (entry?.lifted) marks.drawLiftedOutline(context, entry.lifted, board.seat, ink);

  const tiles = won
    ? withWinAnimation(state.tiles, board.rows, landed)
    : entry
      ? tilesWithDraft(state, entry)
      : state.tiles;
  drawGlow(context, tiles, pixels);
  drawTiles(context, tiles, pixels, dark, ({ cell, seat, lit, height }) => {
    if (lit) return markLit(context, lit);
    if (cell && cell === entry?.cell) return marks.markConfirm(context);
    if (won || !cell) return;
    const wasLast = board.last.some((move) => move.cell === cell && move.seat === seat);
    if (wasLast && (landed >= 0 || !height)) marks.markLast(context, cell === latest?.cell);
    if (entry && !entry.lifted && seat === board.seat && !board.stock[seat]) {
      marks.markLift(context, entry.liftable.includes(cell));
    }
  });

  if (won) drawSparks(context, board.rows, landed);
  else if (entry?.pinned) marks.drawPinnedLinks(context, entry.pinned, entry.holds);
  else if (entry?.lifted) marks.drawMovePath(context, entry);
  else if (latest && landed >= 0) marks.drawMovePath(context, latest);
  if (landed >= 0) marks.drawThreats(context, state.threats?.filter(({ cell }) => cell !== entry?.cell) ?? []);
  if (state.played) marks.drawPlayed(context, state.played, board.seat, ink);
  if (state.cursor) marks.drawCursor(context, state.cursor, dark);
}

/** The tiles while a move is being entered. */
function tilesWithDraft({ tiles, board: { seat }, hover, dragged }: BoardState, entry: TileEntry): Tile[] {
  const shown = tiles.flatMap((tile): Tile[] => {
    const { cell = "" } = tile;
    if (entry.pinned)
      return [cell === "0,0" || cell === entry.pinned || entry.holds.includes(cell) ? tile : { ...tile, faded: 1 }];
    if (cell !== entry.lifted)
      return [cell === hover && entry.liftable.includes(cell) ? { ...tile, height: 0.2 } : tile];
    return entry.cell && !dragged ? [] : [{ seat, at: dragged ?? tile.at, height: dragged ? 1 : 0.8, turn: -0.08 }];
  });
  if (entry.cell && !dragged) shown.push({ seat, cell: entry.cell, at: pointOf(entry.cell), height: HELD_HEIGHT });
  const aim = dragged ? cellAt(dragged) : hover;
  if (aim && aim !== entry.cell && entry.landings.includes(aim)) shown.push({ seat, at: pointOf(aim), faded: 1 });
  return shown;
}
