import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Camera } from "../../src/boards/monky5/camera";
import { pointOf } from "../../src/boards/monky5/geometry";
import { Gestures } from "../../src/boards/monky5/gestures";
import { handleKey } from "../../src/boards/monky5/keyboard";
import { chooseCell, intendedCell } from "../../src/boards/monky5/selection";

const OPEN = ["0,1", "0,-1", "1,1", "1,-1", "2,0", "-1,1", "-1,-1", "-2,0"];
const board = (stock: number) => ({ seat: 0, stock: [stock, stock], tiles: [["1,0"], ["-1,0"]], open: OPEN, last: [] });

/** Gives the picks and the move that choosing a cell asks for. */
function choose(stock: number, entry: object, cell: string, confirmed = false) {
  const asked: { picks?: string[]; move?: string } = {};
  const pick = (change) => Object.assign(asked, { picks: change(entry) });
  const play = (move) => Object.assign(asked, { move: move({ cell, offers: [{ move: `to ${cell}` }] }) });
  chooseCell({ view: { board: board(stock) }, entry, pick, play }, cell, confirmed);
  return asked;
}

test("a finger chooses a cell with one tap and plays with another; a mouse does both at once", () => {
  expect(choose(3, {}, "0,1")).toEqual({ picks: ["0,1"] });
  expect(choose(3, { cell: "0,1" }, "0,1")).toEqual({ move: "to 0,1" });
  expect(choose(3, {}, "0,1", true)).toEqual({ picks: ["0,1"], move: "to 0,1" });
});

test("with an empty stock a tile is lifted, carried to a cell, or put back", () => {
  expect(choose(0, {}, "1,0").picks).toEqual(["1,0"]);
  expect(choose(0, { lifted: "1,0" }, "0,1").picks).toEqual(["1,0", "0,1"]);
  expect(choose(0, { lifted: "1,0" }, "1,0").picks).toEqual([]);
});

test("a tap far from the tiles clears the choice, and a near miss goes to the engine for its reason", () => {
  expect(choose(3, { cell: "0,1" }, "9,9").picks).toEqual([]);
  expect(choose(3, {}, "2,1").picks).toEqual(["2,1"]);
});

test("a finger may miss a marked cell where cells are small, but never misses the player's own tile", () => {
  const entry = { landings: OPEN, liftable: ["1,0"] };
  expect(intendedCell(board(3), entry, [2.8, 0], 20)).toBe("2,0");
  expect(intendedCell(board(3), entry, [2.8, 0], 60)).toBe("3,0");
  expect(intendedCell(board(0), entry, [1.4, 0], 20)).toBe("1,0");
});

test.each([
  ["n", "KeyN"],
  ["т", "KeyN"],
  ["n", "KeyL"],
])("the key %s at %s goes to the next marked cell", (key, code) => {
  const cursor = signal(null);
  const props = { view: { board: board(3) }, entry: { landings: OPEN } };
  handleKey(new KeyboardEvent("keydown", { key, code }), props, cursor, new Camera());
  expect(cursor.value).toBe(OPEN[0]);
});

function gesture(grabs: boolean, ...steps: [phase: string, id: number, x: number][]) {
  const handlers = {
    tap: vi.fn(),
    hover: vi.fn(),
    grab: () => grabs,
    drag: vi.fn(),
    drop: vi.fn(),
    panAndZoom: vi.fn(),
  };
  const gestures = new Gestures();
  for (const [phase, pointerId, x] of steps) {
    gestures.handle({ phase, x, y: 0, event: { pointerId, pointerType: "touch", isPrimary: !pointerId } }, handlers);
  }
  return handlers;
}

test("a finger that trembles has tapped, and one that travels pans or drags a tile", () => {
  expect(gesture(true, ["down", 0, 0], ["move", 0, 5], ["up", 0, 5]).tap).toHaveBeenCalledWith([5, 0], false);
  const pan = gesture(false, ["down", 0, 0], ["move", 0, 30], ["up", 0, 30]);
  expect(pan.panAndZoom).toHaveBeenCalledWith([0, 0], [30, 0], 1);
  expect(pan.tap).not.toHaveBeenCalled();
  expect(gesture(true, ["down", 0, 0], ["move", 0, 30], ["up", 0, 30]).drop).toHaveBeenCalledWith([30, 0], false);
});

test("a second finger puts a dragged tile back and zooms", () => {
  const pinch = gesture(true, ["down", 0, 0], ["move", 0, 20], ["down", 1, 60], ["move", 1, 100], ["up", 1, 100]);
  expect(pinch.drop).toHaveBeenCalledExactlyOnceWith(null, false);
  expect(pinch.panAndZoom).toHaveBeenCalledWith([40, 0], [60, 0], 2);
});

test("the camera keeps a growing group in view until the player takes over, and again when asked", () => {
  const [camera, viewport] = [new Camera(), { left: 0, top: 0, right: 300, bottom: 300 }];
  const showsRowUpTo = (x: number) => {
    camera.advance({ left: -1, top: -1, right: x, bottom: 1 }, viewport, 0, true);
    return camera.toScreen(pointOf("-1,0"))[0] > 0 && camera.toScreen(pointOf(`${x},0`))[0] < 300;
  };
  expect([showsRowUpTo(1), showsRowUpTo(9)]).toEqual([true, true]);
  camera.zoom(2);
  expect(showsRowUpTo(10)).toBe(false);
  camera.follow();
  expect(showsRowUpTo(10)).toBe(true);
});
