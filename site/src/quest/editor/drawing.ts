// Changes to the editor's drawing. Each gives a new drawing, or the same one if nothing changed.

import { QUEST_CHARACTERS } from "../../engine/generated/constants";
import type { Drawing } from "../../engine/generated/quest";

export interface Cell {
  column: number;
  row: number;
}

/** `column` and `row` are those of its top left cell. */
export interface Box extends Cell {
  columns: number;
  rows: number;
}

export const AIR = QUEST_CHARACTERS.air;
const START = QUEST_CHARACTERS.start;

export function sizeOf({ rows }: Drawing): { columns: number; rows: number } {
  return { columns: rows[0]?.length ?? 0, rows: rows.length };
}

export function tileAt(drawing: Drawing, { column, row }: Cell): string | undefined {
  return drawing.rows[row]?.[column];
}

/** Fills the box between two corners. A start is moved rather than doubled. */
export function filled(drawing: Drawing, from: Cell, to: Cell, character: string): Drawing {
  if (character === START && tileAt(drawing, to) === undefined) return drawing;
  const other = character === START ? to : from;
  const left = Math.max(0, Math.min(other.column, to.column));
  const end = Math.min(sizeOf(drawing).columns, Math.max(other.column, to.column) + 1);
  const rows = drawing.rows.map((tiles, row) => {
    const kept = character === START ? tiles.replaceAll(START, AIR) : tiles;
    if (left >= end || row < Math.min(other.row, to.row) || row > Math.max(other.row, to.row)) return kept;
    return kept.slice(0, left) + character.repeat(end - left) + kept.slice(end);
  });
  return withRows(drawing, rows);
}

/** Paints every cell on the way, since a quick pointer skips some. */
export function stroked(drawing: Drawing, from: Cell, to: Cell, character: string): Drawing {
  const steps = Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row), 1);
  let result = drawing;
  for (let step = 1; step <= steps; step++) {
    const cell = {
      column: Math.round(from.column + ((to.column - from.column) * step) / steps),
      row: Math.round(from.row + ((to.row - from.row) * step) / steps),
    };
    result = filled(result, cell, cell, character);
  }
  return result;
}

/** Grows and shrinks at the right and at the top, so that the ground stays where it is. */
export function resized(drawing: Drawing, columns: number, rows: number): Drawing {
  const now = sizeOf(drawing);
  if (now.columns === columns && now.rows === rows) return drawing;
  const above = Array<string>(Math.max(0, rows - now.rows)).fill("");
  return {
    ...drawing,
    rows: [...above, ...drawing.rows].slice(-rows).map((tiles) => tiles.slice(0, columns).padEnd(columns, AIR)),
  };
}

export function boxBetween(from: Cell, to: Cell): Box {
  return {
    column: Math.min(from.column, to.column),
    row: Math.min(from.row, to.row),
    columns: Math.abs(from.column - to.column) + 1,
    rows: Math.abs(from.row - to.row) + 1,
  };
}

export function isInside({ column, row }: Cell, box: Box): boolean {
  return column >= box.column && column < box.column + box.columns && row >= box.row && row < box.row + box.rows;
}

export function tilesIn(drawing: Drawing, { column, row, columns, rows }: Box): string[] {
  return drawing.rows.slice(row, row + rows).map((tiles) => tiles.slice(column, column + columns));
}

export function erased(drawing: Drawing, box: Box): Drawing {
  return filled(drawing, box, { column: box.column + box.columns - 1, row: box.row + box.rows - 1 }, AIR);
}

/** Puts tiles down with their top left corner in a cell. Their air hides nothing, and a start is not doubled. */
export function stamped(drawing: Drawing, tiles: readonly string[], corner: Cell): Drawing {
  const hasStart = drawing.rows.some((row) => row.includes(START));
  const rows = drawing.rows.map((under, row) => {
    const over = tiles[row - corner.row];
    if (over === undefined) return under;
    return Array.from(under, (tile, column) => {
      const top = over[column - corner.column] ?? AIR;
      return top === AIR || (top === START && hasStart) ? tile : top;
    }).join("");
  });
  return withRows(drawing, rows);
}

/** Paints a cell, and all of its kind that are joined to it by their sides. */
export function flooded(drawing: Drawing, first: Cell, character: string): Drawing {
  const old = tileAt(drawing, first);
  if (old === undefined || old === character) return drawing;
  if (character === START) return filled(drawing, first, first, character);
  const grid = drawing.rows.map((tiles) => [...tiles]);
  const edge = [first];
  for (let cell = edge.pop(); cell; cell = edge.pop()) {
    const { column, row } = cell;
    const tiles = grid[row];
    if (tiles?.[column] !== old) continue;
    tiles[column] = character;
    edge.push(
      { column: column - 1, row },
      { column: column + 1, row },
      { column, row: row - 1 },
      { column, row: row + 1 },
    );
  }
  return { ...drawing, rows: grid.map((tiles) => tiles.join("")) };
}

function withRows(drawing: Drawing, rows: string[]): Drawing {
  return rows.every((tiles, row) => tiles === drawing.rows[row]) ? drawing : { ...drawing, rows };
}
