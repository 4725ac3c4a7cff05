// Measures what lies over the game. An element names the side that it reaches in from with `data-covers`.

import type { Insets } from "../render/camera";

const overlaysOf = (view: Element) => view.parentElement?.querySelectorAll<HTMLElement>("[data-covers]") ?? [];

export function measureInsets(view: Element): Insets {
  const box = view.getBoundingClientRect();
  const insets = { left: 0, right: 0, top: 0, bottom: 0 };
  for (const overlay of overlaysOf(view)) {
    const { left, right, top, bottom, height } = overlay.getBoundingClientRect();
    const depths = { left: right - box.left, right: box.right - left, top: bottom - box.top, bottom: box.bottom - top };
    const side = overlay.dataset.covers as keyof Insets;
    const overlaps = height > 0 && Math.min(...Object.values(depths)) > 0;
    if (overlaps) insets[side] = Math.max(insets[side], depths[side]);
  }
  return insets;
}

/** Calls back whenever the view or an overlay appears, goes or changes its size. */
export function watchInsets(view: Element, onChange: () => void, signal: AbortSignal): void {
  const resizing = new ResizeObserver(onChange);
  const observe = () => {
    resizing.disconnect();
    for (const element of [view, ...overlaysOf(view)]) resizing.observe(element);
  };
  const mutating = new MutationObserver(observe);
  mutating.observe(view.parentElement ?? view, { childList: true });
  observe();
  signal.addEventListener("abort", () => {
    resizing.disconnect();
    mutating.disconnect();
  });
}
