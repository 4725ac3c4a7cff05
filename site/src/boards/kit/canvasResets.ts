// After a reset of the GPU the browser hands every canvas back blank, also those that are not in the document.

import { signal } from "@preact/signals";

/** Counts the canvases that came back blank. Whatever keeps a painted picture reads this, and paints it again. */
export const canvasResets = signal(0);

export function countCanvasReset(): void {
  canvasResets.value++;
}

/** A canvas to paint on once and copy from, which reports its own reset. */
export function offscreenCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.addEventListener("contextrestored", countCanvasReset);
  return canvas;
}

/** A map for painted pictures, which is emptied by a reset. It lives as long as the page, so make it in a module. */
export function pictureCache<Key, Picture = HTMLCanvasElement>(): Map<Key, Picture> {
  const cache = new Map<Key, Picture>();
  canvasResets.subscribe(() => cache.clear());
  return cache;
}
