import { expect, test } from "vitest";
import { cellAt, fitArena, pointOf } from "../../src/boards/monotron/geometry";
import { steer, steerTo, stepBack, toggleTurbo } from "../../src/boards/monotron/steering";

const SPAWNS = ["h4", "d8", "l8", "h12"];
const waiting = { seat: 0, spawns: SPAWNS, riders: [{ trail: [] }] };
const riding = { seat: 0, spawns: [], riders: [{ trail: ["h4", "h3", "h2"] }] };
const ride = (picks = "", path = "", more = {}) => ({
  picks: picks.split(" ").filter(Boolean),
  path: path.split(" ").filter(Boolean),
  turbo: false,
  left: 1,
  ...more,
});
const fourRight = ride("R R R R", "i2 j2 k2 l2");

test("every cell is found at its own point, and the margin is no cell", () => {
  for (const cell of ["a1", "o1", "h12", "o15"]) expect(cellAt(pointOf(cell))).toBe(cell);
  expect(cellAt([-0.6, 3])).toBeUndefined();
  expect(cellAt([3, 14.6])).toBeUndefined();
});

test("the arena lies in the middle of its box", () => {
  const { unit, left, top } = fitArena(400, 300);
  expect([left + 7 * unit, top + 7 * unit]).toEqual([200, 150]);
});

test.each([
  ["U", "h4"],
  ["L", "d8"],
  ["R", "l8"],
  ["D", "h12"],
])("before the start the arrow %s picks the spawn point %s", (step, spawn) => {
  expect(steer(waiting, ride(), step)).toEqual([spawn]);
});

test("an arrow towards a spawn point that is taken does nothing", () => {
  expect(steer({ ...waiting, spawns: ["d8"] }, ride(), "U")).toBeNull();
});

test("an arrow adds a step, and the opposite one takes it back", () => {
  expect(steer(riding, ride("R", "i2"), "D")).toEqual(["R", "D"]);
  expect(steer(riding, ride("R D", "i2 i3"), "U")).toEqual(["R"]);
});

test("a step back keeps the turbo, and does nothing at the start", () => {
  expect(stepBack(ride("R D", "i2 i3", { turbo: true }))).toEqual(["+", "R"]);
  expect(stepBack(ride())).toBeNull();
});

test("switching the turbo off drops the step that it paid for", () => {
  expect(toggleTurbo(ride("R", "i2"))).toEqual(["R", "+"]);
  expect(toggleTurbo({ ...fourRight, turbo: true, left: 1 })).toHaveLength(4);
  expect(toggleTurbo({ ...fourRight, turbo: true, left: 0 })).toEqual(["R", "R", "R"]);
});

test("a tap near a spawn point picks it; one far away is left for the engine to refuse, unless it is a drag", () => {
  expect(steerTo(waiting, ride(), pointOf("i5"), false)).toEqual(["h4"]);
  expect(steerTo(waiting, ride(), pointOf("a1"), false)).toEqual(["a1"]);
  expect(steerTo(waiting, ride(), pointOf("a1"), true)).toBeNull();
});

test("a tap on another spawn point starts again from there", () => {
  expect(steerTo(waiting, ride("h4 U", "h4 h3"), pointOf("d8"), false)).toEqual(["d8"]);
});

test("a tap goes back to any cell of the ride, or on to another", () => {
  expect(steerTo(riding, fourRight, pointOf("i2"), false)).toEqual(["R"]);
  expect(steerTo(riding, fourRight, pointOf("h2"), false)).toEqual([]);
  expect(steerTo(riding, ride("R", "i2"), pointOf("i5"), false)).toEqual(["R", "i5"]);
});

test("a drag goes back the way it came, but loses nothing by brushing the start of the ride", () => {
  expect(steerTo(riding, fourRight, pointOf("k2"), true)).toEqual(["R", "R", "R"]);
  expect(steerTo(riding, fourRight, pointOf("i2"), true)).toBeNull();
});
