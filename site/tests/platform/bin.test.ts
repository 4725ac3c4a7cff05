import { expect, test, vi } from "vitest";
import { database, fillStorage, newTab } from "../tabs";

const DAY_MS = 24 * 3600 * 1000;

/** A tab that has just moved `a` to the bin. */
async function afterDeleting(keyBound = false) {
  const tab = { ...(await newTab()), ...(await import("../../src/platform/bin")) };
  const items = async () => {
    await tab.expireBin();
    await tab.bin.refresh();
    return [...tab.bin.rows.value.values()];
  };
  /** The days left for each item, on a visit so many days later. */
  const visit = async (days: number) => {
    vi.setSystemTime(Date.now() + days * DAY_MS);
    return (await items()).map((item) => tab.daysLeft(item));
  };
  await tab.write("a", "old");
  expect(await tab.moveToBin("a", "A game", keyBound)).toBe("moved");
  return { ...tab, items, visit, id: (await items())[0]?.id ?? "" };
}

test("what is deleted comes back once, also after a reload", async () => {
  const { id, moveToBin, items } = await afterDeleting();
  expect(await moveToBin("a", "A game")).toBe("missing");
  expect(await items()).toMatchObject([{ key: "a", title: "A game" }]);
  await newTab();
  const { restore } = await import("../../src/platform/bin");
  expect((await Promise.all([restore(id), restore(id)])).sort()).toEqual(["missing", "restored"]);
  expect([await database.keys(), await database.get("a")]).toEqual([["a"], "old"]);
});

test("restoring never overwrites: it makes a copy", async () => {
  const { id, restore, readAll } = await afterDeleting();
  await database.put({ a: "new", "a-2": "newer" });
  expect(await restore(id)).toBe("copied");
  expect(Object.fromEntries(await readAll(""))).toEqual({ a: "new", "a-2": "newer", "a-3": "old" });
});

test("restoring what is there again makes no copy", async () => {
  const { id, restore } = await afterDeleting();
  await database.put({ a: "old" });
  expect([await restore(id), await database.keys()]).toEqual(["restored", ["a"]]);
});

test("what is bound to its key changes places with what has taken it", async () => {
  const { id, restore, items } = await afterDeleting(true);
  await database.put({ a: "new" });
  expect([await restore(id), await database.get("a")]).toEqual(["exchanged", "old"]);
  await restore((await items())[0]?.id ?? "");
  expect(await database.get("a")).toBe("new");
});

test("with storage full nothing moves, but room can be made", async () => {
  const { id, restore, moveToBin, deleteForGood, hasUnsaved } = await afterDeleting();
  await database.put({ b: "kept" });
  fillStorage();
  expect([await moveToBin("b", "B"), await restore(id)]).toEqual(["failed", "failed"]);
  expect(await database.keys()).toEqual(["b", id]);
  await deleteForGood(["b", id]);
  expect([await database.keys(), hasUnsaved.value]).toEqual([[], false]);
});

test("an item lasts 30 days", async () => {
  const { visit } = await afterDeleting();
  for (let day = 1; day < 30; day++) expect(await visit(1)).toEqual([30 - day]);
  expect(await visit(1)).toEqual([]);
  expect(await database.keys()).toEqual([]);
});

test("a clock that jumps ahead leaves a week, and put right it gives the rest back", async () => {
  const { visit } = await afterDeleting();
  expect([await visit(3650), await visit(0), await visit(6)]).toEqual([[7], [7], [1]]);
  expect(await visit(-3650)).toEqual([24]);
  expect([await visit(3650), await visit(7)]).toEqual([[7], []]);
});

test("what was deleted while the clock was ahead does not stay for ever", async () => {
  const { visit } = await afterDeleting();
  expect([await visit(-3650), await visit(23), await visit(7)]).toEqual([[30], [7], []]);
});

test("a malformed item spoils no other, and gets its full time", async () => {
  await database.put({ "bin:1": 5, "bin:2": { key: "b", value: 1, title: {}, deleted: "x", noticed: "x" } });
  const { visit, items } = await afterDeleting();
  expect(await visit(1)).toEqual([29, 29]);
  expect((await items()).map(({ title }) => title).sort()).toEqual(["A game", "b"]);
});
