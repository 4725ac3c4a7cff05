// The selected part of the drawing: moving, copying and pasting it.

import { batch, computed, signal } from "@preact/signals";
import { QUEST_CHARACTERS } from "../../engine/generated/constants";
import type { Drawing } from "../../engine/generated/quest";
import { copyByCommand } from "../../platform/files";
import { clamp } from "../art/pixels";
import { drawing, edit } from "./draft";
import { type Box, type Cell, erased, sizeOf, stamped, tilesIn } from "./drawing";
import { brushes, chooseTool, cursor } from "./editorState";

/** Tiles that have been lifted or pasted, and the drawing below them. Moving them on harms nothing that they cross. */
interface Floating {
  tiles: readonly string[];
  under: Drawing;
}

const selected = signal<{ box: Box; of: Drawing; floating?: Floating } | null>(null);

/** It ends with any other change of the drawing, such as an undo. */
export const selection = computed(() => (selected.value?.of === drawing.value ? selected.value.box : null));
/** It outlasts the level, so that a part can be taken to another. */
export const clipboard = signal<readonly string[] | null>(null);

export function select(box: Box | null): void {
  const of = drawing.peek();
  selected.value = box && of && { box, of };
}

export function selectAll(): void {
  const now = drawing.peek();
  chooseTool("select");
  select(now && { column: 0, row: 0, ...sizeOf(now) });
}

/** As far as the level goes. Without a `gesture`, all moves of one selection are undone together. */
export function moveSelection(across: number, down: number, gesture?: unknown): void {
  const [box, now] = [selection.peek(), drawing.peek()];
  if (!box || !now || !(across || down)) return;
  const floating = selected.peek()?.floating ?? { tiles: tilesIn(now, box), under: erased(now, box) };
  place(floating, { column: box.column + across, row: box.row + down }, gesture);
}

export function deleteSelection(): void {
  const [box, floating] = [selection.peek(), selected.peek()?.floating];
  if (box) edit((now) => floating?.under ?? erased(now, box));
  select(null);
}

/** Also to the system's clipboard, as rows of level text, from where Ctrl+V brings it back in any tab. */
export function copySelection(): void {
  const [box, now] = [selection.peek(), drawing.peek()];
  if (!box || !now) return;
  clipboard.value = selected.peek()?.floating?.tiles ?? tilesIn(now, box);
  copyByCommand(clipboard.value.join("\n"));
}

export function cutSelection(): void {
  copySelection();
  deleteSelection();
}

/** At the cursor, and selected, so that it can be moved into place. */
export function paste(tiles = clipboard.peek()): void {
  const under = drawing.peek();
  if (!tiles || !under) return;
  chooseTool("select");
  place({ tiles, under }, cursor.peek());
}

/** The rows of a pasted text, if it is a part of a level and not a whole one. */
export function partIn(text: string): string[] | null {
  const rows = text.trim().split(/\r?\n/);
  if (rows.join("\n") === clipboard.peek()?.join("\n")) return rows;
  const isWhole = text.includes(QUEST_CHARACTERS.start) && text.includes(QUEST_CHARACTERS.portal);
  const areTiles = rows.every((row) => row && [...row].every((tile) => brushes.peek().has(tile)));
  return areTiles && !isWhole ? rows : null;
}

function place(floating: Floating, wanted: Cell, gesture: unknown = floating): void {
  const { tiles, under } = floating;
  const [columns, rows, sheet] = [
    tiles.reduce((most, row) => Math.max(most, row.length), 0),
    tiles.length,
    sizeOf(under),
  ];
  const within = (at: number, spare: number) => clamp(at, Math.min(0, spare), Math.max(0, spare));
  const corner = { column: within(wanted.column, sheet.columns - columns), row: within(wanted.row, sheet.rows - rows) };
  const of = stamped(under, tiles, corner);
  batch(() => {
    edit(() => of, gesture);
    selected.value = { box: { ...corner, columns, rows }, of, floating };
  });
}
