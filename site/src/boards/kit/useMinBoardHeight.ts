import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/**
 * Asks the game screen for room, so that `part` of the board is at least so high, with its siblings as they are.
 * A board whose need is fixed sets `--min-board-height` on `.stage` in its style sheet instead.
 */
export function useMinBoardHeight(part: RefObject<HTMLElement | null>, height: number): void {
  useLayoutEffect(() => {
    const [element, stage] = [part.current, part.current?.closest<HTMLElement>(".stage")];
    if (!element || !stage) return;
    let frame = 0;
    const ask = () => {
      const siblings = [...(element.parentElement?.children ?? [])].filter((child) => child !== element);
      const total = siblings.reduce((sum, sibling) => sum + sibling.clientHeight, height);
      stage.style.setProperty("--min-board-height", `${total}px`);
    };
    // Resizing the stage from within the observer would be an error.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(ask);
    });
    for (const child of element.parentElement?.children ?? []) observer.observe(child);
    ask();
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      stage.style.removeProperty("--min-board-height");
    };
  }, [part, height]);
}
