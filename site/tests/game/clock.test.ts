import { beforeEach, expect, test, vi } from "vitest";
import { clockText } from "../../src/game/Clock";
import { shortTimeControl, timeControlInWords } from "../../src/game/timeControl";
import { now, sleeps, startHeartbeat } from "../../src/platform/awakeClock";

let time = performance.now();
let beat = () => {};

beforeEach(() => {
  // The page's own timers never fire, as in a background tab at its slowest.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  vi.spyOn(performance, "now").mockImplementation(() => time);
  vi.stubGlobal(
    "Worker",
    class {
      onmessage = () => {};
      terminate() {}
      constructor() {
        beat = () => this.onmessage();
      }
    },
  );
});

function secondsOf(pass: () => void): number {
  const stop = startHeartbeat(() => {});
  const start = now();
  pass();
  const end = now();
  stop();
  return end - start;
}

test("a background tab loses no time", () => {
  const minute = () => {
    for (let beats = 0; beats < 240; beats++) {
      time += 250;
      beat();
    }
  };
  expect(secondsOf(minute)).toBeCloseTo(60);
});

test("sleep is left out, and is made known", async () => {
  const before = sleeps.value;
  const sleep = () => {
    time += 600_000;
  };
  expect(secondsOf(sleep)).toBeLessThan(1);
  await Promise.resolve();
  expect(sleeps.value).toBe(before + 1);
});

test("with no clock running, all time counts", () => {
  const start = now();
  time += 600_000;
  expect(now() - start).toBeCloseTo(600);
});

test.each([
  [3600, "60:00"],
  [125.9, "2:05"],
  [59.99, "0:59"],
  [9.99, "0:09.9"],
  [-0.4, "0:00.0"],
])("%s seconds read %s", (seconds, text) => {
  expect(clockText(seconds)).toBe(text);
});

test("a time control is said in minutes and seconds", () => {
  expect(["90+0", "180+2"].map(shortTimeControl)).toEqual(["1.5+0", "3+2"]);
  expect(["90+0", "180+2"].map(timeControlInWords)).toEqual(["1.5 min each.", "3 min each, plus 2 s a turn."]);
});
