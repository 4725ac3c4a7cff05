import { letterOf } from "../../platform/keys";
import type { HeldKeys, Key } from "./heldKeys";

// By place rather than by letter, so that WASD lies the same on every layout.
const MOVES: Partial<Record<string, Key>> = {
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowUp: "U",
  ArrowDown: "D",
  KeyA: "L",
  KeyD: "R",
  KeyW: "U",
  KeyS: "D",
  Space: "U",
};

export interface Pausable {
  /** While not, the keys belong to the menus. */
  isPlaying(): boolean;
  togglePause(): void;
}

export function listenToKeyboard(heldKeys: HeldKeys, run: Pausable, signal: AbortSignal): void {
  function press(event: KeyboardEvent) {
    const target = event.target instanceof Element ? event.target : document.body;
    // A Mac sends no keyup for what is let go while Command is down.
    if (event.metaKey) heldKeys.releaseAll();
    if (event.ctrlKey || event.metaKey || event.altKey || target.closest("input[type=text]")) return;
    const letter = letterOf(event);
    const move = MOVES[event.code] ?? MOVES[event.key];
    if (event.key === "Escape" || (letter === "p" && !move)) {
      if (!event.repeat) run.togglePause();
    } else if (!run.isPlaying()) {
      // A jump that is still held must not press the button that has just got the focus.
      if (event.code !== "Space" || !event.repeat) return;
    } else if (event.code === "Space" && target.closest("button, a")) return;
    else if (move) heldKeys.hold(event.code, move);
    else if (letter === "r" || letter === "x" || event.key === "Backspace") {
      if (!event.repeat) heldKeys.reset();
    } else return;
    event.preventDefault();
  }
  addEventListener("keydown", press, { signal });
  addEventListener("keyup", (event) => heldKeys.hold(event.code, undefined), { signal });
}
