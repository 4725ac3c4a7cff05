import { expect, test } from "vitest";
import { offerFor, selectedIndexes, toggleIndex } from "../../src/boards/monad/selection";

const HAND = ["R1", "R1", "G1", "B2"];

test("of two equal cards the one that was tapped is raised, and otherwise the first", () => {
  expect(selectedIndexes(HAND, ["R1"], [1])).toEqual([1]);
  expect(selectedIndexes(HAND, ["R1"], [])).toEqual([0]);
  expect(selectedIndexes(HAND, ["R1", "R1", "B2"], [1])).toEqual([1, 0, 3]);
});

test("a card that has left the hand is not raised", () => {
  expect(selectedIndexes(HAND, ["Y5", "G1"], [7])).toEqual([2]);
});

test("a tap raises a card, and another puts it back", () => {
  expect(toggleIndex([0], 2)).toEqual([0, 2]);
  expect(toggleIndex([0, 2], 0)).toEqual([2]);
});

const entry = (...offers: [string, number][]) => ({
  selected: ["R1", "G1"],
  offers: offers.map(([move]) => ({ move })),
  gains: offers.map(([, rank]) => ({ ranks: [rank] })),
});

test("a tap on a pile plays the one offer that takes from it", () => {
  expect(offerFor(entry(["trade", 2], ["leap", 3]), ["R1", "G1"], 3)).toBe("leap");
  expect(offerFor(entry(["trade", 2]), ["R1", "G1"], 4)).toBeUndefined();
  expect(offerFor(entry(["trade", 2], ["buy", 2]), ["R1", "G1"], 2)).toBeUndefined();
});

test("cards that the engine proposed are not spent by another tap on the pile", () => {
  expect(offerFor(entry(["trade", 2]), ["bi"], 2)).toBeUndefined();
});
