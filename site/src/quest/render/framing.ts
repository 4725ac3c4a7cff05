// What of a level is worth showing: how close the view may come, and where the open space around a view ends.

import type { LevelLayout } from "../../engine/generated/quest";
import { TILE } from "../art/pixels";
import type { Zoom } from "./surface";
import { TileMap } from "./tileMap";

/** About 40 tiles by 22 on a wide screen and 30 across on an upright one. A frame's sprites cover little more. */
const widestZoom: Zoom = (width, height) =>
  Math.max(Math.floor(Math.min(width / 208, height / 160)), Math.ceil(width / 400), Math.ceil(height / 384));

/** In tiles each way. A running fox then sees more than the widest gap that it can jump. */
const SMALLEST_VIEW = 20;
/** The same in the open, where jumps are longer and there are no walls to tell the way. */
const SMALLEST_OPEN_VIEW = 24;
/** Half the size of the view that a level is judged by, in tiles. */
const REACH = 15;
const ENCLOSED_SHARE = 0.45;
const MAX_SAMPLES = 60;

export interface Framing {
  /** Such a level has no use for a picture that is much higher than wide. */
  enclosed: boolean;
  /** One for the whole level, so that a jump always looks as long. */
  zoom: Zoom;
}

export function framingOf(layout: LevelLayout): Framing {
  const enclosed = isEnclosed(new TileMap(layout, []));
  // In the open, the view comes closer only by giving up sky above the level's highest row.
  const columns = enclosed ? SMALLEST_VIEW : SMALLEST_OPEN_VIEW;
  const rows = enclosed ? columns : Math.max(columns, layout.rows);
  const zoom: Zoom = (width, height) =>
    Math.max(widestZoom(width, height), Math.floor(Math.min(width / columns, height / rows) / TILE));
  return { enclosed, zoom };
}

/** Whether a wide view from the level's floors would show about as much rock as anything else. */
function isEnclosed(tiles: TileMap): boolean {
  const floors = tiles.layout.walls.flatMap((line, row) =>
    [...line.matchAll(/\./g)].filter(({ index }) => tiles.isWall(index, row + 1)).map(({ index }) => ({ index, row })),
  );
  let rock = 0;
  const samples = spread(floors);
  for (const { index, row } of samples) {
    for (let down = -REACH - 4; down < REACH - 4; down += 2) {
      for (let across = -REACH; across < REACH; across += 2) rock += Number(tiles.isWall(index + across, row + down));
    }
  }
  return rock > ENCLOSED_SHARE * samples.length * REACH ** 2;
}

/** All of a short list, and an even sample of a long one. */
function spread<Item>(items: readonly Item[]): Item[] {
  const step = Math.ceil(items.length / MAX_SAMPLES);
  return items.filter((_, index) => index % step === 0);
}

/** From and to, in the level's pixels. */
export type Span = [from: number, to: number];
export type Area = Record<"x" | "y", Span>;

/** Finds the open space around a view. */
export class OpenSpace {
  private last: { tiles: TileMap; lines: string; open: Area } | undefined;

  /** The view without the rows and columns at its edges that are all rock, and with the open ones next beyond them. */
  around(tiles: TileMap, view: Area): Area {
    const linesOf = ([from, to]: Span): Span => [Math.floor(from / TILE), Math.floor(to / TILE)];
    const [columns, rows] = [linesOf(view.x), linesOf(view.y)];
    const lines = `${columns} ${rows}`;
    if (this.last?.tiles !== tiles || this.last.lines !== lines) {
      const x = openSpan(columns, rows, (column, row) => tiles.isWall(column, row));
      const y = openSpan(rows, columns, (row, column) => tiles.isWall(column, row));
      this.last = { tiles, lines, open: { x, y } };
    }
    return this.last.open;
  }
}

function openSpan([first, last]: Span, across: Span, isWall: (line: number, other: number) => boolean): Span {
  const isOpen = (line: number) => {
    for (let other = across[0]; other <= across[1]; other++) if (!isWall(line, other)) return true;
    return false;
  };
  const end = (from: number, to: number, outwards: number) => {
    let line = from;
    while (line !== to && !isOpen(line)) line -= outwards;
    while (Math.abs(line - from) < last - first && isOpen(line + outwards)) line += outwards;
    return line;
  };
  return [end(first, last, -1) * TILE, (end(last, first, 1) + 1) * TILE];
}
