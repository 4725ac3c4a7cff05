// What the pointer and the keys do on the editor's canvas.

import type { CanvasPointer } from "../../boards/kit/Canvas";
import { letterOf } from "../../platform/keys";
import { clamp, TILE } from "../art/pixels";
import type { Surface } from "../render/surface";
import { cancelGesture, drawing, edit } from "./draft";
import { AIR, boxBetween, type Cell, filled, flooded, isInside, sizeOf, stroked, tileAt } from "./drawing";
import { anchor, brush, brushes, cursor, jumpFrom, tool, viewCentre, zoomBy } from "./editorState";
import { deleteSelection, moveSelection, select, selection } from "./selection";
import { tryLevel } from "./trial";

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
/** Two fingers zoom by a step once they are this many times as far apart, or as near. */
const PINCH_PER_ZOOM = 1.4;
/** How far the view goes past the level's edge, in CSS pixels. */
const MARGIN = 56;
/** So that nothing has to stay under the notes. */
const TOP_MARGIN = 160;

interface Stroke {
  last: Cell;
  /** Where in the selection it was taken hold of. */
  grip?: Cell;
}

export class EditorInput {
  /** As last drawn. */
  surface: Surface | undefined;
  private readonly fingers = new Map<number, CanvasPointer>();
  private stroke: Stroke | undefined;
  private wheeled = 0;
  private pinched: number | undefined;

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
      this.stroke = begin(cell);
    }

    if (this.stroke || !before) moveCursor(cell);
    if (this.stroke) drag(this.stroke, cell, phase === "up");
    else if (before) this.pan((before.x - x) / Math.max(1, fingers.size), (before.y - y) / Math.max(1, fingers.size));
    if (phase === "up") this.stroke = undefined;
    this.pinch();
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
    const [here, step, typed] = [cursor.peek(), STEPS[event.key], characterOf(event)];
    const hasSelection = tool.peek() === "select" && selection.peek() !== null;
    if (step) {
      stepBy(...step, event.shiftKey);
      this.reveal(cursor.peek());
    } else if (event.key === "Escape" || ((event.key === " " || event.key === "Enter") && hasSelection)) {
      anchor.value = null;
      select(null);
    } else if (event.key === " " || event.key === "Enter") press(here);
    else if (event.key === "Delete" || event.key === "Backspace") {
      if (hasSelection) deleteSelection();
      else edit((now) => filled(now, here, here, AIR));
    } else if (brushes.peek().has(typed)) {
      brush.value = typed;
      edit((now) => filled(now, here, here, typed));
    } else return;
    event.preventDefault();
  }

  private pinch(): void {
    const [one, other] = this.fingers.values();
    const apart = one && other && Math.hypot(one.x - other.x, one.y - other.y);
    this.pinched = apart && (this.pinched || apart);
    const steps = apart && this.pinched && Math.trunc(Math.log(apart / this.pinched) / Math.log(PINCH_PER_ZOOM));
    if (!steps) return;
    zoomBy(steps);
    this.pinched = apart;
  }

  private pan(across: number, down: number): void {
    const size = this.surface?.size ?? 1;
    viewCentre.value = this.inBounds(across / size, down / size);
  }

  /** The middle of the view, moved by so much, as far as the level goes. */
  inBounds(across = 0, down = 0): { x: number; y: number } {
    const { width = 0, height = 0, size = 1 } = this.surface ?? {};
    const now = drawing.peek();
    const { columns, rows } = now ? sizeOf(now) : { columns: 0, rows: 0 };
    const within = (at: number, by: number, view: number, level: number, before: number) => {
      const free = (margin: number) => Math.max(0, (level - view) / 2 + margin / size);
      const bound = (value: number) => clamp(value, level / 2 - free(before), level / 2 + free(MARGIN));
      return bound(bound(at) + by);
    };
    const { x, y } = viewCentre.peek();
    return { x: within(x, across, width, columns * TILE, MARGIN), y: within(y, down, height, rows * TILE, TOP_MARGIN) };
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

function begin(cell: Cell): Stroke {
  const box = tool.peek() === "select" && selection.peek();
  if (box && isInside(cell, box))
    return { last: cell, grip: { column: cell.column - box.column, row: cell.row - box.row } };
  anchor.value = tool.peek() === "box" || tool.peek() === "select" ? nearestCell(cell) : null;
  return { last: cell };
}

function drag(stroke: Stroke, cell: Cell, isLast: boolean): void {
  const [{ last, grip }, box, now] = [stroke, selection.peek(), drawing.peek()];
  stroke.last = cell;
  if (grip) {
    if (box) moveSelection(cell.column - grip.column - box.column, cell.row - grip.row - box.row, stroke);
  } else if (tool.peek() === "pencil") edit((now) => stroked(now, last, cell, brush.peek()), stroke);
  else if (tool.peek() === "jump") jumpFrom.value = cursor.peek();
  else if (isLast && (anchor.peek() || (now && tileAt(now, cell)))) press(cursor.peek());
}

/** What Space does, and the end of a drag. */
function press(cell: Cell): void {
  const [chosen, corner] = [tool.peek(), anchor.peek()];
  anchor.value = null;
  if (chosen === "fill") edit((now) => flooded(now, cell, brush.peek()));
  else if (chosen === "jump") jumpFrom.value = cell;
  else if (chosen === "play") tryLevel(cell);
  else if ((chosen === "box" || chosen === "select") && !corner) anchor.value = cell;
  else if (chosen === "select") selectBetween(corner ?? cell, cell);
  else edit((now) => filled(now, corner ?? cell, cell, brush.peek()));
}

/** A tap on air selects nothing, and so lets go of a selection. */
function selectBetween(from: Cell, to: Cell): void {
  const [box, now] = [boxBetween(from, to), drawing.peek()];
  select(now && box.columns * box.rows === 1 && tileAt(now, to) === AIR ? null : box);
}

/** An arrow key. With Shift it selects or paints on the way, and without it takes a selection along. */
function stepBy(across: number, down: number, withShift: boolean): void {
  const [here, box] = [cursor.peek(), tool.peek() === "select" ? selection.peek() : null];
  if (box && !withShift) {
    moveSelection(across, down);
    const moved = selection.peek() ?? box;
    moveCursor({ column: here.column + moved.column - box.column, row: here.row + moved.row - box.row });
    return;
  }
  moveCursor({ column: here.column + across, row: here.row + down });
  if (tool.peek() === "jump") jumpFrom.value = cursor.peek();
  else if (withShift && tool.peek() === "select") {
    const far = (at: number, first: number, length: number) => (at > first ? first : first + length - 1);
    const corner = box && { column: far(here.column, box.column, box.columns), row: far(here.row, box.row, box.rows) };
    select(boxBetween(corner ?? here, cursor.peek()));
  } else if (withShift) edit((now) => filled(now, here, cursor.peek(), brush.peek()));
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

function nearestCell({ column, row }: Cell): Cell {
  const now = drawing.peek();
  const { columns, rows } = now ? sizeOf(now) : { columns: 1, rows: 1 };
  return { column: clamp(column, 0, columns - 1), row: clamp(row, 0, rows - 1) };
}

function moveCursor(cell: Cell): void {
  const inside = nearestCell(cell);
  if (inside.column !== cursor.peek().column || inside.row !== cursor.peek().row) cursor.value = inside;
}
