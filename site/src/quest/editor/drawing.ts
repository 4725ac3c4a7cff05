// Changes to the editor's drawing. Each gives a new drawing, or the same one if nothing changed.

import { QUEST_CHARACTERS } from "../../engine/generated/constants";
import type { Drawing } from "../../engine/generated/quest";

export interface Cell {
  column: number;
  row: number;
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
  return rows.every((tiles, row) => tiles === drawing.rows[row]) ? drawing : { ...drawing, rows };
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
