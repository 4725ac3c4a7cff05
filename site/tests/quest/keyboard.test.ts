import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HeldKeys } from "../../src/quest/play/heldKeys";
import { listenToKeyboard } from "../../src/quest/play/keyboard";
import { press, release } from "./keys";

let heldKeys: HeldKeys;
let stopping: AbortController;
const run = { isPlaying: () => true, togglePause: vi.fn() };

beforeEach(() => {
  heldKeys = new HeldKeys();
  stopping = new AbortController();
  run.togglePause.mockClear();
  listenToKeyboard(heldKeys, run, stopping.signal);
});
afterEach(() => stopping.abort());

const places = (keys: string, codes: string) => [...keys].map((key, index) => [key, `Key${codes[index]}`] as const);

test.each([
  ["QWERTY and QWERTZ", "wasd"],
  ["AZERTY", "zqsd"],
  ["Dvorak", ",aoe"],
  ["Colemak", "wars"],
  ["Russian", "цфыв"],
])("the four letter keys that move lie in the same place on %s", (_, keys) => {
  const moves = places(keys, "WASD").map(([key, code]) => {
    press(key, code);
    release(key, code);
    return heldKeys.take();
  });
  expect(moves).toEqual(["U", "L", "D", "R"]);
});

test.each([
  ["QWERTY, QWERTZ and AZERTY", "rxp", "RXP"],
  ["Caps Lock", "RXP", "RXP"],
  ["Dvorak", "rxp", "OBR"],
  ["Russian", "кчз", "RXP"],
  ["Greek", "ρχπ", "RXP"],
  ["Hebrew", "רספ", "RXP"],
  ["Hindi", "ींज", "RXP"],
])("R and X reset and P pauses on %s", (_, keys, codes) => {
  const effects = places(keys, codes).map(([key, code]) => {
    press(key, code);
    return [heldKeys.take(), run.togglePause.mock.calls.length];
  });
  expect(effects).toEqual([
    ["X", 0],
    ["X", 0],
    ["", 1],
  ]);
});

test("an input method hides the letter but not the key", () => {
  press("Process", "KeyR");
  expect(heldKeys.take()).toBe("X");
});

test("another Latin letter in the place of P or R does nothing, and the browser keeps its own shortcuts", () => {
  const events = [press("l", "KeyP"), press("è", "KeyR"), press("r", "KeyR", { ctrlKey: true })];
  expect(events.map((event) => event.defaultPrevented)).toEqual([false, false, false]);
});

test("a held key resets or pauses once", () => {
  press("r", "KeyR", { repeat: true });
  press("Escape", "Escape", { repeat: true });
  expect([heldKeys.take(), run.togglePause.mock.calls.length]).toEqual(["", 0]);
});

test("a tap that is over before the next tick counts once", () => {
  press(" ", "Space");
  release(" ", "Space");
  expect([heldKeys.take(), heldKeys.take()]).toEqual(["U", ""]);
});

test("the engine sees a release between two quick jumps", () => {
  press("ArrowUp");
  heldKeys.take();
  release("ArrowUp");
  press("ArrowUp");
  expect([heldKeys.take(), heldKeys.take()]).toEqual(["", "U"]);
});

test("of left and right the later wins, and two keys for one move hold it until both are up", () => {
  press("ArrowLeft");
  press("ArrowRight");
  press("d", "KeyD");
  expect(heldKeys.take()).toBe("R");
  release("ArrowRight");
  expect(heldKeys.take()).toBe("R");
  release("в", "KeyD");
  expect(heldKeys.take()).toBe("L");
});

test("Command lets go of every key, since a Mac reports no release under it", () => {
  press("ArrowRight");
  press("Meta", "MetaLeft", { metaKey: true });
  expect(heldKeys.take()).toBe("");
});
