// What the pointer and the keys do on the editor's canvas.

import type { CanvasPointer } from "../../boards/kit/Canvas";
import { letterOf } from "../../platform/keys";
import { clamp, TILE } from "../art/pixels";
import type { Surface } from "../render/surface";
import { cancelGesture, drawing, edit, palette } from "./draft";
import { AIR, type Cell, filled, sizeOf, stroked, tileAt } from "./drawing";
import { anchor, brush, cursor, tool, viewCentre, zoomBy } from "./editorState";

const STEPS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -10],
  PageDown: [0, 10],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};
const WHEEL_PER_ZOOM = 60;

export class EditorInput {
  /** As last drawn. */
  surface: Surface | undefined;
  private readonly fingers = new Map<number, CanvasPointer>();
  private stroke: { last: Cell } | undefined;
  private wheeled = 0;

  touch(touch: CanvasPointer): void {
    const { surface, fingers } = this;
    if (!surface) return;
    const { phase, x, y, event } = touch;
    const cell = {
      column: Math.floor((surface.left + x / surface.size) / TILE),
      row: Math.floor((surface.top + y / surface.size) / TILE),
    };
    const before = fingers.get(event.pointerId);
    if (phase === "down" || (phase === "move" && before)) fingers.set(event.pointerId, touch);
    else fingers.delete(event.pointerId);

    // A second finger means that the first one was the start of moving the view.
    if (this.stroke && (fingers.size > 1 || phase === "cancel")) {
      cancelGesture(this.stroke);
      this.stroke = undefined;
      anchor.value = null;
    } else if (phase === "down" && fingers.size === 1 && tool.peek() !== "hand") {
      this.stroke = { last: cell };
      anchor.value = tool.peek() === "box" ? cell : null;
    }

    if (this.stroke) this.paint(this.stroke, cell, phase === "up");
    else if (before) this.pan((before.x - x) / Math.max(1, fingers.size), (before.y - y) / Math.max(1, fingers.size));
    if (this.stroke || !before) moveCursor(cell);
    if (phase === "up") this.stroke = undefined;
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    const [across, down] = [event.deltaX * unit, event.deltaY * unit];
    if (!event.ctrlKey) {
      this.pan(event.shiftKey ? across || down : across, event.shiftKey ? 0 : down);
      return;
    }
    this.wheeled += down;
    if (Math.abs(this.wheeled) < WHEEL_PER_ZOOM) return;
    zoomBy(-Math.sign(this.wheeled));
    this.wheeled = 0;
  }

  key(event: KeyboardEvent): void {
    // AltGr, which some layouts need for `{` or `@`, counts as Ctrl and Alt on Windows.
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const [here, corner, step] = [cursor.peek(), anchor.peek(), STEPS[event.key]];
    const typed = characterOf(event);
    if (step) {
      moveCursor({ column: here.column + step[0], row: here.row + step[1] });
      if (event.shiftKey) edit((now) => filled(now, here, cursor.peek(), brush.peek()));
      this.reveal(cursor.peek());
    } else if (event.key === " " || event.key === "Enter") {
      anchor.value = tool.peek() === "box" && !corner ? here : null;
      if (!anchor.peek()) edit((now) => filled(now, corner ?? here, here, brush.peek()));
    } else if (event.key === "Delete" || event.key === "Backspace") edit((now) => filled(now, here, here, AIR));
    else if (event.key === "Escape") anchor.value = null;
    else if (palette.peek()?.brushes.some(({ character }) => character === typed)) {
      brush.value = typed;
      edit((now) => filled(now, here, here, typed));
    } else return;
    event.preventDefault();
  }

  private paint(stroke: { last: Cell }, cell: Cell, isLast: boolean): void {
    const corner = anchor.peek();
    if (!corner) edit((now) => stroked(now, stroke.last, cell, brush.peek()), stroke);
    else if (isLast) edit((now) => filled(now, corner, cell, brush.peek()));
    if (isLast) anchor.value = null;
    stroke.last = cell;
  }

  private pan(across: number, down: number): void {
    const size = this.surface?.size ?? 1;
    viewCentre.value = this.inBounds(across / size, down / size);
  }

  /** The middle of the view, moved by so much, as far as the level goes. */
  inBounds(across = 0, down = 0): { x: number; y: number } {
    const { width = 0, height = 0 } = this.surface ?? {};
    const now = drawing.peek();
    const { columns, rows } = now ? sizeOf(now) : { columns: 0, rows: 0 };
    const within = (at: number, by: number, view: number, level: number) => {
      const free = Math.max(0, (level - view) / 2 + TILE);
      const bound = (value: number) => clamp(value, level / 2 - free, level / 2 + free);
      return bound(bound(at) + by);
    };
    const { x, y } = viewCentre.peek();
    return { x: within(x, across, width, columns * TILE), y: within(y, down, height, rows * TILE) };
  }

  private reveal({ column, row }: Cell): void {
    const { width = 0, height = 0 } = this.surface ?? {};
    const near = (at: number, tile: number, view: number) => {
      const reach = Math.max(0, view / 2 - 3 * TILE);
      return clamp(at, tile * TILE - reach, tile * TILE + reach);
    };
    const { x, y } = this.inBounds();
    viewCentre.value = { x: near(x, column, width), y: near(y, row, height) };
  }
}

/** The character of level text that a key stands for, also where the layout has no Latin letters or `^` is a dead key. */
function characterOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  if (key === "Dead") return (shiftKey ? code === "Digit6" : code === "Backquote" || code === "BracketLeft") ? "^" : "";
  if (key === "№") return "#";
  const letter = letterOf(event);
  if (!letter || letter === key.toLowerCase()) return key;
  return shiftKey === event.getModifierState("CapsLock") ? letter : letter.toUpperCase();
}

function moveCursor(cell: Cell): void {
  const now = drawing.peek();
  if (!now) return;
  const { columns, rows } = sizeOf(now);
  const inside = tileAt(now, cell)
    ? cell
    : { column: clamp(cell.column, 0, columns - 1), row: clamp(cell.row, 0, rows - 1) };
  if (inside.column !== cursor.peek().column || inside.row !== cursor.peek().row) cursor.value = inside;
}
