import { beforeEach, expect, test, vi } from "vitest";
import { Gamepads, navigateMenu } from "../../src/quest/play/gamepad";

function connect(mapping: string, axes: number[], pressed: number[] = []) {
  const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) }));
  const pad = { index: 1, id: "pad", mapping, axes, buttons };
  vi.stubGlobal("navigator", { getGamepads: () => [null, pad] });
  const gamepads = new Gamepads();
  const heldAfter = (ms: number, ...now: number[]) => {
    if (now.length) pad.axes = now;
    for (let passed = 0; passed < ms; passed += 20) {
      gamepads.poll();
      vi.advanceTimersByTime(20);
    }
    return [...gamepads.held];
  };
  return { buttons, gamepads, heldAfter };
}

beforeEach(() => {
  vi.useFakeTimers();
  dispatchEvent(new Event("gamepaddisconnected"));
});

test("a standard pad works from the tilt that wakes it, and a slant neither jumps nor crouches", () => {
  const { heldAfter } = connect("standard", [-1, 0]);
  expect(heldAfter(20)).toEqual(["left"]);
  expect(heldAfter(20, 0.7, -0.7)).toEqual(["right"]);
  expect(heldAfter(20, 0.2, 1)).toEqual(["down"]);
});

test("a button is pressed once however long it is held, and not if it was down before the screen opened", () => {
  const { buttons, gamepads } = connect("standard", [0, 0], [0]);
  buttons[9].pressed = true;
  expect([gamepads.poll(), gamepads.poll()]).toEqual([["pause"], []]);
});

test("axes that rest at -1 move nothing, also after a trigger has been pulled and let go", () => {
  const { heldAfter } = connect("", [-1, -1]);
  expect(heldAfter(2000)).toEqual([]);
  for (const value of [0, 1, 0, -1]) expect(heldAfter(100, value, value)).toEqual([]);
});

test("the stick of such a pad works at once, beside an axis that rests at -1", () => {
  expect(connect("", [0, -1]).heldAfter(20, 1, -1)).toEqual(["right"]);
});

test("a stick that was tilted when the pad appeared works once it has been let go", () => {
  const { heldAfter } = connect("", [-1, 0]);
  heldAfter(500, 0, 0);
  expect(heldAfter(20, -1, 0)).toEqual(["left"]);
});

test("a switch that is always on is no button", () => {
  const { buttons, heldAfter } = connect("", [0, 0], [13]);
  buttons[0].pressed = true;
  expect(heldAfter(1000)).toEqual(["confirm"]);
});

test("a page that may not ask for gamepads has none", () => {
  vi.stubGlobal("navigator", {});
  expect(new Gamepads().poll()).toEqual([]);
});

test("the pad goes round a menu's enabled buttons and presses the one in focus", () => {
  document.body.innerHTML = "<button>A</button><button disabled>B</button><button>C</button>";
  const visited = (["right", "down", "right", "left"] as const).map((control) => {
    navigateMenu(document.body, [control]);
    return document.activeElement?.textContent;
  });
  expect(visited).toEqual(["A", "C", "A", "C"]);
  const click = vi.fn();
  document.activeElement?.addEventListener("click", click);
  navigateMenu(document.body, ["confirm"]);
  expect(click).toHaveBeenCalledOnce();
});
