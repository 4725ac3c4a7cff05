import { describe, expect, test, vi } from "vitest";
import { database, denyStorage, fillStorage, newTab, until } from "../tabs";

const always = () => true;

test("a swap fails if another tab got there first, and that tab's change is announced", async () => {
  const [tab, other] = [await newTab(), await newTab()];
  await other.write("a", "theirs");
  expect(await tab.swap("a", (stored) => stored === undefined, "ours")).toBe(false);
  expect(await tab.read("a")).toBe("theirs");
  await until(() => tab.changed.value);
  expect(tab.changed.value).toEqual({ key: "a", elsewhere: true });
});

test("two tabs that revise one value both count", async () => {
  const tabs = [await newTab(), await newTab()];
  await Promise.all(tabs.map((tab) => tab.revise<number>("n", async (n = 0) => n + 1)));
  expect(await database.get("n")).toBe(2);
});

describe.each([
  ["full", fillStorage],
  ["denied", denyStorage],
])("with storage %s", (_, fail) => {
  test("writes are unsaved until a retry stores them", async () => {
    const tab = await newTab();
    const mend = fail();
    await tab.write("a", 1);
    expect(tab.alertText.value).toContain("nothing is saved");
    tab.clearAlert();
    expect(await tab.swap("a", (stored) => stored === 1, 2)).toBe(true);
    expect(await tab.swap("a", (stored) => stored === 1, 3)).toBe(false);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([await tab.read("a"), tab.hasUnsaved.value, tab.alertText.value]).toEqual([2, true, ""]);

    mend();
    await until(async () => {
      await vi.advanceTimersToNextTimerAsync();
      return !tab.hasUnsaved.value;
    });
    expect(await database.get("a")).toBe(2);
  });

  test("the next write stores what was unsaved, and takes the alert back", async () => {
    const tab = await newTab();
    const mend = fail();
    await tab.write("a", 1);
    mend();
    await tab.write("b", 2);
    expect([await database.keys(), tab.hasUnsaved.value, tab.alertText.value]).toEqual([["a", "b"], false, ""]);
    expect(tab.notice.value?.text).toBe("Everything is saved now.");
  });

  test("removing the only unsaved value leaves nothing unsaved, and claims no success", async () => {
    const tab = await newTab();
    fail();
    await tab.write("a", 1);
    await tab.remove("a");
    expect([await tab.read("a"), tab.hasUnsaved.value, tab.notice.value]).toEqual([undefined, false, null]);
  });

  test("a commit says that it failed, and keeps nothing", async () => {
    const tab = await newTab();
    fail();
    expect(await tab.commit([{ key: "a", value: 1, expected: always }])).toBe("failed");
    expect([await tab.read("a"), tab.hasUnsaved.value]).toEqual([undefined, false]);
  });
});

test("a write whose transaction is aborted later, as a real quota does it, is unsaved too", async () => {
  const tab = await newTab();
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (this: IDBObjectStore, value, key) {
    const request = put.call(this, value, key);
    request.onsuccess = () => this.transaction.abort();
    return request;
  });
  await tab.write("a", 1);
  expect([await database.keys(), tab.hasUnsaved.value]).toEqual([[], true]);
});

test("a retry never overwrites another tab: an unsaved text goes aside, and a revision is made again", async () => {
  const tab = await newTab();
  const mend = fillStorage();
  await tab.write("draft", "ours");
  await tab.revise<number>("n", async (n = 0) => n + 1);
  await tab.revise<number>("n", async (n = 0) => n + 1);
  mend();
  await database.put({ draft: "theirs", n: 10 });
  await tab.write("other", 0);
  expect(await tab.readMany(["draft", "n"])).toEqual(["theirs", 12]);
  expect([...(await tab.readAll(tab.ASIDE)).values()]).toEqual(["ours"]);
  expect(tab.hasUnsaved.value).toBe(false);
});

test("a commit makes all of its changes or none", async () => {
  const tab = await newTab();
  await database.put({ a: 1 });
  const move = (expected: () => boolean) =>
    tab.commit([
      { key: "a", value: undefined, expected: always },
      { key: "b", value: 1, expected },
    ]);
  expect(await move(() => false)).toBe("conflict");
  const mend = fillStorage();
  expect(await move(always)).toBe("failed");
  expect(await database.keys()).toEqual(["a"]);
  mend();
  expect(await move(always)).toBe("stored");
  expect(await database.keys()).toEqual(["b"]);
});

test("batches hold each entry once, with what is unsaved in place of what is stored", async () => {
  const tab = await newTab();
  const entries = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`k:${1000 + n}`, "stored"]));
  await database.put({ ...entries, j: 0, l: 0 });
  fillStorage();
  const unsaved = { "k:0": "new", "k:1099": "new", "k:1099a": "new", "k:9": "new" };
  for (const [key, value] of Object.entries(unsaved)) await tab.write(key, value);
  const batches = [];
  for await (const batch of tab.readBatches("k:")) batches.push(batch);
  expect(batches.map((batch) => batch.length)).toEqual([101, 101, 1]);
  expect(Object.fromEntries(batches.flat())).toEqual({ ...entries, ...unsaved });
  expect(await tab.readKeys("k:")).toHaveLength(203);
});

test("two things kept aside in one millisecond are both kept", async () => {
  const tab = await newTab();
  await tab.keepAside("draft", "one");
  await tab.keepAside("draft", "two");
  expect([...(await tab.readAll(tab.ASIDE)).values()]).toEqual(["one", "two"]);
});

test("a setting that cannot be stored is unsaved until a retry stores it", async () => {
  await newTab();
  const { setting, unsavedSettings } = await import("../../src/platform/settings");
  const [choice, note] = [setting("choice", 1, [1, 2, 3]), setting("note", 1, [1, 2], { expendable: true })];
  const setItem = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  note.value = choice.value = 2;
  choice.value = 3;
  vi.advanceTimersByTime(60_000);
  expect(unsavedSettings.value).toEqual(["choice"]);
  setItem.mockRestore();
  vi.runOnlyPendingTimers();
  expect([unsavedSettings.value, localStorage.getItem("pygames:setting:choice")]).toEqual([[], "3"]);
});
