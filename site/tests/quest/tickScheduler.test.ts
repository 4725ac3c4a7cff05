import { beforeEach, expect, test, vi } from "vitest";
import { MAX_TICKS_BEHIND, TickScheduler } from "../../src/quest/play/tickScheduler";

/** With an engine that takes `latency` milliseconds for a call. */
function scheduled(latency: number) {
  const [calls, onFrame] = [[] as string[][], vi.fn()];
  const tick = (keys: string[]) => {
    calls.push(keys);
    return new Promise<never>((resolve) => setTimeout(resolve, latency));
  };
  const scheduler = new TickScheduler(tick, onFrame, expect.unreachable);
  let sampled = 0;
  const show = async (frames: number, hertz: number) => {
    for (let frame = 0; frame < frames; frame++) {
      scheduler.advance(60 / hertz, () => String(sampled++));
      await vi.advanceTimersByTimeAsync(1000 / hertz);
    }
    return calls.flat();
  };
  return { scheduler, calls, onFrame, show };
}

beforeEach(() => void vi.useFakeTimers());

test.each([30, 50, 60, 90, 120, 144])("two seconds are 120 ticks at %i Hz", async (hertz) => {
  const { show } = scheduled(1);
  const before = (await show(hertz, hertz)).length;
  expect((await show(2 * hertz, hertz)).length - before).toBe(120);
});

test("a slow engine gets several ticks in one call, each once and in order", async () => {
  const { show, calls } = scheduled(40);
  const keys = await show(60, 60);
  expect(keys).toEqual(keys.map((_, index) => String(index)));
  expect(keys.length).toBeGreaterThan(55);
  expect(calls.length).toBeLessThan(30);
});

test("the game waits for an engine that does not answer", async () => {
  const { show, scheduler } = scheduled(60_000);
  await show(120, 60);
  expect(scheduler.clock).toBe(MAX_TICKS_BEHIND);
});

test("an answer that comes after the stop is dropped", async () => {
  const { show, scheduler, onFrame, calls } = scheduled(100);
  await show(3, 60);
  scheduler.stop();
  await vi.runAllTimersAsync();
  expect([onFrame.mock.calls.length, calls.length]).toEqual([0, 1]);
});
