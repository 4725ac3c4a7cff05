import { expect, test, vi } from "vitest";
import { database, fillStorage, newTab, until } from "../tabs";

const summary = { game: "monad", players: [], status: { key: "core.to_move", values: {} }, moves: 0, over: false };
const game = (save: string) => ({ save, summary, preview: { board: save } });

const openTab = async () => ({ ...(await newTab()), ...(await import("../../src/game/savedGames")) });

test("two tabs hear of each other's moves, and never overwrite them", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  const [heard, heardOwn] = [vi.fn(), vi.fn()];
  tab.onGameChangedElsewhere("g", heard);
  other.onGameChangedElsewhere("g", heardOwn);
  await other.storeGame("h", undefined, game("another game"));
  await other.storeGame("g", undefined, game("theirs"));
  expect(await tab.storeGame("g", undefined, game("ours"))).toBe(false);
  expect(await tab.readGame("g")).toEqual({ save: "theirs", preview: { board: "theirs" } });
  await until(() => heard.mock.calls.length);
  expect([heard.mock.calls.length, heardOwn.mock.calls.length]).toEqual([1, 0]);
});

test("unsaved moves become a copy if another tab has gone on meanwhile", async () => {
  const [tab, other] = [await openTab(), await openTab()];
  await tab.storeGame("g", undefined, game("start"));
  const mend = fillStorage();
  await tab.storeGame("g", "start", game("ours"));
  mend();
  await other.storeGame("g", "start", game("theirs"));
  await tab.storeGame("g", "ours", game("ours, and more"));
  expect(await other.savesStartingWith("g")).toEqual({ g: "theirs", "g-2": "ours, and more" });
  expect([tab.hasUnsaved.value, tab.notice.value?.text]).toEqual([false, expect.stringContaining("as a copy")]);
});

test.each([{}, "x", 5, null, "https://example.org/another-release.js{}"])(
  "a game opens without its preview if that is %j",
  async (preview) => {
    const tab = await openTab();
    await tab.storeGame("g", undefined, game("save"));
    await database.put({ "game:g": { ...(await database.get("game:g")), preview, summary: 5, changed: "x" } });
    expect(await tab.readGame("g")).toEqual({ save: "save" });
    expect(await tab.storeGame("g", "save", game("next"))).toBe(true);
  },
);

test("a save is intact only as it was stored", async () => {
  const { toStoredGame, isIntact } = await openTab();
  const stored = toStoredGame(game("h4DR"));
  expect([stored, { ...stored, save: "h4DQ" }, { save: "h4DR" }, null].map(isIntact)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
