// The editor's tool, brush, cursor and zoom.

import { computed, signal } from "@preact/signals";
import { QUEST_CHARACTERS } from "../../engine/generated/constants";
import { clamp, cycle, TILE } from "../art/pixels";
import type { Point } from "../render/surface";
import { checked, palette } from "./draft";
import type { Cell } from "./drawing";

export type EditorTool = "pencil" | "box" | "fill" | "select" | "hand" | "jump" | "play";

/** CSS pixels to a pixel of the art. */
const ZOOMS = [1, 2, 3, 4, 6];

export const tool = signal<EditorTool>("pencil");
export const isPainting = computed(() => ["pencil", "box", "fill"].includes(tool.value));
export const brush = signal(QUEST_CHARACTERS.wall);
export const cursor = signal<Cell>({ column: 0, row: 0 });
/** The first corner of a box that is being drawn or selected. */
export const anchor = signal<Cell | null>(null);
/** Where the jumps that are shown begin. */
export const jumpFrom = signal<Cell | null>(null);
export const showsWiring = signal(true);
export const zoom = signal(matchMedia("(min-width: 900px)").matches ? 3 : 2);
/** The point of the level in the middle of the canvas. */
export const viewCentre = signal<Point>({ x: 0, y: 0 });

/** By their characters. */
export const brushes = computed(
  () => new Map(palette.value?.groups.flatMap((group) => group.brushes).map((each) => [each.character, each])),
);

export function chooseTool(chosen: EditorTool): void {
  tool.value = chosen;
  anchor.value = null;
  if (chosen === "jump") jumpFrom.value ??= startCell();
}

export function chooseBrush(character: string): void {
  brush.value = character;
  if (!isPainting.peek()) chooseTool("pencil");
}

export function zoomBy(steps: number): void {
  zoom.value = cycle(ZOOMS, clamp(ZOOMS.indexOf(zoom.peek()) + steps, 0, ZOOMS.length - 1));
}

export function lookAtCell({ column, row }: Cell): void {
  cursor.value = { column, row };
  viewCentre.value = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function startCell(): Cell {
  return checked.peek()?.layout.pieces.find(({ kind }) => kind === "start") ?? { column: 0, row: 0 };
}
