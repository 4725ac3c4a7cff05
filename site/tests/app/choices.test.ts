import { expect, test } from "vitest";
import { nameAt } from "../../src/app/setup/choices";

const names = (typed: Record<number, string>, own: number, kept: string) =>
  [0, 1].map((seat) => nameAt(seat, typed, own, kept));

test("the kept name follows the player's seat", () => {
  expect(names({}, 0, "Zoe")).toEqual(["Zoe", ""]);
  expect(names({}, 1, "Zoe")).toEqual(["", "Zoe"]);
});

test("typed names stay when the seats change, and none appears twice", () => {
  expect(names({ 0: "Ann", 1: "Bob" }, 0, "")).toEqual(["Ann", "Bob"]);
  expect(names({ 0: "Ann", 1: "Bob" }, 0, "Bob")).toEqual(["Ann", "Bob"]);
  expect(names({ 1: "Bob" }, 0, "Bob")).toEqual(["", "Bob"]);
});
