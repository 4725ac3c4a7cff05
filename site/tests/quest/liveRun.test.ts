import { beforeEach, expect, test, vi } from "vitest";
import { getValues, putIf } from "../../src/platform/database";
import { alertText, clearAlert, notice } from "../../src/platform/notices";
import { read, readAll, remove, write } from "../../src/platform/storage";
import { EngineRun } from "../../src/quest/play/engineRun";
import { LiveRun } from "../../src/quest/play/LiveRun";
import { campaignMap } from "../../src/quest/play/levelChoice";
import { PROGRESS, withProgress } from "../../src/quest/progress";
import { LevelRenderer } from "../../src/quest/render/levelRenderer";
import { speed } from "../../src/quest/settings";
import { allAnswered, call, killWorker, killWorkerDuring } from "../python";

vi.mock("../../src/engine", () => import("../python"));
vi.setConfig({ testTimeout: 60_000 });

const FIRST = "first-steps";
const right = (ticks: number) => Array<string>(ticks).fill("R");

function start(level = FIRST, ghost: string | null = null): Promise<EngineRun> {
  return withProgress(async (progress) => {
    const args = { level, ghost, progress };
    return new EngineRun(args, await call("quest.start", args));
  });
}

async function complete() {
  const run = await start();
  await run.tick(right(600));
  return run.finish();
}

/** Draws frames at 60 Hz, and lets the engine answer each. */
async function show(run: LiveRun, frames: number) {
  vi.spyOn(LevelRenderer.prototype, "draw").mockReturnValue();
  for (let frame = 0; frame < frames; frame++) {
    run.advance(undefined as never, undefined as never, 1000 / 60);
    await allAnswered();
  }
  return run.ticks.value;
}

function failWrites() {
  return vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
}

beforeEach(async () => {
  await remove(PROGRESS);
  for (const key of (await readAll("aside:")).keys()) await remove(`aside:${key}`);
  clearAlert();
  [notice.value, speed.value] = [null, 100];
});

test("the clock starts with the first key, stops with an interruption, and no key stays held", async () => {
  const run = new LiveRun(await start());
  expect(await show(run, 5)).toBe(0);
  run.heldKeys.hold("ArrowRight", "R");
  expect(await show(run, 10)).toBe(10);
  run.interrupt();
  expect([run.phase.value, await show(run, 5), run.heldKeys.take()]).toEqual(["paused", 10, ""]);
  run.togglePause();
  expect(await show(run, 5)).toBe(15);
});

test("assist mode slows the game, and a run is assisted once any of it has been slowed", async () => {
  const run = new LiveRun(await start());
  speed.value = 50;
  expect([await show(run, 2), run.assisted]).toEqual([0, false]);
  run.heldKeys.hold("ArrowDown", "D");
  expect(await show(run, 40)).toBe(20);
  speed.value = 100;
  await show(run, 5);
  expect(run.assisted).toBe(true);
});

test("a gamepad's button that is still down from a menu is no jump", async () => {
  const run = new LiveRun(await start());
  run.applyGamepad(new Set(["confirm", "right"]), []);
  expect(run.heldKeys.take()).toBe("R");
  run.applyGamepad(new Set(["confirm"]), ["confirm", "reset"]);
  expect(run.heldKeys.take()).toBe("UX");
});

test.each([
  ["during a tick", () => killWorkerDuring("quest.tick")],
  ["again while the run is rebuilt", () => killWorkerDuring("quest.tick", 2)],
  ["between two ticks", () => killWorker()],
  ["just before a tick", () => killWorker({ counted: false })],
  ["while the result is made", () => killWorkerDuring("quest.finish")],
])("a run goes on exactly, with its ghost, when the worker dies %s", async (_, kill) => {
  const ghost = (await complete()).run;
  const play = async (disturb: () => void) => {
    await remove(PROGRESS);
    const run = await start(FIRST, ghost);
    await run.tick([...Array<string>(700).fill(""), ...right(100)]);
    disturb();
    return [await run.tick(right(5)), await run.tick(right(500)), await run.finish(), await read(PROGRESS)];
  };
  expect(await play(kill)).toEqual(await play(() => {}));
});

test("the game pauses when the worker dies under it", async () => {
  const run = new LiveRun(await start());
  run.heldKeys.hold("ArrowRight", "R");
  await show(run, 10);
  killWorkerDuring("quest.tick");
  await show(run, 1);
  expect([run.phase.value, run.ticks.value, alertText.value]).toEqual(["paused", 11, ""]);
});

test("a run that has been left is not rebuilt over the next one", async () => {
  const left = await start();
  left.closed = true;
  killWorker();
  const next = await start("@..O\n####");
  await expect(left.tick(["R"])).rejects.toThrow("left");
  expect((await next.tick(right(60))).done).toBe(true);
});

test("a call that kills every worker fails in the end", async () => {
  killWorkerDuring("quest.campaign", 3);
  await expect(campaignMap()).rejects.toThrow("killed");
});

test("a result adds to what another tab has stored meanwhile", async () => {
  const run = await start();
  const theirs = { later: { gems: [1], ticks: 99, version: "1-0", run: null } };
  await write(PROGRESS, JSON.stringify({ kind: "quest-progress", format: 1, levels: theirs }));
  await run.tick(right(600));
  expect(await run.finish()).toMatchObject({ counts: true, saved: true });
  expect(Object.keys(JSON.parse((await read(PROGRESS)) as string).levels)).toEqual([FIRST, "later"]);
});

test("damaged progress is kept aside", async () => {
  await write(PROGRESS, "{damaged");
  expect((await campaignMap()).gems).toBe(0);
  expect([...(await readAll("aside:")).values()]).toEqual(["{damaged"]);
  expect(notice.value?.text).toContain("It is kept aside");
});

test("newer progress is left alone, and the result claims nothing", async () => {
  const newer = '{"kind": "quest-progress", "format": 2}';
  await write(PROGRESS, newer);
  expect(await complete()).toMatchObject({ counts: true, saved: false, best: false, opened: [], next: null });
  expect([await read(PROGRESS), alertText.value]).toEqual([newer, expect.stringContaining("newer release")]);
});

test("with storage full a result counts for this visit, and is not called saved", async () => {
  failWrites();
  expect(await complete()).toMatchObject({ counts: true, saved: false });
  expect((await campaignMap()).next).toBe("over-and-under");
});

test("an unsaved result joins what another tab stored, once there is room again", async () => {
  const full = failWrites();
  await complete();
  full.mockRestore();
  const theirs = { later: { gems: [1], ticks: 99, version: "1-0", run: null } };
  await putIf([[PROGRESS, JSON.stringify({ kind: "quest-progress", format: 1, levels: theirs })]], () => true);
  await write("anything", 1);
  const [stored] = await getValues([PROGRESS]);
  expect(Object.keys(JSON.parse(stored as string).levels)).toEqual([FIRST, "later"]);
});

test("damaged progress stays where it is if no copy can be stored", async () => {
  await write(PROGRESS, "{damaged");
  failWrites();
  expect(await complete()).toMatchObject({ saved: false });
  expect([await read(PROGRESS), notice.value?.text]).toEqual(["{damaged", expect.stringContaining("left as it is")]);
});
