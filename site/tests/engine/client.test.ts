// The client, the supervisor and the watchdog, over a stand-in for the worker.

import { beforeEach, expect, test, vi } from "vitest";
import type { Python } from "../../src/engine/worker";

const { startPython, dropSnapshot } = vi.hoisted(() => ({ startPython: vi.fn(), dropSnapshot: vi.fn() }));
vi.mock("../../src/engine/start", () => ({ startPython }));
vi.mock("../../src/engine/snapshot", () => ({ dropSnapshot }));

class FakePython implements Python {
  readonly asked: { request: Record<string, unknown>; answer(value: object): void; crash(error: Error): void }[] = [];
  readonly end = vi.fn();
  terminate = (_: Error) => {};
  readonly ended = new Promise((resolve) => {
    this.terminate = resolve;
  });
  fromSnapshot = device.fromSnapshot;
  startMs = device.startMs;

  call(request: string) {
    return new Promise<string>((resolve, crash) => {
      this.asked.push({ request: JSON.parse(request), answer: (value) => resolve(JSON.stringify(value)), crash });
    });
  }
}

let engine: typeof import("../../src/engine");
let pythons: FakePython[];
let device: { fromSnapshot: boolean; startMs: number };

const seconds = (n: number) => vi.advanceTimersByTimeAsync(n * 1000);
const python = () => pythons.at(-1);

/** Sends a call, and gives what becomes of it. */
async function send(options = {}) {
  const outcome: { result?: unknown; error?: unknown } = {};
  engine.call("some.call" as never, {} as never, options).then(
    (result) => Object.assign(outcome, { result }),
    (error) => Object.assign(outcome, { error }),
  );
  await seconds(0);
  return outcome;
}

async function answer(value: object) {
  python().asked.shift().answer(value);
  await seconds(0);
}

async function terminate() {
  python().terminate(new Error("ended"));
  await seconds(0);
}

beforeEach(async () => {
  vi.resetModules();
  engine = await import("../../src/engine");
  vi.useFakeTimers();
  pythons = [];
  device = { fromSnapshot: false, startMs: 500 };
  dropSnapshot.mockReset();
  startPython.mockReset().mockImplementation(async () => pythons[pythons.push(new FakePython()) - 1]);
});

test("a refusal and a fault reject, and Python stays", async () => {
  const [refused, faulty] = [await send(), await send()];
  await answer({ refusal: { key: "core.over", values: {} } });
  await answer({ fault: "KeyError" });
  expect(refused.error).toBeInstanceOf(engine.Refusal);
  expect(engine.lastRefusal.value.key).toBe("core.over");
  expect(String(faulty.error)).toContain("KeyError");
  expect(pythons).toHaveLength(1);
});

test("a job reports its progress, and lets other calls in between", async () => {
  const onProgress = vi.fn();
  const job = await send({ onProgress });
  const other = await send();
  await answer({ pending: 0.5 });
  await answer({ result: "other" });
  expect([job, other]).toEqual([{}, { result: "other" }]);
  await answer({ pending: null });
  await answer({ result: "job" });
  expect(job.result).toBe("job");
  expect(onProgress.mock.calls).toEqual([[0.5]]);
});

test("a cancelled job is dropped in Python, and reports no more", async () => {
  const [controller, onProgress] = [new AbortController(), vi.fn()];
  const job = await send({ signal: controller.signal, onProgress });
  const { id } = python().asked[0].request;
  controller.abort("enough");
  await answer({ pending: 0.5 });
  expect(python().asked[0].request).toEqual({ id, cancel: true });
  await answer({ result: null });
  expect(job.error).toBe("enough");
  expect(onProgress).not.toHaveBeenCalled();
});

test("a job that is cancelled before Python is up never runs", async () => {
  const job = await send({ signal: AbortSignal.abort("enough") });
  expect(job.error).toBe("enough");
  expect(python().asked).toEqual([]);
});

test.each(["ended", "crashed", "hung"])("when Python has %s, its calls are lost and a new one goes on", async (how) => {
  device.fromSnapshot = true;
  const lost = [await send(), await send()];
  const old = python();
  if (how === "ended") old.terminate(new Error("ended"));
  if (how === "crashed") old.asked[0].crash(new Error("out of memory"));
  await seconds(how === "hung" ? 15 : 0);
  for (const { error } of lost) expect(error).toBeInstanceOf(engine.EngineLost);
  expect(old.end).toHaveBeenCalled();
  expect(dropSnapshot).toHaveBeenCalledOnce();
  expect(engine.restarts.value).toBe(1);
  const next = await send();
  await answer({ result: 1 });
  expect(next.result).toBe(1);
});

test("a call waits for the replacement, and a restart counts once that is up", async () => {
  await send();
  let up = (_: Python) => {};
  startPython.mockReturnValueOnce(new Promise((resolve) => (up = resolve)));
  await terminate();
  const waiting = await send();
  await seconds(60);
  expect([waiting, engine.restarts.value, engine.loading.value.phase]).toEqual([{}, 0, "start"]);
  pythons.push(new FakePython());
  up(python());
  await seconds(0);
  await answer({ result: 1 });
  expect([waiting.result, engine.restarts.value]).toEqual([1, 1]);
});

test("a fault after a start from the snapshot drops the snapshot and restarts", async () => {
  vi.stubGlobal("reportError", vi.fn());
  device.fromSnapshot = true;
  const [faulty, job] = [await send(), await send()];
  const [first, second] = python().asked;
  first.answer({ fault: "SystemError" });
  second.answer({ pending: null });
  await seconds(0);
  expect(faulty.error).toBeInstanceOf(engine.EngineLost);
  expect(job.error).toBeInstanceOf(engine.EngineLost);
  expect(python().asked).toEqual([]);
  expect(dropSnapshot).toHaveBeenCalledOnce();
  expect(reportError).toHaveBeenCalledOnce();
});

test("neither rest nor a long job is taken for a hang", async () => {
  await send();
  for (let slice = 0; slice < 20; slice++) {
    await seconds(14);
    await answer({ pending: null });
  }
  await answer({ result: 1 });
  await seconds(3600);
  expect(pythons).toHaveLength(1);
});

test("a slow device gets more time, and so does a call after a hang", async () => {
  device.startMs = 4000;
  for (const [restarts, allowed] of [60, 120].entries()) {
    await send();
    await seconds(allowed - 1);
    expect(engine.restarts.value).toBe(restarts);
    await seconds(1);
    expect(engine.restarts.value).toBe(restarts + 1);
  }
});

test("a frozen tab's time does not count, and a hidden one's counts less", async () => {
  await send();
  vi.setSystemTime(Date.now() + 3_600_000);
  vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  await seconds(59);
  expect(pythons).toHaveLength(1);
  await seconds(1);
  expect(pythons).toHaveLength(2);
});

test("a Python that is lost again and again is given up, until the player tries again", async () => {
  await send();
  for (let loss = 0; loss < 5; loss++) await terminate();
  const waiting = await send();
  await seconds(3600);
  expect(engine.loading.value).toMatchObject({ phase: "failed", cause: "crashes" });
  expect(pythons).toHaveLength(5);
  engine.startEngine();
  expect(engine.loading.value.phase).toBe("start");
  await seconds(0);
  await answer({ result: 1 });
  expect(waiting.result).toBe(1);
});

test("a call that hangs every Python is no loop either", async () => {
  for (let loss = 0; loss < 5; loss++) {
    await send();
    await seconds(15 * 2 ** loss);
  }
  expect(engine.loading.value.phase).toBe("failed");
});

test("losses that lie far apart are always made good", async () => {
  engine.startEngine();
  for (let loss = 0; loss < 10; loss++) {
    await seconds(61);
    await terminate();
  }
  expect([engine.restarts.value, engine.loading.value.phase]).toEqual([10, "ready"]);
  expect(dropSnapshot).not.toHaveBeenCalled();
});

test("a worker that is ended while it starts is replaced, but a start that fails waits for the player", async () => {
  startPython.mockRejectedValueOnce(new engine.EngineLost("ended")).mockRejectedValueOnce(new Error("no memory"));
  await send();
  expect(startPython).toHaveBeenCalledTimes(2);
  expect(engine.loading.value).toEqual({ phase: "failed", cause: "engine", detail: "no memory" });
});
