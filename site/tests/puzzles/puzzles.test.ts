// The page's half of the puzzles, against the real engine and a real database.

import { afterEach, expect, test, vi } from "vitest";
import { monky5 } from "../../src/boards/monky5";
import { doneOn, recordPuzzle, recordTrial, streak, today } from "../../src/game/daily";
import { ratings } from "../../src/game/ratings";
import { alertText } from "../../src/platform/notices";
import { botSpeed } from "../../src/platform/settings";
import { challengesOn } from "../../src/puzzles/challenges";
import { nextRoute } from "../../src/puzzles/nextRoute";
import { PuzzleSession } from "../../src/puzzles/PuzzleSession";
import { eventually } from "../eventually";
import { allAnswered, call, killWorkerDuring } from "../python";

vi.mock("../../src/engine", () => import("../python"));
vi.hoisted(() => vi.stubGlobal("Path2D", class {}));
vi.setConfig({ testTimeout: 60_000 });
botSpeed.value = "fast";

const locate = (route: string) => call("solving.locate", { route, today: today(), ratings: {}, attempts: [] });

afterEach(async () => {
  vi.unstubAllEnvs();
  await allAnswered();
});

test("a day's result shows mistakes, hints and giving up, and Next leads to what is still open", async () => {
  const day = "2020-05-01";
  const monad = await locate(`#/puzzles/daily/${day}/monad`);
  await recordPuzzle(day, "monotron", { mistakes: 2, hinted: true, solved: true });
  await recordPuzzle(day, "monad", { mistakes: 9, hinted: false, solved: false });
  expect(challengesOn(day).map(({ marks }) => marks)).toEqual(["🟥🟥💡🟩", "⬜", "🟥🟥🟥🟥🟥🏳️", "⬜"]);
  expect(nextRoute(monad)).toBe(`#/puzzles/daily/${day}/monky5`);
  await recordPuzzle(day, "monky5", { mistakes: 0, hinted: false, solved: true });
  expect(nextRoute(monad)).toBe(`#/quest/daily/${day}`);
  await recordTrial(day, 600);
  expect([nextRoute(monad), streak.value]).toEqual([`#/puzzles/daily/${day}`, 0]);
});

test("a flight over the date line skips a date and keeps the streak", async () => {
  const playAt = async (zone: string, time: string) => {
    vi.stubEnv("TZ", zone);
    vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
    await recordTrial(today(), 600);
    return [today(), streak.value];
  };
  expect(await playAt("America/Los_Angeles", "2021-03-02T04:00Z")).toEqual(["2021-03-01", 1]);
  expect(await playAt("Pacific/Auckland", "2021-03-02T20:00Z")).toEqual(["2021-03-03", 3]);
});

test("a puzzle goes on when Python is lost, and its result with the hint is the day's as soon as it shows", async () => {
  const day = "2020-06-07";
  const session = new PuzzleSession(await locate(`#/puzzles/daily/${day}/monky5`), monky5);
  const stop = session.start();
  const whenShown: unknown[] = [];
  session.view.subscribe((view) => view?.result && whenShown.push(doneOn(day).puzzles.monky5));
  const atRest = () => eventually(() => ["solving", "solved"].includes(session.view.value?.phase ?? ""));
  for (await atRest(); session.view.value?.phase === "solving"; await atRest()) {
    while (!session.view.value.hint?.move) await session.attempt({ kind: "hint" });
    killWorkerDuring("session.act");
    await session.play(session.view.value.hint.move);
  }
  stop();
  expect(whenShown[0]).toEqual({ mistakes: 0, hinted: true, solved: true });
  expect([ratings.value["puzzles-monky5"], alertText.value]).toEqual([undefined, ""]);
});
