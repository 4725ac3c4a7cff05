// The players, the board and the panels. On an upright phone they share one column: a panel takes room from the board
// only while that stays readable, and beyond that the column scrolls between the status and the tools.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** So much of the board's lower end stays in view above a panel, and so do the children of `data-keep-in-view`. */
const BOARD_KEPT_PX = 100;
const MARGIN_PX = 10;
const CONTROLS = ":is(a, button, input, select):not(.heading *)";
const MAIN_CONTROLS = "select, .primary, .linkbox input";

export function GameBody({ children, panels }: { children: ComponentChildren; panels: ComponentChildren }) {
  const body = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (body.current && list.current ? followPanels(body.current, list.current) : undefined), []);
  return (
    <div class="game-body" ref={body}>
      {children}
      <div class="panels" ref={list}>
        {panels}
      </div>
    </div>
  );
}

/** Keeps the newest panel first and in view, until the function that it returns is called. */
function followPanels(body: HTMLElement, list: HTMLElement): () => void {
  /** Oldest first. */
  let open: Element[] = [];
  let lastSize = "";
  // Beside the board the body has no box, and the panels scroll by themselves.
  const scroller = () => (body.clientHeight ? body : list);

  const markOverflow = () => {
    const { scrollTop, scrollHeight, clientHeight } = scroller();
    body.toggleAttribute("data-more-below", scrollTop + clientHeight < scrollHeight - MARGIN_PX);
  };

  const update = () => {
    const shown = [...list.children].filter((child) => child.matches(".card") && child.clientHeight > 0);
    const before = open.at(-1);
    // Of panels that open together, the first is the most urgent.
    open = [...open.filter((each) => shown.includes(each)), ...shown.filter((each) => !open.includes(each)).reverse()];
    for (const [age, each] of open.toReversed().entries()) (each as HTMLElement).style.order = String(age);
    // A board asks for its room a frame after the window has changed.
    const size = `${innerWidth} ${innerHeight} ${body.querySelector(".stage")?.clientHeight}`;
    const [panel, box] = [open.at(-1), scroller()];
    const top = panel ? scrollTopFor(panel, box) : 0;
    // A panel that only grows does not undo the player's own scrolling.
    if (panel !== before || size !== lastSize || top > box.scrollTop) box.scrollTop = top;
    lastSize = size;
    markOverflow();
  };

  const resizes = new ResizeObserver(update);
  const observeAll = () => {
    resizes.disconnect();
    for (const element of [body, ...body.children, ...list.children]) resizes.observe(element);
  };
  const arrivals = new MutationObserver(observeAll);
  arrivals.observe(list, { childList: true });
  arrivals.observe(body, { childList: true });
  observeAll();
  body.addEventListener("scroll", markOverflow, true);
  return () => {
    resizes.disconnect();
    arrivals.disconnect();
  };
}

/**
 * Every panel shows its link, or else its first row of controls. One that can be closed was asked for, and also shows
 * its main controls, if need be at the cost of the board's upper part. The rest gets what the board does not need.
 */
function scrollTopFor(panel: Element, scroller: HTMLElement): number {
  const origin = scroller.getBoundingClientRect().top - scroller.scrollTop;
  const topOf = (element: Element = panel) => element.getBoundingClientRect().top - origin;
  const toShow = (element: Element = panel) =>
    topOf(element) + element.clientHeight - scroller.clientHeight + MARGIN_PX;

  const controls = [...panel.querySelectorAll(CONTROLS)].filter((control) => control.clientHeight > 0);
  const first = controls.find((control) => control.matches(".linkbox input")) ?? controls[0];
  const main = controls.findLast((control) => control.matches(MAIN_CONTROLS)) ?? controls.at(-1);
  const least = Math.min(toShow(first), topOf(first));
  const asked = panel.querySelector(".heading button") ? Math.min(toShow(main), topOf(first)) : 0;

  const board = scroller.querySelector(".stage");
  if (!board) return Math.max(least, asked, Math.min(toShow(panel), topOf(panel)));

  const kept = [...board.querySelectorAll("[data-keep-in-view] > *")].map((each) => topOf(each) - MARGIN_PX);
  const clocks = scroller.querySelector(".players:has(time)")?.clientHeight ?? 0;
  const most = Math.min(topOf(panel) - BOARD_KEPT_PX, ...kept) - clocks;
  const spare = Math.min(toShow(panel), topOf(board) - clocks);
  return Math.max(least, Math.min(most, Math.max(asked, spare)));
}
