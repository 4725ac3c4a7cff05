import { beforeEach, expect, test, vi } from "vitest";
import { alertText } from "../../src/platform/notices";
import { read, readAll, remove, write } from "../../src/platform/storage";
import { bestSplits, recordWorldRun, worldRunKey } from "../../src/quest/trials/storedWorldRuns";

vi.mock("../../src/engine", () => import("../python"));

const KEY = worldRunKey("meadow");
const each = (ticks: number) => Array<number>(6).fill(ticks);

beforeEach(() => remove(KEY));

test("the best run stays when a slower one follows", async () => {
  for (const ticks of [200, 100, 300]) expect(await recordWorldRun("meadow", each(ticks))).toBe(true);
  expect([await bestSplits("meadow"), await bestSplits("mine")]).toEqual([each(100), null]);
});

test("a damaged run is kept aside, and the next takes its place", async () => {
  await write(KEY, { text: "{oops" });
  expect(await bestSplits("meadow")).toBeNull();
  expect(alertText.value).not.toBe("");
  expect([...(await readAll("aside:")).values()]).toEqual(['{"text":"{oops"}']);
  await recordWorldRun("meadow", each(100));
  expect(await bestSplits("meadow")).toEqual(each(100));
});

test("a newer release's run is left in place", async () => {
  const newer = { text: '{"format": 2}' };
  await write(KEY, newer);
  expect(await bestSplits("meadow")).toBeNull();
  await expect(recordWorldRun("meadow", each(100))).rejects.toThrow("core.stored_newer");
  expect(await read(KEY)).toEqual(newer);
});
