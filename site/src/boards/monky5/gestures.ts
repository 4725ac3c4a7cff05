// Tells taps from drags and pinches. Points are in CSS pixels of the canvas.

import type { CanvasPointer } from "../kit/Canvas";
import { distance, lerp, type Point } from "./geometry";

/** How far a pointer may stray and still have tapped. */
const TAP_TOLERANCE = 9;

export interface GestureHandlers {
  /** `precise` is for a mouse, with which nobody hits a cell by accident. */
  tap: (at: Point, precise: boolean) => void;
  hover: (at: Point | null) => void;
  /** Whether a drag from here takes a tile along. If not, it moves the camera. */
  grab: (at: Point) => boolean;
  drag: (at: Point) => void;
  /** Null if the drag was broken off. */
  drop: (at: Point | null, precise: boolean) => void;
  panAndZoom: (from: Point, to: Point, factor: number) => void;
}

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private state: "tapping" | "dragging" | "panning" = "tapping";

  handle({ phase, x, y, event }: CanvasPointer, handlers: GestureHandlers): void {
    const [at, before, precise] = [[x, y] as const, this.pointers.get(event.pointerId), event.pointerType === "mouse"];
    if (phase === "down") {
      if (event.isPrimary) this.pointers.clear();
      if (this.pointers.size && this.state === "dragging") handlers.drop(null, precise);
      this.state = this.pointers.size ? "panning" : "tapping";
      this.pointers.set(event.pointerId, at);
    } else if (!before) {
      if (precise) handlers.hover(at);
    } else if (phase === "move") {
      this.move(event.pointerId, before, at, handlers);
    } else {
      this.pointers.delete(event.pointerId);
      if (this.state === "dragging") handlers.drop(phase === "up" ? at : null, precise);
      else if (this.state === "tapping" && phase === "up") handlers.tap(at, precise);
    }
  }

  private move(id: number, from: Point, to: Point, handlers: GestureHandlers): void {
    if (this.state === "tapping") {
      if (distance(from, to) <= TAP_TOLERANCE) return;
      this.state = handlers.grab(from) ? "dragging" : "panning";
      handlers.hover(null);
    }
    this.pointers.set(id, to);
    const other = [...this.pointers].find(([otherId]) => otherId !== id)?.[1];
    if (this.state === "dragging") handlers.drag(to);
    else if (!other) handlers.panAndZoom(from, to, 1);
    else
      handlers.panAndZoom(
        lerp(from, other, 0.5),
        lerp(to, other, 0.5),
        distance(to, other) / (distance(from, other) || 1),
      );
  }
}
