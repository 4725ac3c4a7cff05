import { expect, test } from "vitest";
import { forward, fragment, go } from "../../src/platform/router";
import { eventually } from "../eventually";

test("a screen that forwards just as the player leaves it does not call the player back", async () => {
  forward("#bot1-abc");
  go("#/play/monky5-1");
  expect(fragment.value).toBe("#bot1-abc");
  forward("#/bots");
  await eventually(() => fragment.value !== "#bot1-abc");
  expect([fragment.value, location.hash]).toEqual(["#/play/monky5-1", "#/play/monky5-1"]);

  forward("#/");
  expect([fragment.value, location.hash]).toEqual(["#/", "#/"]);
});
