import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { database, fillStorage, newTab, until } from "../tabs";

// The boards, which give the games their titles, make their shapes as they load. They are compiled before any test.
Object.assign(globalThis, { Path2D: class {} });
await import("../../src/boards/catalogue");

/** What the first release stored for three games and two tables. */
const RELEASE = JSON.parse(readFileSync("../tests/fixtures/format1/indexeddb.json", "utf8"));
const [KEY = ""] = Object.keys(RELEASE);

const summary = (name: string, over = false) => ({
  game: "monad",
  players: [name, "Bob"],
  status: { key: "core.to_move", values: { seat: 0 } },
  moves: 1,
  over,
});

/** The newer the higher its number. Every second one is finished. */
const manyGames = (count: number) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `game:monad-${n}`,
      { save: "", changed: n, summary: summary(`P${n}`, n % 2 === 0) },
    ]),
  );

async function openTab() {
  const tab = {
    ...(await newTab()),
    ...(await import("../../src/app/home/gameList")),
    ...(await import("../../src/app/home/gameRow")),
    ...(await import("../../src/game/savedGames")),
  };
  const showHome = async () => {
    const leave = tab.followGames();
    onTestFinished(leave);
    await until(() => tab.games.value.length > 0);
    return leave;
  };
  const lines = () => tab.games.value.map((row) => `${tab.titleOf(row)} | ${tab.detailsOf(row)}`);
  return { ...tab, showHome, lines, first: () => tab.games.value[0]?.players[0] };
}

async function homePage() {
  const tab = await openTab();
  return { ...tab, leave: await tab.showHome() };
}

test("what the first release stored shows whole, even with storage full, and is left as it was", async () => {
  await database.put(RELEASE);
  fillStorage();
  const { lines, games, hasUnsaved, readAll } = await homePage();
  expect(lines().map((line) => line.replace(/ · Sep \d+$/, ""))).toEqual([
    "Monotron: Ann, Bob | Ann to move · 2 moves",
    "Monotron: Zoë, Bob | Bob wins. Zoë resigned. · 1 move",
    "Monad: Ann, Bob, Cem, Dee | Ann and Cem win. Bob resigned. · 1 move",
    "Monotron: Host, Bob | Online · Bob to move · 3 moves",
    "Monotron: Guest, Bob | Online · Bob to move · 3 moves",
  ]);
  expect(games.value.map((row) => row.over)).toEqual([false, true, true, false, false]);
  expect(games.value.map((row) => row.hosting)).toEqual([false, false, false, true, false]);
  expect([hasUnsaved.value, Object.fromEntries(await readAll(""))]).toEqual([false, RELEASE]);
});

const JUNK = [
  "x",
  -1,
  1e300,
  Number.NaN,
  null,
  true,
  {},
  [],
  [null],
  { key: "gone", values: {} },
  { key: "core.wins" },
];

/** The value with each of its fields in turn, and then itself, replaced by each kind of junk. */
function* spoiled(value: unknown, depth = 5): Generator<unknown> {
  for (const [name, field] of depth > 0 && typeof value === "object" && value ? Object.entries(value) : []) {
    if (name !== "board") for (const junk of spoiled(field, depth - 1)) yield { ...(value as object), [name]: junk };
  }
  yield* JUNK;
}

const TODAY = { "game:monad-1": { save: "", changed: 1, summary: summary("Ann") } };

test.each(Object.entries({ ...RELEASE, ...TODAY }))(
  "no malformed field keeps %s from being listed",
  async (key, entry) => {
    const { toGameRow, titleOf, detailsOf } = await openTab();
    for (const stored of spoiled(entry)) {
      const row = toGameRow(key, stored);
      if (!row) throw new Error(`Not listed: ${JSON.stringify(stored)}`);
      expect(`${titleOf(row)} | ${detailsOf(row)}`).toMatch(/^Mon(?!.*(undefined|object|Invalid|core\.|gone))/);
      expect(row.href).toMatch(key.startsWith("game:") ? `#/play/${key.slice(5)}` : /^#/);
    }
  },
);

test("malformed entries stand at the end of the list", async () => {
  await database.put({
    ...RELEASE,
    "game:monad-1": { save: "", changed: "x", scene: {} },
    "game:2": 5,
    "table:3": "x",
  });
  expect((await homePage()).lines().slice(5)).toEqual(["Saved game | ", "Monad | ", "Saved game | Online"]);
});

test("a table that is no longer listed stays out", async () => {
  await database.put({ [KEY]: RELEASE[KEY], "table:1": { listed: false } });
  expect((await homePage()).games.value).toHaveLength(1);
});

test("a long list shows its first page from a few reads, and the rest follows", async () => {
  await database.put(manyGames(300));
  const before = await homePage();
  before.leave();
  const [get, getAll] = [vi.spyOn(IDBObjectStore.prototype, "get"), vi.spyOn(IDBObjectStore.prototype, "getAll")];
  const { games, finishedCount, isComplete, LATEST, PAGE_SIZE } = await homePage();
  const first = LATEST + PAGE_SIZE + 1;
  expect(games.value).toEqual(before.games.value.filter((row) => !row.over).slice(0, first));
  expect([finishedCount.value, get.mock.calls.length, getAll.mock.calls.length]).toEqual([150, first, 0]);
  vi.runOnlyPendingTimers();
  await until(() => isComplete.value);
  expect([games.value, finishedCount.value]).toEqual([before.games.value, 150]);
});

test("an old game that is played is first on the next visit, and one that ends is counted", async () => {
  await database.put(manyGames(100));
  (await homePage()).leave();
  const playing = await openTab();
  await playing.storeGame("monad-1", "", { save: "more", summary: summary("Oldest") });
  await playing.storeGame("monad-99", "", { save: "more", summary: summary("Ended", true) });
  const { first, finishedCount, isComplete } = await homePage();
  expect([first(), finishedCount.value, isComplete.value]).toEqual(["Oldest", 51, false]);
});

test("what a tab of the first release writes is noticed, at once or on the next visit", async () => {
  await database.put(manyGames(100));
  const home = await homePage();
  await database.put({ "game:monad-1": RELEASE[KEY] });
  new BroadcastChannel("pygames:stored").postMessage("game:monad-1");
  await until(() => home.first() === "Ann");
  home.leave();

  await database.put({ "game:monad-3": { ...RELEASE[KEY], changed: Date.now() } });
  const later = await homePage();
  vi.runOnlyPendingTimers();
  await until(() => later.isComplete.value);
  expect(later.games.value[0]?.key).toBe("game:monad-3");
});

test("during a game the list reads nothing, and afterwards only what has changed", async () => {
  await database.put(manyGames(100));
  const tab = await homePage();
  tab.leave();
  const [get, getAll] = [vi.spyOn(IDBObjectStore.prototype, "get"), vi.spyOn(IDBObjectStore.prototype, "getAll")];
  for (let move = 0; move < 10; move++) await tab.storeGame("monad-1", "", { save: "", summary: summary("Played") });
  await tab.showHome();
  await until(() => tab.first() === "Played");
  expect([get.mock.calls.length, getAll.mock.calls.length]).toEqual([10 + 1, 0]);
});

test.each([
  ["", 5],
  ["  ZOE ", 1],
  ["zoë", 1],
  ["bob monotron", 4],
  ["Monad: Ann, Dee", 1],
  ["ann zoe", 0],
  [".*", 0],
])("a search for %j finds %i", async (query, count) => {
  await database.put(RELEASE);
  const { search, games } = await homePage();
  expect(search(games.value, query)).toHaveLength(count);
});
