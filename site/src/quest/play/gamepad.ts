// Gamepads, read as if in the standard layout (w3.org/TR/gamepad, "Remapping"). They have no events, and are asked every frame.

export type Control = "left" | "right" | "up" | "down" | "confirm" | "reset" | "pause";

const BUTTONS: Record<Control, number[]> = {
  confirm: [0, 1],
  reset: [3],
  pause: [9],
  up: [12],
  down: [13],
  left: [14],
  right: [15],
};
const TILT = 0.4;
/** Up jumps and down crouches, so a stick that is only slanted must do neither. */
const STEEP_TILT = 0.75;

export class Gamepads {
  held = read();

  /** What has been pressed since it was last asked. */
  poll(): Control[] {
    const before = this.held;
    this.held = read();
    return [...this.held].filter((control) => !before.has(control));
  }
}

/**
 * Without the standard mapping, an axis may be a trigger or a throttle that rests at one end, and a button a switch
 * that stays on. Such an input is ignored until it has rested in neutral for this long, which a trigger never does.
 */
const SETTLE_MS = 400;

/** For each input of such a pad: since when it has been neutral, Infinity while it is not, -Infinity once trusted. */
const neutralSince = new Map<string, number>();
addEventListener("gamepaddisconnected", () => neutralSince.clear());

function isActive(pad: Gamepad, input: string, deflected: boolean): boolean {
  if (pad.mapping === "standard") return deflected;
  const [key, now] = [`${pad.index} ${pad.id} ${input}`, performance.now()];
  const since = neutralSince.get(key) ?? (deflected ? Infinity : -Infinity);
  const trusted = now - since >= SETTLE_MS;
  neutralSince.set(key, trusted ? -Infinity : deflected ? Infinity : Math.min(since, now));
  return trusted && deflected;
}

function read(): Set<Control> {
  const held = new Set<Control>();
  for (const pad of connected()) {
    for (const [control, buttons] of Object.entries(BUTTONS)) {
      for (const button of buttons) {
        if (isActive(pad, `button ${button}`, pad.buttons[button]?.pressed ?? false)) held.add(control as Control);
      }
    }
    const [x = 0, y = 0] = pad.axes;
    if (isActive(pad, "x", Math.abs(x) > TILT)) held.add(x < 0 ? "left" : "right");
    if (isActive(pad, "y", Math.abs(y) > TILT) && Math.abs(y) > STEEP_TILT) held.add(y < 0 ? "up" : "down");
  }
  return held;
}

function connected(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Missing on an insecure page, and forbidden in some frames.
    return [];
  }
}

/** Moves the focus through a menu's buttons and links, and presses the one that has it. */
export function navigateMenu(menu: Element | null, pressed: Control[]): void {
  if (!menu || !pressed.length) return;
  const stops = [...menu.querySelectorAll<HTMLElement>("a[href], button:not(:disabled), input[type=radio]")];
  const focused = stops.indexOf(document.activeElement as HTMLElement);
  const step =
    pressed.includes("right") || pressed.includes("down")
      ? 1
      : pressed.includes("left") || pressed.includes("up")
        ? -1
        : 0;
  if (step)
    stops
      .at((Math.max(focused, step > 0 ? -1 : 0) + step) % stops.length)
      ?.focus({ focusVisible: true } as FocusOptions);
  else if (pressed.includes("confirm")) (stops[focused] ?? menu.querySelector<HTMLElement>(".primary"))?.click();
}
