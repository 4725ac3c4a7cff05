import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** An arrow key goes to the board's canvas from wherever the focus is, unless it has a use there. */
export function useArrowKeys(board: RefObject<HTMLElement | null>, onKeyDown: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const handled = event.defaultPrevented || (event.target as Element).closest("input, select, textarea, dialog");
      if (handled || !event.key.startsWith("Arrow")) return;
      board.current?.querySelector("canvas")?.focus();
      onKeyDown(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
