// Look-ups by cell for drawing: whether it looks like wall, and which piece is in it.

import { QUEST_ROW_STRIDE } from "../../engine/generated/constants";
import type { LevelLayout, LevelPiece } from "../../engine/generated/quest";
import { clamp, TILE } from "../art/pixels";
import { cavesOf } from "./caves";
import type { Surface } from "./surface";

export function cellAt(column: number, row: number): number {
  return row * QUEST_ROW_STRIDE + column;
}

export class TileMap {
  private readonly pieces = new Map<number, LevelPiece>();
  private readonly hidden = new Set<number>();
  private caves: Uint8Array | undefined;
  readonly sealed: Record<"left" | "right" | "top" | "bottom", boolean>;

  /** `found` are the hidden rooms that lie open. Unless `endless`, the walls stop at the level's edge. */
  constructor(
    readonly layout: LevelLayout,
    found: readonly number[],
    endless = true,
  ) {
    for (const piece of layout.pieces) this.pieces.set(cellAt(piece.column, piece.row), piece);
    layout.hidden_rooms.forEach((room, number) => {
      if (!found.includes(number)) for (const [column = 0, row = 0] of room) this.hidden.add(cellAt(column, row));
    });
    const { walls } = layout;
    const mostly = (tiles: (string | undefined)[], part: number) =>
      endless && tiles.filter((tile) => tile === "#").length >= tiles.length * part;
    this.sealed = {
      left: mostly(
        walls.map((row) => row[0]),
        0.6,
      ),
      right: mostly(
        walls.map((row) => row.at(-1)),
        0.6,
      ),
      top: mostly([...(walls[0] ?? "")], 0.9),
      bottom: endless,
    };
  }

  /** A level that is walled in seems to lie in rock without end, rather than in a box in the sky. */
  isWall(column: number, row: number): boolean {
    const { columns, rows, walls } = this.layout;
    const { left, right, top, bottom } = this.sealed;
    if ((column < 0 && !left) || (column >= columns && !right)) return false;
    if ((row < 0 && !top && !this.isBorder(column)) || (row >= rows && !bottom)) return false;
    return walls[clamp(row, 0, rows - 1)]?.[clamp(column, 0, columns - 1)] === "#" || this.isHidden(column, row);
  }

  isCave(column: number, row: number): boolean {
    this.caves ??= cavesOf(this.layout);
    return column >= 0 && column < this.layout.columns && this.caves[row * this.layout.columns + column] === 1;
  }

  isHidden(column: number, row: number): boolean {
    return this.hidden.has(cellAt(column, row));
  }

  pieceAt(column: number, row: number): LevelPiece | undefined {
    return this.pieces.get(cellAt(column, row));
  }

  /** Those in view that no false wall hides. */
  *inView({ left, top, width, height }: Surface): Iterable<LevelPiece> {
    for (let row = Math.floor(top / TILE) - 3; row * TILE < top + height + 3 * TILE; row++) {
      for (let column = Math.floor(left / TILE) - 2; column * TILE < left + width + 2 * TILE; column++) {
        const piece = this.pieceAt(column, row);
        if (piece && !this.isHidden(column, row)) yield piece;
      }
    }
  }

  /** Whether a column is part of an unbroken wall from a sealed side along the top row. */
  private isBorder(column: number): boolean {
    const first = this.layout.walls[0] ?? "";
    const { left, right } = this.sealed;
    return (left && column < first.indexOf(".")) || (right && column > first.lastIndexOf("."));
  }
}
