// What of a level is worth showing: how close the view may come, and where the open space around a view ends.

import type { LevelLayout, LevelPiece } from "../../engine/generated/quest";
import { TILE } from "../art/pixels";
import type { Zoom } from "./surface";
import { TileMap } from "./tileMap";

/** About 40 tiles by 22 on a wide screen and 30 across on an upright one. A frame's sprites cover little more. */
const widestZoom: Zoom = (width, height) =>
  Math.max(Math.floor(Math.min(width / 208, height / 160)), Math.ceil(width / 400), Math.ceil(height / 384));

/** In tiles each way. A running fox then sees more than the widest gap that it can jump. */
const SMALLEST_VIEW = 20;
/** The room, in tiles, that a switch and what it moves need beside the distance between them. */
const WIRE_MARGIN = 5;
/** The part of a view that lies ahead of the fox, and clear of the edge. */
const AHEAD = 0.6;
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
  return { enclosed, zoom: enclosed ? closeZoom(layout) : widestZoom };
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

/** Never so close that a switch and what it moves, which the widest view shows together, no longer fit. */
function closeZoom({ pieces }: LevelLayout): Zoom {
  const wires = wiresOf(pieces);
  return (width, height) => {
    const widest = widestZoom(width, height);
    const closest = (pixels: number, axis: "across" | "down") => {
      const inSight = wires.map((wire) => wire[axis]).filter((tiles) => tiles * TILE * widest <= pixels * AHEAD);
      return Math.floor(pixels / TILE / Math.max(SMALLEST_VIEW, Math.max(...inSight) + WIRE_MARGIN));
    };
    return Math.max(widest, Math.min(closest(width, "across"), closest(height, "down")));
  };
}

/** The tiles from each switch, clock and plate to the nearest thing that it moves. */
function wiresOf(pieces: readonly LevelPiece[]): { across: number; down: number }[] {
  const moved = pieces.filter(({ kind }) => kind === "door" || kind === "bridge");
  const switches = pieces.filter(({ kind }) => kind === "switch" || kind === "timer" || kind === "plate");
  return spread(switches).flatMap(({ column, row, colour }) => {
    const wires = moved
      .filter((piece) => piece.colour === colour)
      .map((piece) => ({ across: Math.abs(piece.column - column), down: Math.abs(piece.row - row) }));
    return wires.length ? wires.reduce((a, b) => (a.across + a.down <= b.across + b.down ? a : b)) : [];
  });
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
