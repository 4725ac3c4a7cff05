// A second tap does nothing new. If what lies under the finger changes just after a tap (a control appears, slides in
// or gets another label), a small invisible shield covers that spot until a double tap would be over.
//
// The shield is an element, and not just a filter on events, so that whoever looks before pressing, as a script does,
// sees that the control is covered and waits. Keys, presses elsewhere and presses of an unchanged button never meet it.

const DOUBLE_TAP_MS = 550;
/** How far the second press may be from the first, in CSS pixels. */
const MOUSE_RADIUS = 8;
const FINGER_RADIUS = 24;

const CONTROLS = "a[href], button, input, select, textarea, summary, label, canvas, dialog, [tabindex='0']";
/** These conclude something, so a second press is unwanted even while the first has yet to show an effect. */
const SINGLE_USE = "button.primary, button[type=submit], .result button, [data-single-use]";
/** What the browser sends after a `pointerdown`. */
const REST_OF_PRESS = ["mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

interface Tap {
  x: number;
  y: number;
  radius: number;
  time: number;
  byMouse: boolean;
  control: Element | null;
  label: string;
  /** Whether a second press here would do something new. */
  outdated: boolean;
}

/** Guards the whole page, until the function that it returns is called. */
export function guardAgainstDoubleTaps(): () => void {
  const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
  const listening = new AbortController();
  let last: Tap | null = null;
  /** The tap of which the press under way may be the second half. */
  let first: Tap | null = null;
  let ignoring = false;
  let [frame, timer] = [0, 0];

  function stopWatching(): void {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    shield.remove();
  }

  function watch(tap: Tap): void {
    frame = requestAnimationFrame(() => watch(tap));
    if (!isOutdated(tap)) return;
    // All that is outside a modal dialog is inert, and would let a press through.
    const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (shield.parentNode !== parent) parent.append(shield);
  }

  function remember({ clientX: x, clientY: y, timeStamp: time, pointerType }: PointerEvent): void {
    stopWatching();
    const byMouse = pointerType === "mouse";
    const [control, radius] = [controlAt(x, y), byMouse ? MOUSE_RADIUS : FINGER_RADIUS];
    const tap = { x, y, radius, time, byMouse, control, label: labelOf(control), outdated: false };
    last = tap;
    shield.style.cssText = `left: ${x - radius}px; top: ${y - radius}px; width: ${2 * radius}px`;
    frame = requestAnimationFrame(() => watch(tap));
    timer = window.setTimeout(stopWatching, DOUBLE_TAP_MS);
  }

  function onPointerDown(event: PointerEvent): void {
    first = last && follows(event, last) ? last : null;
    ignoring = event.target === shield || (first !== null && isOutdated(first));
    if (ignoring) event.stopImmediatePropagation();
  }

  function onRestOfPress(event: MouseEvent): void {
    const { type, detail, target } = event;
    if (type === "click" && detail === 0) return; // from a key or a screen reader
    // The system's own double click may be set to be slower than ours.
    if (type === "mousedown" && detail === 2 && last?.byMouse) ignoring ||= isOutdated(last);
    // A finger's click goes to what is there when it lifts. A canvas has begun a gesture, and has to see it end.
    if (type === "pointerup" && first && !(target instanceof HTMLCanvasElement)) ignoring ||= isOutdated(first);

    if (ignoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === "pointerup") {
      remember(event as PointerEvent);
    } else if (type === "click" && last && target instanceof Element) {
      last.outdated ||= target.closest(SINGLE_USE)?.matches(":not([aria-disabled=true])") ?? false;
    }
  }

  const options = { capture: true, signal: listening.signal };
  addEventListener("pointerdown", onPointerDown, options);
  for (const type of REST_OF_PRESS) addEventListener(type, onRestOfPress, options);
  return () => {
    listening.abort();
    stopWatching();
  };
}

function follows({ clientX, clientY, timeStamp }: PointerEvent, tap: Tap): boolean {
  return timeStamp - tap.time < DOUBLE_TAP_MS && Math.hypot(clientX - tap.x, clientY - tap.y) <= tap.radius;
}

function isOutdated(tap: Tap): boolean {
  tap.outdated ||= controlAt(tap.x, tap.y) !== tap.control || labelOf(tap.control) !== tap.label;
  return tap.outdated;
}

function controlAt(x: number, y: number): Element | null {
  return document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;
}

function labelOf(control: Element | null): string {
  if (!control?.matches("a, button")) return "";
  return `${control.getAttribute("aria-label") ?? control.textContent} ${control.getAttribute("href")}`;
}
